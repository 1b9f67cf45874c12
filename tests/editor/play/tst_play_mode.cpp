#include "editor/shell/start/gallery.h"
#include "tests/studio/player.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QWindow>

using namespace silt;
using namespace silt::test;

class PlayModeTest : public QObject
{
    Q_OBJECT

    using Type = SceneObject::Type;
    using Stage = Game::Stage;

private Q_SLOTS:
    void escapeReturnsToTheUntouchedEditor()
    {
        Player player(levelOf(300));
        player.drag({{200, 20}, {220, 20}});
        player.document().select(Region(Box{{5, 5}, {9, 9}}));
        player.canvas().zoomTo(6);
        auto &dock = player.find<QDockWidget>("layersDock");
        dock.setFloating(true);
        const QByteArray before = savedBytes(player.scene());
        const std::optional<Viewpoint> viewpoint = player.document().viewpoint();

        player.play();
        QCOMPARE(player.screen().geometry(), player.window().rect());
        QCOMPARE(player.window().childAt(player.window().menuBar()->geometry().center()),
                 &player.screen());
        QVERIFY(!dock.isVisible());
        player.press(Qt::CTRL | Qt::Key_Z);
        player.press(Qt::CTRL | Qt::Key_Delete);
        player.keyDown(Qt::Key_D);
        QTRY_VERIFY(player.actor().corner.x > 30);
        player.keyUp(Qt::Key_D);
        player.leave();

        QCOMPARE(savedBytes(player.scene()), before);
        QCOMPARE(player.document().history().index(), 1);
        QCOMPARE(player.document().selection()->area(), 81);
        QCOMPARE(player.document().viewpoint(), viewpoint);
        QVERIFY(dock.isVisible());
        player.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(player.document().history().index(), 0);
    }

    void aSceneWithNothingToPlaySaysSoButPlaysFromThePointer()
    {
        Player player(designOf({200, 100}, {{block({0, 80, 200, 20}, "wall")}}));
        player.play();
        QVERIFY(!player.isPlaying());
        player.moveTo({120, 79});
        player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(player.actor().corner, Point(117, 64));
        player.leave();
        QVERIFY(!player.document().design().setup->isPlayable());
    }

