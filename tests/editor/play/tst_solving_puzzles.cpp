#include "core/experiment/check.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/studio/player.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QPushButton>

using namespace silt;
using namespace silt::test;

class SolvingPuzzlesTest : public QObject
{
    Q_OBJECT

    using Stage = Game::Stage;

    /// It is solved by at least 100 cells of sand, of which 120 may be painted in a region.
    static Design sandPuzzle(Puzzle::When when)
    {
        SceneObject region = objectAt(SceneObject::Type::Region, {20, 20});
        region.box.size = {50, 30};
        Design design =
            machineOf({160, 100}, {}, {}, {objectAt(SceneObject::Type::Lever, {120, 60}), region});
        design.study = std::make_shared<Study>(
            Study{.goals = {{.subject = Goal::Subject::Material,
                             .material = "sand",
                             .atLeast = 100,
                             .last = when == Puzzle::When::Before ? 40 : 6000}}});
        return withLevel(design,
                         {.puzzle = Puzzle{.when = when,
                                           .allowances = {{.material = "sand", .amount = 120},
                                                          {.material = "wall", .amount = 50}}}});
    }

private Q_SLOTS:
    void strokesKeepToTheirLimitsAndUndo()
    {
        Player player(sandPuzzle(Puzzle::When::Before));
        player.play();
        player.press(Qt::Key_BracketLeft);
        const auto count = [&](std::string_view id) { return countOf(player.game().world(), id); };
        player.stroke({{100, 10}, {140, 10}});
        QVERIFY(!player.game().canUndo());
        player.stroke({{5, 30}, {150, 30}});
        QTRY_COMPARE(count("sand"), 100);
        QCOMPARE(player.find<QPushButton>("puzzle.allowance1").text(), "Sand  20");
        player.press(Qt::Key_2);
        player.stroke({{5, 40}, {150, 40}});
        QTRY_COMPARE(count("wall"), 50);
        player.press(QKeySequence::Undo);
        QTRY_COMPARE(count("wall"), 0);
        QCOMPARE(count("sand"), 100);
        QCOMPARE(player.tick(), 0);

        player.click(player.find<QPushButton>("puzzle.start"));
        player.stroke({{5, 40}, {150, 40}});
        QTRY_COMPARE(player.stage(), Stage::Over);
        QCOMPARE(count("wall"), 0);
        player.click(player.find<QPushButton>("game.keep"));
        player.leave();
        player.press(QKeySequence::Save);
        QCOMPARE(check(loadScene(player.path("scene.silt"), allKinds())).unmetCount(), 0);
    }

    void aLossGoesBackToTheStrokesThatWereMade()
    {
        Player player(sandPuzzle(Puzzle::When::Before));
        player.play();
        player.press(Qt::Key_BracketLeft);
        const auto hud = [&] { return player.screen().view().hud(); };
        QCOMPARE(hud().introduction, 1);
        player.stroke({{5, 30}, {45, 30}});
        QTRY_COMPARE(hud().objectives.at(0).progress, "52 / 100 · 0:01 left");
        QCOMPARE(hud().introduction, 0);
        player.press(Qt::Key_Return);
        QTRY_COMPARE(player.stage(), Stage::Over);
        QCOMPARE(player.screen().view().hud().objectives.at(0).outcome, Verdict::Outcome::Failed);
        QVERIFY(player.find<QLabel>("gameText").text().startsWith("Not met: "));
        player.waitTicks(20);
        player.click(player.find<QPushButton>("game.rewind"));
        QTRY_COMPARE(player.stage(), Stage::Waiting);
        QCOMPARE(player.tick(), 0);
        player.stroke({{45, 30}, {150, 30}});
        player.press(Qt::Key_Return);
        QTRY_COMPARE(player.game().state().ending.result, Ending::Result::Won);
    }

    void aHeldBrushPoursUntilItIsLetGo()
    {
        Player player(sandPuzzle(Puzzle::When::During));
        player.play();
        player.waitTicks(3);
        QWindow *window = player.window().windowHandle();
        const QPoint spot = player.pixelInGame({40, 30});
        QTest::mousePress(window, Qt::LeftButton, {}, spot);
        QTRY_VERIFY(player.game().state().spent[0] > 30);
        QTest::mouseRelease(window, Qt::LeftButton, {}, spot);
        player.waitTicks(10);
        const int spent = player.game().state().spent[0];
        player.waitTicks(30);
        QCOMPARE(player.game().state().spent[0], spent);
        player.press(QKeySequence::Undo);
        QTRY_COMPARE(player.game().state().spent[0], 0);
    }

    void whileItRunsLeversAreClickedAndRewoundStrokesAreGone()
    {
        Player player(sandPuzzle(Puzzle::When::During));
        player.play();
        player.press(Qt::Key_BracketLeft);
        player.waitTicks(3);
        player.stroke({{125, 65}});
        QTRY_VERIFY(player.game().state().outputs[0].isOn);
        player.stroke({{5, 30}, {150, 30}});
        QTRY_COMPARE(player.game().state().spent[0], 100);
        player.keyDown(Qt::Key_Backspace);
        QTRY_COMPARE(player.tick(), 0);
        player.keyUp(Qt::Key_Backspace);
        player.waitTicks(60);
        QCOMPARE(player.game().state().spent[0], 0);
        QVERIFY(!player.game().canUndo());
    }
};

SILT_TEST_SUITE(SolvingPuzzlesTest)
#include "tst_solving_puzzles.moc"
