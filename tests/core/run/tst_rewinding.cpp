#include "core/run/timeline.h"
#include "tests/support/samples.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

Hash hashAt(Timeline &timeline, Tick tick)
{
    timeline.seek(tick);
    return timeline.world().snapshot()->hash();
}

void paintAt(Timeline &timeline, Tick tick, std::string_view id)
{
    timeline.seek(tick);
    timeline.beginStroke();
    timeline.apply(editOf(block({20, 20, 10, 10}, id)));
}

void finishMeasuring(Timeline &timeline)
{
    timeline.world();
    while (!timeline.isPastMeasured())
        timeline.measurePast();
}

std::vector<std::vector<double>> curvesOf(const Timeline &timeline)
{
    std::vector<std::vector<double>> rows;
    for (const Sample &sample : timeline.evaluator().samples())
        rows.emplace_back(sample.values).push_back(static_cast<double>(sample.tick));
    return rows;
}

} // namespace

class RewindingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anyTickIsAsItWas_data() { addKinds(); }
    void anyTickIsAsItWas()
    {
        const Scene scene = sampleOfRow();
        for (const std::size_t budget : {std::size_t{40'000}, Keyframes::defaultBudget}) {
            Timeline timeline(scene, {}, budget);
            timeline.watch(scene.design);
            std::vector<std::pair<Hash, std::vector<double>>> seen;
            for (Tick tick = 0; tick <= 260; ++tick) {
                const Hash hash = hashAt(timeline, tick);
                seen.emplace_back(hash, valuesOf(timeline.readings()));
            }
            Random random(Seed{budget});
            for (int seek = 0; seek < 12; ++seek) {
                const Tick tick = seek < 3 ? 121 - seek : random.below(261);
                QCOMPARE(hashAt(timeline, tick), seen[tick].first);
                QCOMPARE(valuesOf(timeline.readings()), seen[tick].second);
                QVERIFY(timeline.keyframes().bytes() <= budget);
            }
            QVERIFY(timeline.keyframes().count() > 0);
            QCOMPARE(timeline.extent(), (TickRange{0, 260}));
        }
    }

    void keyframesKeepTheirBudgetAndCoverTheRun()
    {
        CellSnapshot frame =
            CellSnapshot::of(*designOf({256, 256}, {{block({0, 0, 256, 256}, "wall")}}).compose());
        const std::size_t budget = frame.bytes();
        Keyframes keyframes(budget);
        keyframes.pin(600);
        for (frame.state.tick = 0; frame.state.tick <= 60'000; frame.state.tick += 60) {
            keyframes.add({std::make_shared<CellSnapshot>(frame)});
            QVERIFY(keyframes.bytes() <= budget);
        }
        // Uncompressed and unshared, it would hold one.
        QVERIFY(keyframes.count() > 25);
        for (Tick tick = 0; tick < 60'000; tick += 1000)
            QVERIFY(tick - keyframes.nearest(tick).value_or(-lastTick) < 4000);
        QCOMPARE(keyframes.nearest(600), 600);

        keyframes.setBudget(100);
        QCOMPARE(keyframes.bytes(), 0U);
    }

    void editingThePastStartsAFutureThatUndoTakesBack()
    {
        Timeline timeline(sampleOf("cells"));
        timeline.seek(30);
        timeline.beginStroke();
        timeline.hold(editOf(block({60, 0, 2, 1}, "sand")));
        while (timeline.tick() < 90)
            timeline.step();
        paintAt(timeline, 150, "oil");
        const Hash shared = hashAt(timeline, 69);
        const Hash old = hashAt(timeline, 200);

        paintAt(timeline, 70, "stone");
        QCOMPARE(timeline.extent().last, 70);
        QCOMPARE(hashAt(timeline, 69), shared);
        const Hash fresh = hashAt(timeline, 180);
        QCOMPARE(timeline.summary().edits, (std::vector<TickRange>{{31, 70}}));
        QCOMPARE(countOf(*timeline.snapshot(), "oil"), 0);
        QCOMPARE(countOf(*timeline.snapshot(), "sand"), 80);

        timeline.undoStroke();
        QCOMPARE(timeline.tick(), 70);
        QCOMPARE(timeline.extent().last, 200);
        QCOMPARE(hashAt(timeline, 200), old);
        timeline.redoStroke();
        QCOMPARE(timeline.extent().last, 180);
        QCOMPARE(hashAt(timeline, 180), fresh);
    }

    void aNewFutureKeepsTheChangesThatAreInTheDesign()
    {
        const Scene scene = sampleOf("cells");
        WorldSetup world = CellSetup::of(*scene.design.setup).world();
        world.settings.gravity = 3;
        Timeline timeline(scene);
        timeline.seek(100);
        timeline.beginStroke();
        timeline.apply(CellSetup(world).changeFrom(*scene.design.setup));
        timeline.seek(40);
        timeline.world();
        paintAt(timeline, 40, "sand");

        const auto gravityAt = [&](Tick tick) {
            timeline.seek(tick);
            return CellSnapshot::of(*timeline.world().snapshot()).setup.settings.gravity;
        };
        QCOMPARE(gravityAt(40), 3);
        QCOMPARE(gravityAt(39), 1);
        QCOMPARE(gravityAt(41), 3);
        timeline.undoStroke();
        QCOMPARE(gravityAt(99), 1);
        QCOMPARE(gravityAt(100), 3);
    }

    void aSavedRunRewindsPastWhereItWasSaved()
    {
        Scene scene = sampleOf("cells");
        Timeline first(scene);
        const Hash early = hashAt(first, 25);
        paintAt(first, 120, "sand");
        scene.run = first.capture();

        Timeline again(scene);
        QCOMPARE(hashAt(again, 25), early);
        QCOMPARE(Timeline({scene.design, again.capture()}).extent().last, 120);
        for (Tick tick = 100; tick < 130; ++tick)
            QCOMPARE(hashAt(again, tick), hashAt(first, tick));
    }

    void aSavedStateThatTheDesignDoesNotLeadToHasNoPast()
    {
        Scene scene = sampleOf("cells");
        Timeline first(scene);
        first.seek(50);
        scene.run = first.capture();
        scene.design.seed = Seed{2};

        Timeline again(scene);
        again.watch(scene.design);
        finishMeasuring(again);
        QCOMPARE(again.extent().first, 50);
        QCOMPARE(hashAt(again, 10), hashAt(first, 50));
        QCOMPARE(again.capture().engineRevision, Run::unrepeatable);

        Timeline edited(scene);
        paintAt(edited, 49, "sand");
        edited.undoStroke();
        QCOMPARE(hashAt(edited, 49), hashAt(first, 50));
    }

    void aProbeAddedLaterMeasuresWhatOneWouldHaveFromTheStart_data() { addSeeds(6); }
    void aProbeAddedLaterMeasuresWhatOneWouldHaveFromTheStart()
    {
        Random random = randomOfRow();
        Scene scene =
            sampleOf("cells", "'goals': [{'probe': 'passed', 'at_least': 300, 'by': 999}]");
        if (random.chance(0.5)) {
            Timeline earlier(scene);
            earlier.seek(random.below(130));
            scene.run = earlier.capture();
        }
        Timeline late(scene, {}, random.chance(0.5) ? 30'000 : Keyframes::defaultBudget);
        for (int round = 0; round < 8; ++round) {
            if (round == 2)
                late.watch(scene.design);
            late.seek(random.below(250));
            late.world();
            for (int steps = random.below(80); steps > 0 && !late.isPastMeasured(); --steps)
                late.measurePast();
            if (random.chance(0.6))
                paintAt(late, late.tick(), "water");
            if (random.chance(0.3)) {
                paintAt(late, late.tick(), "wall");
                late.undoStroke();
            }
        }
        late.seek(300);
        finishMeasuring(late);

        Timeline watched({scene.design, silt::Run{late.capture().take}});
        watched.watch(scene.design);
        QCOMPARE(hashAt(watched, 300), hashAt(late, 300));
        QCOMPARE(curvesOf(late), curvesOf(watched));
        QCOMPARE(valuesOf(late.readings()), valuesOf(watched.readings()));
        QCOMPARE(late.evaluator().verdicts()[0].outcome, Verdict::Outcome::Met);
        QCOMPARE(late.evaluator().verdicts()[0].tick, watched.evaluator().verdicts()[0].tick);
    }
};

SILT_TEST_SUITE(RewindingTest)
#include "tst_rewinding.moc"