    void tapsWithoutDurationAllCountAndRepeatsDoNot()
    {
        WorldSetup world = CellSetup::of(*levelOf(100).setup).world();
        world.settings.objects.objects[0].tools = {{},
                                                   {PlayerTool::Kind::Spray, "water"},
                                                   {PlayerTool::Kind::Spray, "oil"},
                                                   {PlayerTool::Kind::Throw, "sand"},
                                                   {PlayerTool::Kind::Throw, "salt"}};
        Design design = levelOf(100);
        design.setup = std::make_shared<CellSetup>(world);
        Player player(design);
        player.play();
        for (int tap = 0; tap < 3; ++tap)
            player.press(Qt::Key_Q);
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Q, {}, "q", true);
        QCoreApplication::sendEvent(&player.screen(), &repeat);
        QTRY_COMPARE(player.game().state().chosenTool, 3);
        player.waitTicks(15);
        QCOMPARE(player.game().state().chosenTool, 3);
        QVERIFY(player.screen().view().hud().tools[3].isChosen);
    }

    void aDeathIsRewoundFromTheLosingScreen()
    {
        Player player(levelOf(300, {}, {block({110, 80, 190, 18}, "lava")}));
        player.play();
        player.holdToTheEnd(Qt::Key_Right);
        QCOMPARE(player.find<QLabel>("gameHeading").text(), "You died");
        const Tick death = player.game().state().ending.tick;

        player.press(Qt::Key_Backspace);
        QTRY_COMPARE(player.stage(), Stage::Waiting);
        QVERIFY(player.tick() > 0 && player.tick() < death);
        QVERIFY(player.actor().corner.x < 104);
        // The old run to the right must not be played again.
        player.press(Qt::Key_Down);
        player.waitTicks(death + 10 - player.tick());
        QVERIFY(player.actor().isAlive());
        QCOMPARE(player.game().deaths(), 1);

        const Point place = player.game().trail().deaths().at(0);
        player.leave();
        player.trigger("play.trail");
        const QColor mark = player.screenshot().pixelColor(player.positionOf(place));
        QCOMPARE(mark, QColor(255, 70, 70));
    }

    void timeRunsBackwardWhileTheKeyIsHeld()
    {
        Player player(levelOf(300));
        player.play();
        player.keyDown(Qt::Key_Right);
        player.waitTicks(40);
        player.keyUp(Qt::Key_Right);
        player.keyDown(Qt::Key_Backspace);
        QTRY_COMPARE(player.tick(), 0);
        player.keyUp(Qt::Key_Backspace);
        player.waitTicks(45);
        QVERIFY(player.actor().corner.x < 12);
    }

    void losingTheFocusPausesAndLetsGoOfTheKeys()
    {
        Player player(withLevel(levelOf(600), {.title = "<b>Cave</b>"}));
        player.play();
        player.keyDown(Qt::Key_Right);
        player.waitTicks(10);
        QWidget other;
        other.show();
        QVERIFY(QTest::qWaitForWindowExposed(&other));
        other.activateWindow();
        QTRY_COMPARE(player.stage(), Stage::Paused);
        QCOMPARE(player.find<QLabel>("gameHeading").text(), "<b>Cave</b>");
        QCOMPARE(player.find<QLabel>("gameHeading").textFormat(), Qt::PlainText);
        player.press(Qt::Key_Return);
        player.waitTicks(30);
        QCOMPARE(player.actor().velocity.x, 0);
    }

    void theCameraFollowsWithinTheWorld()
    {
        Player player(withLevel(levelOf(600), {.view = 70}));
        player.play();
        const FlatCamera &camera = player.screen().view().camera();
        QCOMPARE(camera.zoom(), 10);
        QCOMPARE(camera.origin().x(), 0);
        player.keyDown(Qt::Key_Right);
        QTRY_VERIFY(player.actor().corner.x > 150);
        QVERIFY(
            camera.visibleCells().contains(player.actor().corner.x + 20, player.actor().corner.y));
        QVERIFY(camera.worldRect().contains(player.screen().rect()));
    }

    void aLeverPromptsAndASignIsRead()
    {
        SceneObject sign = objectAt(Type::Text, {4, 68});
        sign.text = "Mind the gap";
        Player player(levelOf(200, {objectAt(Type::Lever, {14, 68}), sign}));
        player.play();
        QTRY_COMPARE(player.screen().view().hud().lines, QStringList{"Mind the gap"});
        QCOMPARE(player.screen().view().hud().prompt.value_or(Hud::Prompt()).text, "E: pull");
        player.press(Qt::Key_E);
        QTRY_VERIFY(player.game().state().outputs[0].isOn);
    }

    void aReboundKeyIsRememberedAndLosesItsOldUse()
    {
        {
            Player player(levelOf(200));
            player.expectDialog([&](QDialog &dialog) {
                auto &right = player.find<QPushButton>("playKey.1.0", &dialog);
                right.click();
                QTest::keyClick(&right, Qt::Key_R);
                dialog.reject();
            });
            player.trigger("play.keys");
        }
        Player player(levelOf(200), Studio::Settings::Kept);
        player.play();
        player.keyDown(Qt::Key_Right);
        player.waitTicks(20);
        QCOMPARE(player.actor().corner.x, 10);
        const Tick before = player.tick();
        player.keyDown(Qt::Key_R);
        QVERIFY(player.tick() >= before);
        QTRY_VERIFY(player.actor().corner.x > 20);
    }

    void anOrdinaryRunIsSteeredInOneUndoStep()
    {
        Player player(levelOf(600));
        player.canvas().zoomTo(8);
        player.canvas().centreOn({20, 70});
        const QString toolHint = player.window().workspace().editor().toolHint();
        const auto place = [&] {
            return playerIn(CellSnapshot::of(*player.document().world()))->corner;
        };
        player.press(Qt::Key_Space);
        QTRY_VERIFY(
            std::ranges::any_of(player.window().findChildren<QLabel *>(), [](const QLabel *label) {
                return label->text().startsWith("You steer");
            }));
        player.press(Qt::Key_Z);
        player.press(Qt::Key_E);
        player.keyDown(Qt::Key_Right);
        QTRY_VERIFY(place().x > 120);
        player.keyUp(Qt::Key_Right);
        QVERIFY(player.camera().visibleCells().contains(place().x, place().y));
        QCOMPARE(player.window().workspace().editor().toolHint(), toolHint);
        QCOMPARE(player.document().history().count(), 1);
        player.press(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE(place().x, 10);
    }

    void levelsHaveTheirOwnGroupInTheGallery()
    {
        Gallery gallery({{"a", "Dune", {}, false}, {"b", "Mine", {}, true}});
        gallery.resize(900, 700);
        gallery.show();
        QVERIFY(QTest::qWaitForWindowExposed(&gallery));
        const auto placeOf = [&](const QString &name) {
            return gallery.visualItemRect(gallery.findItems(name, Qt::MatchExactly).first());
        };
        QVERIFY(placeOf("Levels").bottom() < placeOf("Mine").top());
        QVERIFY(placeOf("Mine").bottom() < placeOf("Simulations").top());
        QStringList chosen;
        connect(&gallery, &Gallery::chosen, this,
                [&](const Example &example) { chosen.append(example.id); });
        for (const char *name : {"Levels", "Mine"})
            QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, placeOf(name).center());
        chosen.removeDuplicates();
        QCOMPARE(chosen, QStringList{"b"});
    }
};

SILT_TEST_SUITE(PlayModeTest)
#include "tst_play_mode.moc"
