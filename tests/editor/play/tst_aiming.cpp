#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/studio/player.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

class AimingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSolutionWithAnAimFarOutsideTheWorldOpensAgain()
    {
        Player player(levelOf(120, {objectAt(SceneObject::Type::Exit, {70, 56})}));
        player.play();
        QWindow *window = player.window().windowHandle();
        const QPoint far(1'000'000, -1'000'000);
        QTest::mousePress(window, Qt::LeftButton, {}, player.pixelInGame({40, 40}));
        QTest::mouseMove(window, far);
        player.waitTicks(10);
        QTest::mouseRelease(window, Qt::LeftButton, {}, far);
        player.holdToTheEnd(Qt::Key_Right);
        player.leave();
        player.trigger("play.keep");
        player.press(QKeySequence::Save);
        QTRY_VERIFY(!player.document().isModified());

        const Scene scene = loadScene(player.path("scene.silt"), allKinds());
        QVERIFY(scene.design.solution);
        QVERIFY(std::ranges::any_of(*scene.design.solution, [](const TimedEdit &timed) {
            return CellEdit::of(*timed.edit).as<Input>()->aim == Point(maxSide, -maxSide);
        }));
    }
};

SILT_TEST_SUITE(AimingTest)
#include "tst_aiming.moc"
