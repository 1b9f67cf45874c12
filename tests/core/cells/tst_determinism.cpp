#include "core/cells/design/built_in_library.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <hwy/targets.h>

using namespace silt;
using namespace silt::test;

namespace {

/// A random world that is painted into now and then, so that sleeping parts have to wake.
class Trial
{
public:
    explicit Trial(Random random)
        : m_setup(worldOf({random.between(130, 420), random.between(70, 260)},
                          random.chance(0.3) ? Edges::Open : Edges::Solid))
        , m_seed{random.bits()}
        , m_first(jumble(m_setup.size, random))
        , m_later(jumble(m_setup.size, random))
    {
        if (random.chance(0.5)) {
            m_setup.settings.gravity = random.between(1, 40) / 10.0;
            m_setup.settings.wind = random.between(-1, 1) * 0.7;
            m_setup.settings.ambient = random.between(-30, 120);
        }
        // A few materials only, or fire would keep everything awake.
        if (random.chance(0.5)) {
            const auto isHot = [this](const Paint &paint) {
                return (*m_setup.materials)[paint.ink.value()].ignites;
            };
            std::erase_if(m_first, isHot);
            std::erase_if(m_later, isHot);
        }
    }

    /// Paints any materials of the library, under any gravity.
    void useWholeLibrary(Random random)
    {
        m_setup.materials = wholeLibrary();
        if (random.chance(0.4))
            m_setup.settings.gravityDirection = static_cast<GravityDirection>(random.between(1, 4));
        const auto common = static_cast<int>(builtInMaterials()->materials().size());
        const auto all = static_cast<int>(m_setup.materials->materials().size());
        for (std::size_t index = 0; index < m_first.size(); ++index) {
            if (index % 3 != 0)
                m_first[index].ink = index % 7 == 1
                                         ? material("battery")
                                         : static_cast<MaterialId>(random.between(common + 1, all));
        }
    }

    /// The state is moved into a new world after each stretch of ticks.
    Hash hash(const StepOptions &options, int ticks, int stretch = INT_MAX) const
    {
        auto world = std::make_unique<World>(m_setup, m_seed, options);
        for (const Paint &paint : m_first)
            world->paint(paint);
        for (int tick = 0; tick < ticks; ++tick) {
            if (tick > 0 && tick % stretch == 0) {
                const State state = world->capture();
                world = std::make_unique<World>(m_setup, m_seed, options);
                world->restore(state);
            }
            if (tick % 150 == 149)
                world->paint(m_later[tick / 150 % m_later.size()]);
            world->step();
        }
        return hashOf(world->capture());
    }

private:
    WorldSetup m_setup;
    Seed m_seed;
    std::vector<Paint> m_first;
    std::vector<Paint> m_later;
};

} // namespace

class DeterminismTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sleepAndRestoringChangeNothing_data() { addSeeds(4); }
    void sleepAndRestoringChangeNothing()
    {
        const Trial trial(randomOfRow());
        const Hash expected = trial.hash({.threads = 1, .sleep = Sleep::Off}, 620);
        QCOMPARE(trial.hash({.threads = 1}, 620), expected);
        QCOMPARE(trial.hash({.threads = 1}, 620, 333), expected);
    }

    void noTickLeavesAnythingUnsaved_data() { addSeeds(6); }
    void noTickLeavesAnythingUnsaved()
    {
        const Trial trial(randomOfRow());
        QCOMPARE(trial.hash({.threads = 1}, 200, 1), trial.hash({.threads = 1}, 200));
    }

    void everyMechanismIsAsSure_data() { addSeeds(6); }
    void everyMechanismIsAsSure()
    {
        Trial trial(randomOfRow());
        trial.useWholeLibrary(randomOfRow().at(1));
        const Hash expected = trial.hash({.threads = 1, .sleep = Sleep::Off}, 120);
        QCOMPARE(trial.hash({.threads = 2}, 120), expected);
        QCOMPARE(trial.hash({.threads = 1, .simd = Simd::Scalar}, 120, 7), expected);
    }

    void anEditAfterRestoringCrumblesAlike()
    {
        World live(worldOf({64, 64}), Seed{1});
        live.paint(block({20, 30, 2, 34}, "brick"));
        advance(live, 10);
        World restored(worldOf({64, 64}), Seed{1});
        restored.restore(live.capture());
        for (World *world : {&live, &restored})
            world->paint(block({20, 32, 2, 2}, "empty"));
        QCOMPARE(countOf(live, "rubble"), 4);
        QCOMPARE(hashOf(restored.capture()), hashOf(live.capture()));
    }

    void threadsChangeNothing_data() { addSeeds(2); }
    void threadsChangeNothing()
    {
        Random random = randomOfRow();
        const Size size{700, 330};
        const std::vector<Paint> paints = jumble(size, random);
        const auto hashWith = [&](int threads) {
            World world(worldOf(size), Seed{1}, {.threads = threads});
            for (const Paint &paint : paints)
                world.paint(paint);
            advance(world, 80);
            return hashOf(world.capture());
        };
        const Hash expected = hashWith(1);
        for (const int threads : {2, 3, 7})
            QCOMPARE(hashWith(threads), expected);
    }

    /// The flow and the wind take several threads only when this much moves.
    void threadsChangeNothingInALakeUnderSmoke()
    {
        const auto hashWith = [](int threads) {
            World world(worldOf({1000, 400}), Seed{1}, {.threads = threads});
            for (const Paint &paint :
                 {block({0, 240, 1000, 160}, "water"), block({0, 200, 400, 40}, "oil"),
                  block({0, 190, 400, 10}, "fire"), block({100, 60, 800, 80}, "smoke")})
                world.paint(paint);
            advance(world, 30);
            return hashOf(world.capture());
        };
        const Hash expected = hashWith(1);
        for (const int threads : {2, 3})
            QCOMPARE(hashWith(threads), expected);
    }

    void vectorWidthChangesNothing_data() { addSeeds(3); }
    void vectorWidthChangesNothing()
    {
        const Trial trial(randomOfRow());
        const Hash expected = trial.hash({.simd = Simd::Scalar}, 160);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QVERIFY2(trial.hash({}, 160) == expected, hwy::TargetName(target));
        }
    }

    void seedChangesTheResult()
    {
        const auto hashWith = [](Seed seed) {
            World world(worldOf({64, 64}), seed);
            world.paint(block({20, 20, 20, 40}, "sand"));
            advance(world, 30);
            return hashOf(world.capture());
        };
        QVERIFY(hashWith(Seed{1}) != hashWith(Seed{2}));
    }

    void capturesMissNoChange_data() { addSeeds(4); }
    void capturesMissNoChange()
    {
        Random random = randomOfRow();
        const Size size{300, 200};
        World often(worldOf(size), Seed{1});
        World once(worldOf(size), Seed{1});
        for (const Paint &paint : jumble(size, random)) {
            for (World *world : {&often, &once})
                world->paint(paint);
        }
        for (int tick = 0; tick < 200; ++tick) {
            often.capture();
            often.step();
            once.step();
        }
        const State state = often.capture();
        QCOMPARE(hashOf(state), hashOf(once.capture()));
        Counts counted = countCells(state.tiles);
        addFlyers(counted, state.flyers);
        if (state.bodies)
            addHiddenCells(counted, *state.bodies);
        QCOMPARE(often.counts(), counted);
    }

    void onlyWhatMovesIsAwake()
    {
        World world(worldOf({1024, 256}), Seed{1});
        world.paint(block({0, 200, 1024, 56}, "sand"));
        advance(world, 5);
        QCOMPARE(world.awakeShare(), 0);
        const State before = world.capture();
        world.paint(block({30, 10, 4, 4}, "sand"));
        world.step();
        QVERIFY(world.awakeShare() > 0 && world.awakeShare() < 0.05);
        QCOMPARE(world.capture().tiles.at({8, 3}), before.tiles.at({8, 3}));
    }
};

SILT_TEST_SUITE(DeterminismTest)
#include "tst_determinism.moc"
