#include "tests/studio/player.h"
#include "tests/support/suite.h"

#include <QComboBox>

using namespace silt;
using namespace silt::test;

class FirstScreenTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theChosenPlayerIsFramedAsPlayModeShowsIt()
    {
        Player player(withLevel(machineOf({400, 200}, {block({0, 120, 400, 4}, "wall")}, {},
                                          {objectAt(SceneObject::Type::Player, {180, 104})}),
                                {.view = 100}));
        player.play();
        player.waitTicks(2);
        const QRect seen = player.screen().view().camera().visibleCells();
        player.leave();
        const QImage before = player.screenshot();

        auto &objects = player.find<QComboBox>("object.chosen");
        QTest::keyClick(&objects, Qt::Key_Down);
        const QImage after = player.screenshot();
        const auto isMarked = [&](int x, int y) {
            const QRect around(player.positionOf({x - 1, y - 1}),
                               player.positionOf({x + 1, y + 1}));
            return before.copy(around) != after.copy(around);
        };
        for (const int inset : {0, 6}) {
            QCOMPARE(isMarked(seen.left() + inset, seen.top() + 15), inset == 0);
            QCOMPARE(isMarked(seen.right() - inset, seen.top() + 15), inset == 0);
            QCOMPARE(isMarked(seen.right() - 15, seen.top() + inset), inset == 0);
            QCOMPARE(isMarked(seen.center().x(), seen.bottom() - inset), inset == 0);
        }
    }
};

SILT_TEST_SUITE(FirstScreenTest)
#include "tst_first_screen.moc"
