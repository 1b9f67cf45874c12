#include "core/experiment/junit.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "tests/support/samples.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/written.h"

#include <QXmlStreamReader>

using namespace silt;
using namespace silt::test;

namespace {

using Outcome = Verdict::Outcome;

Probe probeOf(Quantity quantity, const std::optional<std::string> &material, const QRectF &cells)
{
    return {"Probe",
            quantity,
            material,
            {{cells.left(), cells.top(), 0}, {cells.right(), cells.bottom(), 1}}};
}

std::vector<double> readingsAt(Design design, const std::vector<Probe> &probes, Tick tick)
{
    design.study = std::make_shared<Study>(Study{probes});
    Timeline timeline({design}, {}, 0);
    timeline.watch(design);
    timeline.seek(tick);
    return valuesOf(timeline.readings());
}

/// One grain is dropped at tick 10, and reaches the floor within a second.
Verdict verdictOn(const QByteArray &goal)
{
    const Scene scene = sceneOf(
        "cells",
        "'size': [9, 40], 'objects': {'items': [{'type': 'emitter', 'name': 'E', 'box': [4, 0, 1, "
        "1], "
        "'material': 'sand', 'rate': 1, 'start': 9, 'end': 10}]}, "
        "'probes': [{'name': 'Floor', 'measures': 'amount', 'from': [0, 39], 'to': [9, 40]},"
        "{'name': 'Heat', 'measures': 'temperature', 'from': [0, 0], 'to': [1, 1]}], 'goals': ["
            + goal + ']');
    return check(scene).entries.at(0).verdict;
}

} // namespace

class StudyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatHasPassedALineIsWhatLiesBeyondIt_data() { addKinds(); }
    void whatHasPassedALineIsWhatLiesBeyondIt()
    {
        const Scene scene = sampleOfRow();
        Timeline watched(scene, {}, 0);
        watched.watch(scene.design);
        watched.seek(200);
        watched.world();
        const Samples &samples = watched.evaluator().samples();
        const double maximum = samples.back().values[2];
        QVERIFY(maximum > 0);
        // Of terrain, what the ball has packed in has passed, and is gone.
        const double slack =
            scene.design.kind->reporter.readingLabels().areWhole ? 0 : 0.1 * maximum;
        for (Tick tick = 0; tick <= 200; ++tick) {
            const std::vector<double> &now = samples[tick].values;
            QVERIFY2(now[0] >= now[2] - 1e-12 && now[0] <= now[2] + slack,
                     QByteArray::number(tick));
            QCOMPARE(now[1] + 1, now[0] - samples[std::max<Tick>(tick - 60, 0)].values[0] + 1);
        }

        Timeline unwatched(scene, {}, 0);
        unwatched.seek(200);
        QCOMPARE(watched.snapshot()->hash(), unwatched.world().snapshot()->hash());
    }

    void liquidUnderPressureCountsWhereItFlows()
    {
        // Two U-tubes. The liquid of the first rises through a line that it starts and ends above.
        const Design design = designOf(
            {100, 80}, {{block({0, 0, 100, 80}, "wall"), block({5, 0, 30, 75}, "empty"),
                         block({15, 0, 10, 65}, "wall"), block({5, 5, 10, 70}, "water"),
                         block({15, 65, 20, 10}, "water"), block({25, 50, 10, 15}, "water"),
                         block({60, 40, 20, 35}, "water")}});
        const std::vector<double> values =
            readingsAt(design,
                       {probeOf(Quantity::Passed, "water", {25, 60, 10, 0}),
                        probeOf(Quantity::Passed, "water", {20, 65, 0, 10}),
                        probeOf(Quantity::Passed, "water", {60, 60, 20, 0}),
                        probeOf(Quantity::Amount, "water", {25, 0, 10, 50})},
                       2000);
        QVERIFY(values[3] > 200);
        QCOMPARE(values[0], -values[3]);
        QCOMPARE(values[1], values[3]);
        QCOMPARE(values[2], 0);
    }

    void anythingThatMovesIsCounted_data() { addSeeds(12); }
    void anythingThatMovesIsCounted()
    {
        Random random = randomOfRow();
        std::vector<Paint> paints;
        for (const char *id : {"sand", "water", "oil", "wall", "sand", "honey", "water"})
            paints.push_back(block({random.below(60), random.below(60), 30, 25}, id));
        const Design design = designOf({90, 90}, {paints});
        const double at = 20 + random.below(50);
        for (const char *id : {"sand", "water", "oil"}) {
            const std::vector probes{probeOf(Quantity::Passed, id, {at, 0, 0, 90}),
                                     probeOf(Quantity::Amount, id, {at, 0, 90, 90}),
                                     probeOf(Quantity::Passed, id, {0, at, 90, 0}),
                                     probeOf(Quantity::Amount, id, {0, at, 90, 90})};
            const std::vector<double> before = readingsAt(design, probes, 0);
            const std::vector<double> after = readingsAt(design, probes, 150);
            QCOMPARE(after[0], after[1] - before[1]);
            QCOMPARE(after[2], after[3] - before[3]);
        }
    }

    void regionsMeasureAmountLevelAndTemperature()
    {
        const Design design = designOf(
            {200, 100}, {{block({0, 70, 150, 30}, "water"), block({60, 10, 4, 40}, "water"),
                          block({150, 80, 50, 20}, "lava"), block({0, 0, 200, 5}, "smoke")}});
        const std::vector<double> values =
            readingsAt(design,
                       {probeOf(Quantity::Amount, "water", {50, 0, 30, 80}),
                        probeOf(Quantity::Amount, {}, {-50, -50, 999, 999}),
                        probeOf(Quantity::Level, {}, {0, 0, 150, 95}),
                        probeOf(Quantity::Temperature, "water", {0, 0, 200, 100}),
                        probeOf(Quantity::Temperature, {}, {140, 90, 20, 10}),
                        probeOf(Quantity::Temperature, {}, {0, 20, 9, 9})},
                       0);
        QCOMPARE(values[0], 160 + 300);
        QCOMPARE(values[1], 4500 + 160 + 1000 + 1000);
        QCOMPARE(values[2], 25);
        QCOMPARE(values[3], 20);
        QCOMPARE(values[4], (20 + worldOf({1, 1}).startingTemperature(material("lava"))) / 2);
        QVERIFY(std::isnan(values[5]));
    }

    void levelsInThreeDimensionsAreInMetres()
    {
        const SnapshotPointer ground = sampleOf("terrain").world();
        QVERIFY(std::abs(ground->measure(Quantity::Level, {{}, {0.1, 9, 0.1}}, {}).value - 0.2)
                < 1e-5);
        QVERIFY(std::abs(ground->measure(Quantity::Amount, {{}, {0.1, 9, 0.1}}, {}).value - 0.002)
                < 1e-7);
        const double top = sampleOf("clouds")
                               .world()
                               ->measure(Quantity::Level, {{-1, -1, -1}, {1, 1, 1}}, {})
                               .value;
        QVERIFY2(top > 1.35 && top < 1.6, QByteArray::number(top));
    }

    void goalsAreDecidedAtTheRightTick()
    {
        const Tick landing = verdictOn("{'probe': 'Floor', 'at_least': 1, 'by': 99}").tick;
        QVERIFY(landing > 20 && landing < 69);
        const std::vector<std::tuple<QByteArray, Outcome, Tick>> cases{
            {"{'material': 'sand', 'at_least': 1, 'by': 10}", Outcome::Met, 10},
            {"{'material': 'sand', 'at_least': 1, 'by': 9}", Outcome::Failed, 9},
            {"{'material': 'sand', 'at_least': 1, 'from': 30, 'by': 50}", Outcome::Met, 30},
            {"{'material': 'sand', 'at_most': 0, 'at': 15}", Outcome::Failed, 15},
            {"{'material': 'sand', 'at_most': 0, 'until': 9}", Outcome::Met, 9},
            {"{'probe': 'Floor', 'at_most': 0}", Outcome::Failed, landing},
            {"{'probe': 'Floor', 'at_least': 1, 'from': 70}", Outcome::Met, 3600},
            {"{'probe': 'Heat', 'at_least': 500, 'until': 20}", Outcome::Failed, 0},
            {"{'probe': 'Heat', 'at_most': 500, 'until': 20}", Outcome::Met, 20},
            {"{'probe': 'Heat', 'at_most': 500, 'by': 20}", Outcome::Failed, 20},
            {"{'rest_by': 40}", Outcome::Failed, 40},
            {"{'rest_by': 150}", Outcome::Met, 150}};
        for (const auto &[goal, outcome, tick] : cases) {
            const Verdict verdict = verdictOn(goal);
            QVERIFY2(verdict.outcome == outcome && verdict.tick == tick, goal);
        }
        QCOMPARE(verdictOn("{'probe': 'Floor', 'at_most': 0}").place, (Place{4.5, 39.5, 0.5}));
    }

    void whatIsStillMovingIsNotAtRest_data() { addKinds(); }
    void whatIsStillMovingIsNotAtRest()
    {
        const Scene scene = sampleOfRow("'goals': [{'rest_by': 40}]");
        const Verdict verdict = check(scene).entries[0].verdict;
        QCOMPARE(verdict.outcome, Outcome::Failed);
        QVERIFY(verdict.place && scene.design.setup->space().bounds.contains(*verdict.place));
        QVERIFY(!scene.world()->movementSince(*scene.world()));
    }

    void aStudyIsSavedWhole_data() { addKinds(); }
    void aStudyIsSavedWhole()
    {
        const Scene scene = sampleOfRow("'goals': [{'name': 'A', 'probe': 'flow', 'at_least': "
                                        "-0.1, 'at_most': 1e6, 'from': 3, 'until': 9},"
                                        "{'rest_by': 100000}, {'probe': 'beyond', 'at_most': 2}, "
                                        "{'probe': 'passed', 'at_least': 2, 'at': 4}]");
        const QTemporaryDir folder;
        saveScene(scene, folder.filePath("a.silt"));
        QCOMPARE(*loadScene(folder.filePath("a.silt"), allKinds()).design.study,
                 *scene.design.study);
    }

    void mistakesAreNamed()
    {
        const std::vector<std::pair<QByteArray, QString>> goals{
            {"{'probe': 'flw', 'at_most': 1}",
             "goals[0].probe: there is no probe “flw”; the scene has: passed"},
            {"{'material': 'watr', 'at_most': 1}", "nearest ids are: water"},
            {"{'probe': 'flow', 'atleast': 1}", "“atleast” means nothing"},
            {"{'probe': 'flow', 'by': 1}", "needs “at_least”"},
            {"{'probe': 'flow', 'at_least': 2, 'at_most': 1}", "goals[0].at_most"},
            {"{'probe': 'flow', 'at_least': 2, 'by': 1, 'at': 1}", "only one of"},
            {"{'probe': 'flow', 'rest_by': 99}", "just one of"}};
        for (const auto &each : goals)
            SILT_VERIFY_FAILS(sampleOf("cells", "'goals': [" + each.first + ']'), each.second);
        const auto withProbe = [](const QByteArray &kind, const QByteArray &keys) {
            sceneOf(kind, "'size': [9, 9], 'cell': 1, 'probes': [{'name': 'A', " + keys + "}]");
        };
        SILT_VERIFY_FAILS(withProbe("cells", "'measures': 'flow', 'from': [0, 0], 'to': [3, 3]"),
                          "across a line");
        SILT_VERIFY_FAILS(withProbe("cells", "'measures': 'level', 'from': [0, 0], 'to': [3, 0]"),
                          "in a region");
        SILT_VERIFY_FAILS(withProbe("terrain", "'measures': 'temperature'"), "no temperature");
    }

    void junitHasACaseForEachGoal()
    {
        const Scene scene = sampleOf(
            "cells", "'goals': [{'name': '<a> & \\u0001', 'material': 'water', 'at_most': 0},"
                     "{'material': 'water', 'at_least': 1, 'by': 9}, {'rest_by': 99}]");
        QXmlStreamReader xml(junitOf(std::array{CheckedScene{"level", check(scene, 20)}}));
        QStringList found;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                found.append(QString("%1%2%3").arg(xml.attributes().value("failures"),
                                                   xml.attributes().value("name"),
                                                   xml.attributes().value("message").left(18)));
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(found, QStringList({"2", "2level", "<a> &  ", "failed at tick 1: ",
                                     "The amount of water is at least 1 by tick 9",
                                     "At rest by tick 99", "not decided by tic"}));
    }

    void examplesMeetTheirGoals()
    {
        int withGoals = 0;
        for (const QFileInfo &example : exampleFolders()) {
            const CheckResult result = check(loadScene(example.filePath(), allKinds()));
            withGoals += result.entries.empty() ? 0 : 1;
            for (const CheckResult::Entry &entry : result.entries)
                QVERIFY2(entry.isMet(),
                         qPrintable(example.fileName() + ": " + entry.title + ": " + entry.detail));
        }
        QVERIFY(withGoals >= 12);
    }

    void noLevelWinsItself()
    {
        int levels = 0;
        for (const QFileInfo &example : exampleFolders()) {
            Design design = loadScene(example.filePath(), allKinds()).design;
            if (!design.setup->isPlayable())
                continue;
            ++levels;
            QVERIFY2(std::exchange(design.solution, nullptr), qPrintable(example.fileName()));
            QVERIFY2(!check({design}, 1200).entries.back().isMet(), qPrintable(example.fileName()));
        }
        QVERIFY(levels >= 8);
    }
};

SILT_TEST_SUITE(StudyTest)
#include "tst_study.moc"
