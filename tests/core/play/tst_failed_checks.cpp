#include "core/experiment/check.h"
#include "tests/core/play/playground.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

class FailedChecksTest : public QObject
{
    Q_OBJECT

    /// Its solution walks into a pit of lava.
    static Design pitWith(const QByteArray &items)
    {
        Design design = Playground::designWith(
            Playground::playerAt(20) + ", {'type': 'exit', 'name': 'E', 'box': [250, 80, 12, 20]}"
                + items,
            {block({80, 100, 60, 20}, "lava")});
        design.solution = std::make_shared<Take>(
            Take{{0, 90, std::make_shared<CellEdit>(Input{{Button::Right}})}});
        return design;
    }

    static QString deathIn(const Design &design)
    {
        Playground ground(design);
        ground.holdUntil({Button::Right}, 90, [&] { return !ground.actor().isAlive(); });
        const Point middle = ground.actor().boxIn(ground.world.setup().settings.objects).centre();
        return QString("the player died at (%1, %2) at tick %3")
            .arg(middle.x)
            .arg(middle.y)
            .arg(ground.world.tick());
    }

private Q_SLOTS:
    void aLossSaysWhereAndWhenThePlayerDied()
    {
        const Design design = pitWith({});
        const CheckResult::Entry entry = check({design}).entries.at(0);
        QCOMPARE(entry.detail,
                 QString("lost at tick %1; ").arg(entry.verdict.tick) + deathIn(design));
    }

    void aPlayOfYearsIsRefused()
    {
        Design design = pitWith({});
        design.solution =
            std::make_shared<Take>(Take{{lastTick, lastTick, std::make_shared<CellEdit>(Input())}});
        SILT_VERIFY_FAILS(check({design}), "longer than the 4 hours");
        QCOMPARE(check({design}, 5).ticks, 5);
    }

    void aDeathIsNamedAlthoughACheckpointUndoesIt()
    {
        const Design design =
            pitWith(", {'type': 'checkpoint', 'name': 'F', 'box': [30, 78, 12, 22]}");
        QCOMPARE(check({design}, 301).entries.at(0).detail,
                 "not decided by tick 301; " + deathIn(design)
                     + "; the player was at (36, 92) in the end");
    }
};

SILT_TEST_SUITE(FailedChecksTest)
#include "tst_failed_checks.moc"
