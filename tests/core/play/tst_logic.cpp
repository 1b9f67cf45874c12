#include "core/cells/formats/pictures.h"
#include "core/experiment/check.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "tests/core/play/playground.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

using Result = Ending::Result;

/// Returns an item of the list of objects, with a comma in front.
QByteArray item(const QByteArray &type, const QByteArray &name, const QByteArray &keys = {},
                const QByteArray &box = "0, 0, 4, 4")
{
    return ", {'type': '" + type + "', 'name': '" + name + "', 'box': [" + box + "]"
           + (keys.isEmpty() ? "" : ", " + keys) + "}";
}

Design levelWith(const QByteArray &items, const std::vector<Paint> &cells = {},
                 const std::vector<Paint> &loose = {}, const QByteArray &keys = {})
{
    return Playground::designWith(Playground::playerAt(20) + items, cells, loose, keys);
}

QByteArray leverNearby(const QByteArray &name = "L")
{
    return item("lever", name, {}, "18, 88, 12, 12");
}

/// Returns a character for each of the next ticks: '#' if the object is on after it, or else '.'.
QString traceOf(Playground &ground, std::string_view object, int ticks)
{
    QString trace;
    while (trace.size() < ticks)
        trace += ground.wait(1).isOn(object) ? '#' : '.';
    return trace;
}

TimedEdit held(Buttons buttons, Tick first, Tick last)
{
    return {first, last, std::make_shared<CellEdit>(Input{buttons})};
}

Design gatedLevel()
{
    return levelWith(leverNearby()
                     + item("gate", "G", "'material': 'wall', 'inputs': ['L']", "60, 40, 4, 60")
                     + item("exit", "E", {}, "100, 76, 16, 24"));
}

const QByteArray cupGoal = ", 'probes': [{'name': 'Cup', 'measures': 'amount', 'material': 'sand', "
                           "'from': [100, 60], 'to': [200, 100]}],"
                           "'goals': [{'name': 'Full', 'probe': 'Cup', 'at_least': 50, 'by': 200}]";

Design puzzleWith(const QByteArray &when)
{
    return Playground::designWith(
        item("region", "R", {}, "120, 20, 20, 20").mid(1), {}, {},
        cupGoal + ", 'level': {'puzzle': {'when': '" + when
            + "', 'allows': [{'tool': 'paint', 'material': 'sand', 'amount': 100}]}}");
}

Move moveOver(const Box &cells)
{
    return {0, Region(cells).spans()};
}

} // namespace

class LogicTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void signalsCombineWithinATick()
    {
        // The list runs against the signal, which must make no difference.
        Playground ground(levelWith(
            item("not", "NotNot", "'inputs': ['Not']") + item("not", "Not", "'inputs': ['A']")
            + item("and", "And", "'inputs': ['A', 'B']") + item("or", "Or", "'inputs': ['A', 'B']")
            + item("delay", "Delay", "'inputs': ['A'], 'ticks': 5")
            + item("count", "Count", "'inputs': ['A'], 'times': 3")
            + item("timer", "A", "'ticks': 2, 'repeats': true")
            + item("timer", "B", "'ticks': 6")));
        const State start = ground.world.capture();
        for (const auto &[name, trace] : {std::pair("A", ".##..##..##."),
                                          {"B", ".....#######"},
                                          {"Not", "#..##..##..#"},
                                          {"NotNot", ".##..##..##."},
                                          {"And", ".....##..##."},
                                          {"Or", ".##..#######"},
                                          {"Delay", "......##..##"},
                                          {"Count", ".........###"}}) {
            ground.world.restore(start);
            QCOMPARE(name + traceOf(ground, name, 12), name + QString(trace));
        }
    }

    void aCycleTakesATickToGoRound()
    {
        Playground ground(levelWith(item("not", "Clock", "'inputs': ['Clock']") + leverNearby()
                                    + item("or", "Latch", "'inputs': ['L', 'Latch']")));
        QCOMPARE(traceOf(ground, "Clock", 6), "#.#.#.");
        ground.hold({Button::Use}, 3).wait(1).hold({Button::Use}, 3);
        QVERIFY(!ground.isOn("L") && ground.isOn("Latch"));
    }

    void aGateOpensShutsAndLosesNoWater()
    {
        Playground ground(levelWith(
            leverNearby()
                + item("gate", "G", "'material': 'metal', 'inputs': ['L']", "200, 40, 4, 60"),
            {block({204, 60, 96, 40}, "water")}));
        QCOMPARE(ground.wait(400).count("metal"), 240);
        QCOMPARE(ground.hold({Button::Use}, 40).count("metal"), 0);
        QCOMPARE(ground.wait(1).hold({Button::Use}, 60).count("metal"), 240);
        QCOMPARE(ground.count("water"), 96 * 40);
        QVERIFY(ground.count("water", {0, 0, 200, 100}) > 100);
    }

    void aGateUnderWaterLeavesNoAir()
    {
        Playground ground(levelWith(
            leverNearby()
                + item("gate", "G", "'material': 'metal', 'inputs': ['L']", "200, 76, 6, 24"),
            {block({150, 40, 150, 60}, "water"), block({146, 30, 4, 70}, "wall"),
             block({180, 30, 46, 46}, "wall")}));
        const std::int64_t water = ground.wait(5).count("water");
        QCOMPARE(ground.hold({Button::Use}, 30).count("water", {180, 76, 46, 24}), 46 * 24);
        QCOMPARE(ground.count("water"), water);
    }

    void anOpenGateOpensAgainWhenItsMaterialIsChanged()
    {
        Playground ground(gatedLevel());
        const QRect gate(60, 40, 4, 60);
        QCOMPARE(ground.hold({Button::Use}, 40).count("wall", gate), 0);
        WorldSetup setup = ground.world.setup();
        std::ranges::find(setup.settings.objects.objects, "G", &SceneObject::name)->material =
            "metal";
        ground.world.reconfigure(setup);
        QCOMPARE(ground.count("metal"), 240);
        QCOMPARE(ground.wait(40).count("metal"), 0);
        QCOMPARE(ground.hold({Button::Use}, 60).count("metal", gate), 240);
    }

    void aGateWaitsForThePlayerToLeave()
    {
        Playground ground(levelWith(
            item("timer", "T", "'ticks': 90") + item("not", "N", "'inputs': ['T']")
            + item("gate", "G", "'material': 'metal', 'inputs': ['N']", "80, 60, 4, 40")));
        ground.holdUntil({Button::Right}, 80, [&] { return ground.x() >= 75; });
        QCOMPARE(ground.wait(200).actor().health, 100);
        QCOMPARE(ground.count("metal"), 4 * 24);
        QCOMPARE(ground.hold({Button::Right}, 40).count("metal"), 4 * 40);
    }

    void aSignalSwitchesEachKindOfAction()
    {
        const QByteArray fed = "'inputs': ['L']";
        Design design = levelWith(
            leverNearby()
                + item("emitter", "E", fed + ", 'material': 'sand', 'rate': 2", "100, 10, 9, 3")
                + item("fan", "F", fed + ", 'direction': 0", "150, 20, 12, 12")
                + item("hinge", "H", fed + ", 'motor': 0.5", "250, 50, 1, 1")
                + item("spark", "S", fed, "60, 50, 2, 2") + item("contact", "C", {}, "80, 50, 2, 2")
                + item("text", "T", fed + ", 'text': '<b>Hi'")
                + item("lamp", "Lamp", fed, "200, 80, 4, 4"),
            {block({60, 50, 24, 2}, "copper")}, {disc({250, 50}, 10, "wood")});
        design.scenery = {.daylight = 0, .sky = {{}}};
        Playground ground(design);
        for (const bool isOn : {false, true}) {
            ground.wait(60);
            QCOMPARE(ground.count("sand") > 0, isOn);
            QCOMPARE(ground.wind({168, 26}).x() > 0.3, isOn);
            QCOMPARE(ground.bodies().at(0).pose.angle > 0.5, isOn);
            QCOMPARE(traceOf(ground, "C", 8), QString(8, isOn ? '#' : '.'));
            QCOMPARE(ground.play().texts(ground.world.setup().settings.objects),
                     std::vector<std::string>(isOn ? 1 : 0, "<b>Hi"));
            QCOMPARE(qGray(pictureOf(design, {ground.world.setup(), ground.world.capture()})
                               .pixel(202, 100))
                         > 60,
                     isOn);
            ground.hold({Button::Use}, 1);
        }
    }

    void aTextGoesAlthoughItsSignalStays()
    {
        Playground ground(levelWith(item("timer", "On", "'ticks': 1")
                                    + item("text", "T", "'inputs': ['On'], 'text': 'Hi'")));
        const ObjectLayer layer = ground.world.setup().settings.objects;
        QCOMPARE(ground.wait(170).play().texts(layer).size(), 1);
        QCOMPARE(ground.wait(30).play().texts(layer).size(), 0);
    }

    void aMotorMayRunBackWithoutItsSignal()
    {
        Playground ground(
            levelWith(leverNearby()
                          + item("slider", "S",
                                 "'inputs': ['L'], 'motor': 60, 'limits': [0, 50], 'returns': true",
                                 "110, 52, 1, 1"),
                      {}, {block({100, 50, 21, 5}, "wood")}));
        for (const double x : {110, 160, 110, 160}) {
            QVERIFY(std::abs(ground.wait(200).bodies().at(0).pose.position.x - x) < 1);
            ground.hold({Button::Use}, 1);
        }
    }

    void aBellKeepsItsAirAsItTravels()
    {
        Playground ground(Playground::designWith(
            item("slider", "S", "'motor': 36, 'direction': -6, 'limits': [0, 200]", "54, 20, 2, 2")
                .mid(1),
            {block({0, 10, 300, 90}, "water"), block({33, 23, 44, 43}, "empty")},
            {block({30, 20, 50, 3}, "copper"), block({30, 20, 3, 56}, "copper"),
             block({77, 20, 3, 56}, "copper")}));
        ground.wait(450);
        const std::int64_t air = 44 * 53 - ground.count("water", {232, 44, 44, 53});
        QVERIFY2(air > 44 * 43 * 8 / 10, qPrintable(QString::number(air)));
    }

    void zonesAndPlatesSenseWhatTheyAreSetTo()
    {
        Playground ground(levelWith(item("zone", "Z", {}, "60, 60, 10, 40")
                                        + item("zone", "B", "'senses': 'body'", "60, 60, 10, 40")
                                        + item("plate", "Plate", {}, "200, 97, 18, 3"),
                                    {}, {block({62, 20, 6, 6}, "wood")}));
        QVERIFY(ground.wait(60).isOn("B") && !ground.isOn("Z") && !ground.isOn("Plate"));
        QVERIFY(ground.holdUntil({Button::Right}, 90, [&] { return ground.isOn("Z"); }));
        ground.put("sand", {199, 70, 20, 12});
        QVERIFY(ground.wait(90).isOn("Plate"));
    }

    void probesAndGoalsAreTriggers()
    {
        const QByteArray study =
            ", 'probes': [{'name': 'Cup', 'measures': 'amount', 'material': 'sand', 'from': [100, "
            "60], 'to': [200, 100]},"
            "{'name': 'Line', 'measures': 'passed', 'from': [100, 50], 'to': [200, 50]}], 'goals': "
            "[{'name': 'Full', 'probe': 'Cup', 'at_least': 50, 'by': 200}]";
        const Design design = levelWith(
            item("emitter", "E", "'material': 'sand', 'rate': 1", "140, 10, 20, 2")
                + item("probe", "Some", "'probe': 'Cup', 'at_least': 20")
                + item("probe", "Crossed", "'probe': 'Line', 'at_least': 20")
                + item("goal", "G", "'goal': 'Full'") + item("win", "W", "'inputs': ['G']"),
            {}, {}, study);
        Playground ground(design);
        QVERIFY(ground.holdUntil({}, 200, [&] { return ground.isOn("Crossed"); })
                && !ground.isOn("Some"));
        QVERIFY(ground.holdUntil({}, 200, [&] { return ground.isOn("Some"); }));
        QVERIFY(std::abs(ground.count("sand", {100, 60, 100, 40}) - 21) <= 2);
        const CheckResult result = check({design});
        QCOMPARE(result.unmetCount(), 0);
        QCOMPARE(result.entries.at(1).verdict.tick, result.entries.at(0).verdict.tick);
    }

    void deathLosesUnlessThereIsACheckpoint()
    {
        const std::vector pit{block({100, 100, 40, 30}, "lava")};
        Playground bare(levelWith({}, pit));
        QCOMPARE(bare.hold({Button::Right}, 200).play().ending.result, Result::Lost);

        Playground flagged(levelWith(item("checkpoint", "C", {}, "50, 78, 12, 22"), pit));
        QVERIFY(
            flagged.holdUntil({Button::Right}, 200, [&] { return !flagged.actor().isAlive(); }));
        QCOMPARE(flagged.wait(100).x(), 53);
        QVERIFY(flagged.actor().health == 100 && flagged.play().deaths == 1
                && flagged.play().ending.result == Result::Open);
    }

    void aPickupGivesOnceAndOpensTheExit()
    {
        Playground ground(levelWith(
            item("exit", "E", "'inputs': ['Key']", "40, 76, 16, 24")
            + item("pickup", "Key", "'tools': [{'tool': 'dig', 'amount': 7}]", "90, 88, 10, 10")));
        QCOMPARE(ground.hold({Button::Right}, 90).play().ending.result, Result::Open);
        QCOMPARE(ground.hold({Button::Left}, 90).play().ending.result, Result::Won);
        QCOMPARE(ground.play().tools.at(0).left, 7);
    }

    void linksFollowARenamingAndABrokenOneIsReported()
    {
        const Design design = gatedLevel();
        ObjectLayer layer = CellSetup::of(*design.setup).world().settings.objects;
        const auto faults = [&] {
            return CellSetup::of(*design.setup).withObjects(layer)->faultsOfLogic({}).join(' ');
        };
        layer.rename(1, "Sluice");
        QVERIFY(layer.objects[2].inputs.at(0) == "Sluice" && faults().isEmpty());
        layer.add(layer.objects[1]);
        QVERIFY(faults().contains("several objects are called “Sluice”"));
        layer.objects[2].inputs = {"%2 gone"};
        QVERIFY(faults().contains("to “G” is broken, as no object called “%2 gone”"));
    }

    void aPuzzleAllowsOnlySoMuchThereAndThen()
    {
        Playground before(puzzleWith("before"));
        before.world.makeMove(moveOver({{110, 25}, {20, 6}}));
        QCOMPARE(before.extent("sand"), QRect(120, 25, 10, 6));
        before.wait(1).world.makeMove(moveOver({{130, 20}, {5, 5}}));
        QCOMPARE(before.wait(100).count("sand"), 60);
        QCOMPARE(before.play().ending.result, Result::Won);
        QCOMPARE(
            before.play().score(before.world.setup().settings.level.puzzle.value_or(Puzzle()), 0),
            400);

        Playground during(puzzleWith("during"));
        during.world.makeMove(moveOver({{120, 20}, {20, 20}}));
        QCOMPARE(during.count("sand"), 0);
        during.wait(1).world.makeMove(moveOver({{120, 20}, {20, 20}}));
        QCOMPARE(during.count("sand"), 100);
        QCOMPARE(Playground(puzzleWith("always")).wait(200).play().ending.result, Result::Lost);
    }

    void checkPlaysTheSolutionAndSeesThroughCheating()
    {
        Design design = gatedLevel();
        const auto detailOf = [&](const Take &take) {
            return check({design, Run{take}}, 400).entries.at(0).detail;
        };
        QCOMPARE(detailOf({}), "not decided by tick 400; the player was at (23, 92) in the end");
        QVERIFY(detailOf({{0, 0, editOf(block({60, 40, 4, 60}, "empty"))},
                          held({Button::Right}, 0, 200)})
                    .contains("no player can make"));

        design.solution =
            std::make_shared<Take>(Take{held({Button::Use}, 0, 0), held({Button::Right}, 5, 200)});
        const QTemporaryDir folder;
        saveScene({design}, folder.filePath("a.silt"));
        Scene scene = loadScene(folder.filePath("a.silt"), allKinds());
        QVERIFY(scene.isAtSolution() && check(scene).entries.at(0).isMet());

        // Another run that is saved beside it does not take its place.
        Timeline idle({scene.design});
        idle.seek(30);
        saveScene({scene.design, idle.capture()}, folder.filePath("a.silt"));
        scene = loadScene(folder.filePath("a.silt"), allKinds());
        QVERIFY(scene.world()->tick() == 30 && check(scene).entries.at(0).isMet());
    }

    void checkPlaysALevelWithItsOwnSettings()
    {
        const Design near = levelWith(item("exit", "E", {}, "18, 80, 12, 20"));
        const Design far = levelWith(item("exit", "E", {}, "250, 80, 12, 20"));
        QVERIFY(check({near}, 20).entries.at(0).isMet());
        QCOMPARE(check({far, Run{.firstSetup = near.setup}}, 20).entries.at(0).detail,
                 "not decided by tick 20; the player was at (23, 92) in the end");
    }

    void anEditAfterTheEndingCannotMeetAGoal()
    {
        const Design design =
            levelWith(item("exit", "E", {}, "18, 80, 12, 20"), {}, {},
                      ", 'goals': [{'material': 'oil', 'at_least': 5, 'by': 50}]");
        const CheckResult result =
            check({design, Run{{{20, 20, editOf(block({100, 40, 4, 4}, "oil"))}}}});
        QVERIFY(result.entries.at(1).detail.contains("no player can make"));
    }

    void aLevelWhoseGoalsNeverEndIsReported()
    {
        const Design design =
            levelWith({}, {}, {}, ", 'goals': [{'material': 'oil', 'at_most': 5}]");
        QVERIFY(check({design}, 5).warnings.join(' ').contains("cannot be won"));
    }

    void aLevelJudgesItsGoalsFromTickZero()
    {
        for (const QByteArray goal :
             {"{'rest_by': 30}", "{'material': 'oil', 'at_most': 5, 'by': 0}"}) {
            Playground ground(levelWith({}, {}, {}, ", 'goals': [" + goal + "]"));
            QCOMPARE(ground.wait(40).play().ending.result, Result::Won);
        }
    }

    void aPlayIsTheSameAcrossSavesRewindsAndSleep_data() { addSeeds(3); }
    void aPlayIsTheSameAcrossSavesRewindsAndSleep()
    {
        Random random = randomOfRow();
        const Design design = Playground::designWith(
            Playground::playerAt(20, ", 'health': 900, 'tools': [{'tool': 'dig'}, {'tool': "
                                     "'spray', 'material': 'water'}]")
                + leverNearby() + item("checkpoint", "F", {}, "18, 78, 12, 22")
                + item("creature", "C", {}, "150, 92, 12, 8")
                + item("delay", "D", "'inputs': ['L', 'Some'], 'ticks': 9")
                + item("probe", "Some", "'probe': 'Cup', 'at_least': 20")
                + item("exit", "E", {}, "290, 0, 4, 4")
                + item("gate", "G", "'material': 'metal', 'inputs': ['D']", "70, 60, 4, 40"),
            jumble({300, 100}, random), {block({40, 86, 14, 14}, "wood")}, cupGoal);
        Take take;
        for (Tick tick = 0; tick < 240; tick += 12)
            take.push_back(held(Buttons::ofBits(static_cast<std::uint8_t>(random.below(256))), tick,
                                tick + random.below(20)));
        Timeline whole({design, Run{take, nullptr, design.kind->engineRevision}});
        whole.seek(250);
        const Hash hash = whole.world().snapshot()->hash();

        const QTemporaryDir folder;
        Scene scene{design, Run{take, nullptr, design.kind->engineRevision}};
        for (const Tick tick : {37, 120, 121, 250}) {
            Timeline part(scene, {.threads = 2, .sleep = Sleep::Off});
            part.startAtSavedState();
            part.seek(tick);
            saveScene({scene.design, part.capture()}, folder.filePath("a.silt"));
            scene = loadScene(folder.filePath("a.silt"), allKinds());
            QVERIFY(scene.damage.isEmpty());
        }
        QCOMPARE(scene.world()->hash(), hash);
        whole.seek(70);
        whole.world();
        whole.seek(250);
        QCOMPARE(whole.world().snapshot()->hash(), hash);
    }

    void aChangeOfSettingsLeavesThePlayerWhereItIs()
    {
        Playground ground(gatedLevel());
        const int x = ground.hold({Button::Use}, 40).hold({Button::Right}, 20).wait(20).x();
        WorldSetup setup = ground.world.setup();
        std::vector<SceneObject> &objects = setup.settings.objects.objects;
        objects.insert(objects.begin(), SceneObject::of(SceneObject::Type::Zone));
        objects[1].jump = 50;
        ground.world.reconfigure(setup);
        QVERIFY(ground.wait(5).x() == x && ground.isOn("L"));
    }

    void badSettingsAreRefused()
    {
        SILT_VERIFY_FAILS(levelWith(item("creature", "C", {}, "0, 0, 65, 4")), "at most 64");
        SILT_VERIFY_FAILS(
            levelWith(item("pickup", "K", "'tools': [{'tool': 'throw', 'material': 'wall'}]")),
            "can be thrown");
        SILT_VERIFY_FAILS(levelWith(item("lever", "L", "'inputs': ['P']")), "inputs");
        SILT_VERIFY_FAILS(
            levelWith(item("pickup", "K",
                           "'sprite': {'colours': ['#000000'], 'pixels': ['0'], 'frames': 2}")),
            "fewer pixels");
    }
};

SILT_TEST_SUITE(LogicTest)
#include "tst_logic.moc"
