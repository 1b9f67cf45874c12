#include "core/experiment/check.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/studio/player.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>

using namespace silt;
using namespace silt::test;

class KeepingSolutionsTest : public QObject
{
    Q_OBJECT

    static Design shortLevel()
    {
        return levelOf(120, {objectAt(SceneObject::Type::Exit, {70, 56})});
    }

private Q_SLOTS:
    void aWinIsKeptCheckedWatchedAndOpened()
    {
        Player player(shortLevel());
        player.play();
        player.waitTicks(5);
        player.press(Qt::Key_Space);
        player.holdToTheEnd(Qt::Key_Right);
        QCOMPARE(player.find<QLabel>("gameHeading").text(), "Level complete");
        const Ending win = player.game().state().ending;
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        player.leave();

        const std::shared_ptr<const Take> solution = player.document().design().solution;
        QVERIFY(solution && solution->size() <= 4);
        QCOMPARE(lengthOf(*solution), win.tick);
        player.press(QKeySequence::Save);
        const CheckResult result = check(loadScene(player.path("scene.silt"), allKinds()));
        QCOMPARE(result.unmetCount(), 0);
        QCOMPARE(result.entries.back().verdict.tick, win.tick);

        player.trigger("play.watch");
        player.holdToTheEnd(Qt::Key_Left);
        QCOMPARE(player.game().state().ending, win);
        player.leave();

        player.trigger("play.openSolution");
        QCOMPARE(CellSnapshot::of(*player.world()).state.play->ending, win);
        player.trigger("play.forget");
        QVERIFY(!player.document().design().solution);
        player.trigger("edit.undo");
        QCOMPARE(player.document().design().solution, solution);
        QCOMPARE(player.transport(), Transport::Paused);
    }

    void onlyAWinFromTheStartOfThisDesignCanBeKept()
    {
        Player player(shortLevel());
        const QAction &keep = player.find<QAction>("play.keep");
        player.moveTo({55, 79});
        player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Return);
        player.holdToTheEnd(Qt::Key_Right);
        QVERIFY(!player.screen().findChild<QPushButton *>("game.keep"));
        player.leave();
        QVERIFY(!keep.isEnabled());

        player.play();
        player.holdToTheEnd(Qt::Key_Right);
        player.leave();
        QVERIFY(keep.isEnabled());
        player.drag({{40, 20}});
        QVERIFY(!keep.isEnabled());
        player.trigger("edit.undo");
        QVERIFY(keep.isEnabled());
    }

    void theStudioChecksTheSolution()
    {
        Design design = shortLevel();
        for (const Button button : {Button::Right, Button::Left}) {
            design.solution =
                std::make_shared<Take>(Take{{0, 200, std::make_shared<CellEdit>(Input{{button}})}});
            Player player(design);
            const QSignalSpy announced(&player.document(), &Document::announced);
            if (button == Button::Left)
                player.expectMessage("The solution fails");
            player.trigger("play.check");
            QCOMPARE(announced.contains({"The solution still wins."}), button == Button::Right);
        }
    }

    void aFailedCheckSaysWhereThePlayerEndedAndDrawsItsPath()
    {
        Design design = levelOf(120, {objectAt(SceneObject::Type::Exit, {100, 10})},
                                {block({70, 40, 4, 40}, "wall")});
        design.solution = std::make_shared<Take>(
            Take{{0, 200, std::make_shared<CellEdit>(Input{{Button::Right}})}});
        Player player(design);
        const QPoint onTheWay = player.positionOf({40, 72});
        const QColor before = player.screenshot().pixelColor(onTheWay);
        player.expectMessage("the player was at (67, 72) in the end");
        player.trigger("play.check");
        QVERIFY(player.find<QAction>("play.trail").isChecked());
        QVERIFY(player.screenshot().pixelColor(onTheWay) != before);
    }

    void aTrialLeavesAWinThatHasYetToBeKept()
    {
        Player player(shortLevel());
        player.play();
        player.holdToTheEnd(Qt::Key_Right);
        player.leave();
        player.moveTo({55, 79});
        player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Return);
        player.leave();
        QVERIFY(player.find<QAction>("play.keep").isEnabled());
    }

    void aCropMovesTheSolutionWithTheLevel()
    {
        Design design = shortLevel();
        design.solution = std::make_shared<Take>(
            Take{{0, 0, std::make_shared<CellEdit>(Input{{Button::Use}, Point{50, 60}})},
                 {1, 1, std::make_shared<CellEdit>(Move{0, {{5, 0, 9}, {40, 4, 30}}})}});
        Player player(design);
        player.press(Qt::Key_M);
        player.drag({{10, 20}, {100, 85}});
        player.trigger("scene.crop");
        const Take &take = *player.document().design().solution;
        QVERIFY(CellEdit::of(*take.at(0).edit).as<Input>()->aim == Point(40, 40));
        const std::vector<Span> &spans = CellEdit::of(*take.at(1).edit).as<Move>()->spans;
        QCOMPARE(spans.size(), 1);
        QCOMPARE(std::tuple(spans[0].y, spans[0].begin, spans[0].end), std::tuple(20, 0, 20));
    }

    void aChangeOnDiskWaitsUntilThePlayIsOver()
    {
        Player player(shortLevel());
        player.play();
        saveScene({levelOf(140)}, player.path("scene.silt"));
        player.waitTicks(60);
        const auto objectCount = [&] {
            return CellSetup::of(*player.document().design().setup)
                .world()
                .settings.objects.objects.size();
        };
        QCOMPARE(objectCount(), 2);
        player.leave();
        QTRY_COMPARE(objectCount(), 1);
    }

    void compactingJoinsInputsAndCutsAtTheEnd()
    {
        const auto input = [](Buttons buttons) {
            return std::make_shared<CellEdit>(Input{buttons});
        };
        const Take take = compacted({{0, 0, input({})},
                                     {2, 2, input({Button::Right})},
                                     {3, 30, input({Button::Right})},
                                     {8, 8, input({Button::Jump})},
                                     {25, 25, input({Button::Use})}},
                                    20);
        QCOMPARE(take.size(), 3);
        QCOMPARE(std::pair(take[0].first, take[0].last), std::pair(Tick{2}, Tick{7}));
        QCOMPARE(CellEdit::of(*take[1].edit).as<Input>()->buttons,
                 Buttons({Button::Right, Button::Jump}));
        QCOMPARE(take[2].last, 19);
    }
};

SILT_TEST_SUITE(KeepingSolutionsTest)
#include "tst_keeping_solutions.moc"
