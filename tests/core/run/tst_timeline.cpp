#include "core/cells/design/material_edits.h"
#include "core/goals/history.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

constexpr Size worldSize{130, 90};

Hash hashNow(Timeline &timeline)
{
    return timeline.capture().state->hash();
}

void play(Timeline &timeline, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        timeline.step();
}

} // namespace

class TimelineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSaveFromBeforeAChangeOfSetupGoesOnExactly()
    {
        const Design before = designOf({60, 60}, {{block({20, 0, 20, 20}, "sand")}});
        WorldSetup world = CellSetup::of(*before.setup).world();
        Material sand = (*world.materials)[material("sand")];
        sand.phase = Phase::Fixed;
        world.materials = withNew(*withChanged(*world.materials, material("sand"), sand), "Late");
        world.settings.gravity = 4;
        Scene scene{before};
        scene.design.setup = std::make_shared<CellSetup>(world);
        // No run could have had this layer, but a file can.
        scene.design.layers[0].content =
            scene.design.setup->edited(scene.design.layers[0].content,
                                       CellEdit(Paint{{{0, 0, 5}}, world.materials->ids().back()}));
        scene.run = {.take = {{15, 15, scene.design.setup->changeFrom(*before.setup)}},
                     .firstSetup = before.setup};

        const auto hashAt = [](const Scene &start, Tick tick) {
            Timeline timeline(start);
            timeline.seek(tick);
            return timeline.world().snapshot()->hash();
        };
        Timeline early(scene);
        early.seek(10);
        const QTemporaryDir folder;
        saveScene({scene.design, early.capture()}, folder.filePath("early.silt"));
        QCOMPARE(hashAt(loadScene(folder.filePath("early.silt"), allKinds()), 30),
                 hashAt(scene, 30));
    }
    void undoAndRedoReturnToTheSameWorlds_data() { addSeeds(9); }
    void undoAndRedoReturnToTheSameWorlds()
    {
        Random random = randomOfRow();
        Scene scene{.design = designOf(worldSize, {jumble(worldSize, random)})};
        if (random.chance(0.5)) { // from a saved run, whose last edit is at its very tick
            Timeline earlier(scene);
            play(earlier, 17);
            earlier.apply(editOf(block({0, 0, 50, 50}, "oil")));
            earlier.apply(editOf(block({0, 0, 40, 40}, "sand")));
            scene.run = earlier.capture();
        }
        const std::array<std::size_t, 3> budgets{0, 200'000, Keyframes::defaultBudget};
        Timeline timeline(scene, {}, budgets[random.below(3)]);

        const std::vector<Paint> paints = jumble(worldSize, random);
        std::vector<std::pair<Hash, Hash>> strokes;
        for (std::size_t index = 0; index < 6; ++index) {
            // Ticks of 0 and 60 put edits on top of each other, and on keyframes.
            play(timeline, std::array{0, 60, 23}[random.below(3)]);
            const Hash before = hashNow(timeline);
            timeline.beginStroke();
            timeline.apply(editOf(paints[2 * index]));
            timeline.hold(editOf(paints[2 * index + 1]));
            play(timeline, std::array{0, 60, 5}[random.below(3)]);
            timeline.hold(nullptr);
            strokes.emplace_back(before, hashNow(timeline));
        }
        for (auto stroke = strokes.rbegin(); stroke != strokes.rend(); ++stroke) {
            timeline.undoStroke();
            QCOMPARE(hashNow(timeline), stroke->first);
        }
        for (const auto &[before, after] : strokes) {
            play(timeline, random.below(130)); // a future that redo has to discard
            if (random.chance(0.3))
                timeline.suspend();
            timeline.redoStroke();
            QCOMPARE(hashNow(timeline), after);
        }
    }

    void replayRestoresTheAmountsOfEveryTick()
    {
        Timeline timeline({.design = designOf(worldSize, {{}})});
        timeline.beginStroke();
        timeline.hold(editOf(block({5, 0, 1, 1}, "sand")));
        play(timeline, 80);
        timeline.undoStroke();
        timeline.suspend();
        timeline.redoStroke();
        timeline.world();
        const std::vector<Sample> samples = timeline.summary().amounts;
        QCOMPARE(samples.size(), 81U);
        QCOMPARE(samples[30].values[indexOf(material("sand"))], 30);
    }

    void heldEditIsOneEntry()
    {
        Timeline timeline({.design = designOf(worldSize, {{}})});
        timeline.beginStroke();
        timeline.hold(editOf(block({5, 0, 1, 1}, "sand", PaintMode::FillEmpty)));
        play(timeline, 20);
        const Run run = timeline.capture();
        QCOMPARE(run.take.size(), 1U);
        QCOMPARE(std::pair(run.take[0].first, run.take[0].last), (std::pair<Tick, Tick>(1, 20)));
        QCOMPARE(countOf(*run.state, "sand"), 20);
    }

    void runFromAnotherRevisionIsMarkedUnrepeatable()
    {
        Scene scene{.design = designOf(worldSize, {{}})};
        scene.run = Timeline(scene).capture();
        QCOMPARE(Timeline(scene).capture().engineRevision, engineRevision);
        scene.run->engineRevision = engineRevision + 1;
        QCOMPARE(Timeline(scene).capture().engineRevision, Run::unrepeatable);
    }

    void historyStaysBounded()
    {
        History whole(History::Keep::WholeRun, 64);
        History latest(History::Keep::Latest, 64);
        for (Tick tick = 0; tick <= 100'000; ++tick) {
            whole.add({tick, {1}});
            latest.add({tick, {1}});
            QVERIFY(whole.samples().size() <= 64);
        }
        const std::vector<Sample> &samples = whole.samples();
        QCOMPARE(samples.front().tick, 0);
        QCOMPARE(samples.back().tick, 100'000);
        for (std::size_t index = 1; index < samples.size(); ++index)
            QVERIFY(samples[index].tick - samples[index - 1].tick < 8000);
        QCOMPARE(latest.samples().front().tick, 100'000 - 63);

        whole.dropFrom(50'000);
        whole.add({50'000, {2}});
        QCOMPARE(whole.samples().back().values, std::vector{2.0});
        QVERIFY(std::ranges::is_sorted(whole.samples(), {}, &Sample::tick));
    }

    void theIndexOfATakeAgreesWithAScan_data() { addSeeds(10); }
    void theIndexOfATakeAgreesWithAScan()
    {
        Random random = randomOfRow();
        Take take;
        for (int count = 0; count < 40; ++count) {
            const Tick first = random.below(400);
            take.push_back({first, first + random.below(1 << random.below(7)), editOf({})});
        }
        TakeEditor editor(take);
        editor.beginStroke();
        editor.endAt(300);
        editor.hold({editOf({})});
        for (Tick tick = 300; tick < 340; ++tick)
            editor.addHeld(tick);

        for (int round = 0; round < 2; ++round) {
            for (Tick tick = 0; tick < 500; ++tick) {
                std::vector<const Edit *> expected;
                for (const auto &[first, last, edit] : editor.take()) {
                    if (first <= tick && tick <= last)
                        expected.push_back(edit.get());
                }
                QVERIFY(editor.editsAt(tick) == expected);
                QCOMPARE(std::ranges::count_if(editor.marks(),
                                               [=](TickRange mark) {
                                                   return mark.first <= tick && tick <= mark.last;
                                               }),
                         expected.empty() ? 0 : 1);
            }
            if (round == 0)
                editor.undoStroke();
        }
    }
};

SILT_TEST_SUITE(TimelineTest)
#include "tst_timeline.moc"
