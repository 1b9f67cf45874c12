#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "editor/shell/commands/commands.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QSpinBox>
#include <QTabletEvent>

using namespace silt;
using namespace silt::test;

/// Every test runs on the design, and again on a paused run.
class ToolsTest : public QObject
{
    Q_OBJECT

    std::int64_t count(const char *id) { return countOf(*m_studio->world(), id); }
    std::string at(Point place) { return idAt(*m_studio->world(), place); }
    Cell cell(Point place)
    {
        return cellAt(CellSnapshot::of(*m_studio->world()).state.tiles, place);
    }
    std::int64_t selected() { return m_studio->document().selection()->area(); }

    /// Tools read the frame that is on show.
    void use(QKeyCombination key, const std::vector<Point> &way,
             Qt::MouseButton button = Qt::LeftButton)
    {
        QTRY_VERIFY(m_studio->document().world()->hash() == m_studio->world()->hash());
        m_studio->press(key);
        m_studio->drag(way, button);
    }

    void command(const QKeySequence &keys)
    {
        QTRY_VERIFY(m_studio->document().world()->hash() == m_studio->world()->hash());
        m_studio->press(keys);
    }

    /// An L of wood, 20 wide and 10 high, selected by its box.
    void selectAnL()
    {
        m_studio->choose("wood");
        use(Qt::Key_U, {{10, 10}, {11, 19}});
        m_studio->drag({{10, 18}, {29, 19}});
        use(Qt::Key_M, {{10, 10}, {29, 19}});
    }

    std::unique_ptr<Studio> m_studio;

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isLive");
        QTest::newRow("design") << false;
        QTest::newRow("run") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(const bool, isLive);
        m_studio = std::make_unique<Studio>();
        m_studio->open(designOf({120, 80}, {{}}));
        m_studio->choose("wall");
        if (isLive)
            m_studio->document().run().step();
    }

    /// Whatever the tools did has to survive a save, and replay from the take.
    void cleanup()
    {
        Scene scene = m_studio->scene();
        const Hash expected = scene.world()->hash();
        const Tick tick = scene.world()->tick();
        if (scene.run)
            scene.run->state.reset();
        saveScene(scene, m_studio->path("again.silt"));
        Timeline again(loadScene(m_studio->path("again.silt"), allKinds()));
        m_studio.reset();
        again.seek(tick);
        QCOMPARE(again.world().snapshot()->hash(), expected);
    }

    void shapesAreFilledOrOutlinedAndShiftEvensThem()
    {
        use(Qt::Key_U, {{10, 10}, {29, 19}});
        QCOMPARE(count("wall"), 200);
        QVERIFY(m_studio->document().history().undoText().startsWith("Rectangle · Wall"));
        m_studio->press(Qt::Key_F);
        m_studio->find<QSpinBox>("brushSize").setValue(1);
        m_studio->holdKeys(Qt::ShiftModifier);
        m_studio->drag({{40, 10}, {59, 14}});
        QCOMPARE(count("wall"), 200 + 76);
        use(Qt::Key_L, {{10, 70}, {49, 73}});
        QCOMPARE(at({49, 70}), "wall");
        use(Qt::Key_O, {{70, 10}, {110, 20}});
        m_studio->holdKeys({});
        m_studio->choose("wood");
        use(Qt::Key_G, {{90, 30}});
        QVERIFY(count("wood") > 1100 && count("wood") < 1300);
        QVERIFY(m_studio->find<QLabel>("hint").text().startsWith("Fills"));
    }

    void aPolygonEndsOnItsFirstCornerOrWithEnter()
    {
        m_studio->press(Qt::Key_P);
        for (const Point corner : {Point{10, 10}, {50, 10}, {10, 50}, {11, 10}})
            m_studio->drag({corner});
        QCOMPARE(count("wall"), 41 * 42 / 2);
        for (const Point corner : {Point{70, 10}, {90, 10}, {100, 70}, {90, 30}})
            m_studio->drag({corner});
        m_studio->press(Qt::Key_Backspace);
        m_studio->press(Qt::Key_Return);
        QCOMPARE(at({88, 30}), "wall");
        QCOMPARE(m_studio->document().history().count(), 2);
    }

    void escapeCancelsADrag()
    {
        for (const Qt::Key tool : {Qt::Key_B, Qt::Key_U}) {
            m_studio->press(tool);
            m_studio->pressAt({10, 10});
            m_studio->moveTo({40, 40});
            m_studio->press(Qt::Key_Escape);
            m_studio->moveTo({60, 40});
            m_studio->releaseAt({60, 40});
            QCOMPARE(count("wall"), 0);
            QCOMPARE(m_studio->document().history().count(), 0);
        }
    }

    void brushSprayAndEraser()
    {
        use(Qt::Key_B, {{10, 10}});
        m_studio->holdKeys(Qt::ShiftModifier);
        m_studio->drag({{100, 50}});
        m_studio->holdKeys({});
        QCOMPARE(at({55, 30}), "wall");
        use(Qt::Key_E, {{10, 10}, {100, 50}});
        QCOMPARE(count("wall"), 0);
        use(Qt::Key_S, {{10, 70}, {110, 70}});
        QVERIFY(count("wall") > 5 && count("wall") < 100);
    }

    void penPressureSetsTheSize()
    {
        const QPointF place = m_studio->canvas().rect().center();
        QTabletEvent touch(QEvent::TabletPress, QPointingDevice::primaryPointingDevice(), place,
                           place, 0.33, 0, 0, 0, 0, 0, {}, Qt::LeftButton, Qt::LeftButton);
        QCoreApplication::sendEvent(&m_studio->canvas(), &touch);
        use(Qt::Key_B, {{10, 10}});
        QCOMPARE(count("wall"), 5);
    }

    void mirrorsAndSnapping()
    {
        m_studio->press(Qt::Key_X);
        m_studio->press(Qt::Key_Y);
        m_studio->press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        use(Qt::Key_U, {{20, 20}, {35, 22}});
        QCOMPARE(count("wall"), 4 * 32 * 16);
        QCOMPARE(at({16, 16}), "wall");
        QCOMPARE(at({103, 63}), "wall");
    }

    void aFloodFillIsMirrored()
    {
        use(Qt::Key_U, {{30, 0}, {89, 79}});
        m_studio->press(Qt::Key_X);
        m_studio->choose("wood");
        use(Qt::Key_G, {{5, 5}});
        QCOMPARE(count("wood"), 2 * 30 * 80);
    }

    void fansTurnWithTheirSelection()
    {
        const auto blowing = [&] {
            const WorldSetup &setup = CellSetup::of(*m_studio->document().design().setup).world();
            return (*setup.materials)[cell({15, 15}).material].blows.value().toward;
        };
        m_studio->choose("fan");
        use(Qt::Key_U, {{10, 10}, {19, 19}});
        use(Qt::Key_M, {{10, 10}, {19, 19}});
        command(Qt::SHIFT | Qt::Key_H);
        QCOMPARE(at({15, 15}), "fan-left");
        for (const Direction expected : {Direction::Up, Direction::Right, Direction::Down}) {
            const int steps = m_studio->document().history().index();
            command(Qt::CTRL | Qt::Key_R);
            QCOMPARE(m_studio->document().history().index(), steps + 1);
            QCOMPARE(blowing(), expected);
        }
        command(Qt::CTRL | Qt::Key_R);
        QCOMPARE(at({15, 15}), "fan-left");
    }

    void replacePickAndText()
    {
        use(Qt::Key_B, {{10, 10}});
        m_studio->drag({{50, 10}});
        m_studio->choose("wood");
        use(Qt::SHIFT | Qt::Key_G, {{10, 10}});
        QCOMPARE(count("wood"), 122);
        m_studio->choose("brick");
        use(Qt::Key_T, {{10, 40}});
        QVERIFY(count("brick") > 150);
        use(Qt::Key_I, {{50, 10}});
        QCOMPARE(CellSetup::materialOf(m_studio->document().currentSubstance()), material("wood"));
        QVERIFY(m_studio->find<QAction>("tool.text").isChecked());
        m_studio->drag({{110, 5}}, Qt::MiddleButton);
        QCOMPARE(m_studio->document().currentSubstance(), SubstanceId{0});
    }

    void tintColoursWithoutChanging()
    {
        use(Qt::Key_U, {{10, 10}, {29, 19}});
        use(Qt::Key_N, {{10, 10}});
        QVERIFY(cell({10, 10}).isTinted() && !cell({25, 15}).isTinted());
        QCOMPARE(count("wall"), 200);
        m_studio->drag({{10, 10}}, Qt::RightButton);
        QVERIFY(!cell({10, 10}).isTinted());
        m_studio->trigger("brush.rainbow");
        use(Qt::Key_B, {{10, 50}, {110, 50}});
        QVERIFY(cell({10, 50}).isTinted() && cell({10, 50}).tint != cell({110, 50}).tint);
    }

    void selectionsCombineAndConfine()
    {
        use(Qt::Key_M, {{10, 10}, {29, 19}});
        m_studio->holdKeys(Qt::ShiftModifier);
        m_studio->drag({{50, 10}, {59, 19}});
        m_studio->holdKeys({});
        m_studio->drag({{0, 0}, {14, 40}}, Qt::RightButton);
        QCOMPARE(selected(), 250);
        use(Qt::Key_U, {{0, 0}, {119, 79}});
        QCOMPARE(count("wall"), 250);
        m_studio->press(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
        QCOMPARE(selected(), 120 * 80 - 250);
        use(Qt::Key_A, {{55, 15}});
        QCOMPARE(selected(), 100);
        use(Qt::SHIFT | Qt::Key_A, {{55, 15}});
        QCOMPARE(selected(), 250);
        use(Qt::Key_Q, {{10, 10}, {50, 10}, {10, 50}});
        QCOMPARE(selected(), 41 * 42 / 2);
        m_studio->press(Qt::Key_Escape);
        QCOMPARE(selected(), 0);
    }

    void aSelectionMovesFlipsTurnsAndScales()
    {
        selectAnL();
        use(Qt::Key_V, {{15, 15}, {55, 35}});
        QCOMPARE(at({10, 10}), "empty");
        QCOMPARE(at({50, 30}), "wood");
        command(Qt::SHIFT | Qt::Key_H);
        QCOMPARE(at({50, 30}), "empty");
        QCOMPARE(at({69, 30}), "wood");
        command(Qt::CTRL | Qt::Key_R);
        QVERIFY(m_studio->document().selection()->bounds() == (Box{{55, 25}, {10, 20}}));
        QCOMPARE(at({64, 44}), "wood");
        QCOMPARE(at({55, 25}), "wood");
        QCOMPARE(count("wood"), 56);
        m_studio->expectDialog([](QDialog &dialog) { dialog.accept(); });
        command(Qt::Key_F5);
        m_studio->trigger("select.scale");
        QCOMPARE(count("wood"), 4 * 56);
        m_studio->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(count("wood"), 56);
    }

    void movedCellsFloatOverTheDesign()
    {
        m_studio->document().run().stop();
        use(Qt::Key_U, {{50, 30}, {79, 49}});
        selectAnL();
        use(Qt::Key_V, {{15, 15}, {55, 35}});
        QCOMPARE(count("wall"), 600 - 56);
        command(Qt::SHIFT | Qt::Key_H);
        m_studio->drag({{55, 35}, {115, 35}});
        QCOMPARE(count("wall"), 600);
        QCOMPARE(count("wood"), 20);
        m_studio->drag({{115, 35}, {55, 35}});
        m_studio->press(Qt::Key_Right);
        m_studio->press(Qt::Key_Down);
        QCOMPARE(count("wood"), 56);
        QCOMPARE(at({70, 31}), "wood");
        m_studio->press(Qt::Key_Delete);
        QCOMPARE(count("wall"), 600);
        QCOMPARE(count("wood"), 0);
    }

    void movingWhatIsFallingMakesNoMoreOfIt()
    {
        m_studio->choose("sand");
        use(Qt::Key_U, {{10, 0}, {29, 39}});
        use(Qt::Key_M, {{10, 0}, {29, 39}});
        command(Qt::Key_V);
        m_studio->document().run().play();
        m_studio->pressAt({15, 30});
        m_studio->moveTo({85, 30});
        QTest::qWait(400);
        m_studio->releaseAt({85, 30});
        QCOMPARE(m_studio->transport(), Transport::Playing);
        m_studio->document().run().pause();
        QCOMPARE(count("sand"), 800);
    }

    void cellsAndPicturesPaste()
    {
        selectAnL();
        command(Qt::CTRL | Qt::Key_X);
        QCOMPARE(count("wood"), 0);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(20, 10));
        use(Qt::CTRL | Qt::Key_V, {{60, 40}});
        m_studio->drag({{118, 40}});
        QCOMPARE(at({50, 35}), "wood");
        QCOMPARE(count("wood"), 56 + 40);

        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(0xe3c07b);
        QGuiApplication::clipboard()->setImage(picture);
        use(Qt::CTRL | Qt::Key_V, {{20, 60}});
        QCOMPARE(count("sand"), 16);
    }

    void aStampBringsItsMaterialsToAnotherScene()
    {
        const auto name = [](const QString &text) {
            return [=](QDialog &dialog) {
                dynamic_cast<QInputDialog &>(dialog).setTextValue(text);
                dialog.accept();
            };
        };
        const QString stamp = m_studio->transport() == Transport::Stopped ? "../one" : "../two";
        m_studio->expectDialog(name("Teak"));
        m_studio->trigger("material.duplicate");
        m_studio->trigger("show.materialDock");
        use(Qt::Key_U, {{10, 10}, {19, 19}});
        command(Qt::CTRL | Qt::Key_A);
        m_studio->expectDialog(name(stamp));
        m_studio->press(Qt::CTRL | Qt::Key_T);
        while (m_studio->document().history().canUndo())
            m_studio->trigger("edit.undo");

        auto &list = m_studio->find<QListWidget>("stampList");
        QListWidgetItem *item = list.findItems(stamp, Qt::MatchExactly).value(0);
        QVERIFY(item && !item->icon().isNull());
        m_studio->find<QLineEdit>("stampSearch").setText("nothing");
        QVERIFY(item->isHidden());
        m_studio->find<QLineEdit>("stampSearch").setText(stamp);
        m_studio->click(*list.viewport(), list.visualItemRect(item).center());
        m_studio->drag({{60, 40}});
        QCOMPARE(count("teak"), 100);
        list.setFocus();
        m_studio->expectMessage("for good", QMessageBox::Yes);
        m_studio->press(Qt::Key_Delete);
        QVERIFY(list.findItems(stamp, Qt::MatchExactly).isEmpty());
    }

    void holdingSpacePansAndTappingItPlays()
    {
        QWindow *window = m_studio->window().windowHandle();
        const QPoint origin = m_studio->camera().origin();
        const Transport before = m_studio->transport();
        m_studio->canvas().setFocus();
        QTest::keyPress(window, Qt::Key_Space);
        m_studio->pressAt({40, 40});
        m_studio->moveTo({50, 40});
        m_studio->releaseAt({40, 40});
        QTest::keyRelease(window, Qt::Key_Space);
        QVERIFY(m_studio->camera().origin().x() > origin.x());
        QCOMPARE(m_studio->transport(), before);
        QCOMPARE(count("wall"), 0);
        m_studio->press(Qt::Key_Space);
        QCOMPARE(m_studio->transport(), Transport::Playing);
    }

    void commandsCanBeFoundAndRebound()
    {
        QSet<QKeySequence> keys;
        const std::vector<Command> commands = commandsIn(*m_studio->window().menuBar());
        for (const QAction *action : m_studio->window().findChildren<QAction *>()) {
            if (action->objectName().contains(QRegularExpression("^(terrain|clouds)\\.")))
                continue;
            if (action->objectName().contains('.'))
                QVERIFY2(std::ranges::count(commands, action, &Command::action) == 1,
                         qPrintable(action->objectName()));
            for (const QKeySequence &key : action->shortcuts())
                QVERIFY2(!std::exchange(keys, keys + QSet{key}).contains(key),
                         qPrintable(key.toString()));
        }
        m_studio->expectDialog([this](QDialog &dialog) {
            QTest::keyClicks(&m_studio->find<QLineEdit>("commandSearch", &dialog), "tools ellip");
            QTest::keyClick(&m_studio->find<QLineEdit>("commandSearch", &dialog), Qt::Key_Return);
        });
        m_studio->press(Qt::CTRL | Qt::Key_K);
        QVERIFY(m_studio->find<QAction>("tool.ellipse").isChecked());

        m_studio->expectDialog([this](QDialog &dialog) {
            m_studio->find<QLineEdit>("keySearch", &dialog).setText("lasso");
            QTest::keyClick(&m_studio->find<QLineEdit>("newKey", &dialog), Qt::Key_L);
            dialog.reject();
        });
        m_studio->trigger("edit.keys");
        m_studio.reset();
        m_studio = std::make_unique<Studio>(Graphics::Painter, Studio::Settings::Kept);
        m_studio->press(Qt::Key_L);
        QVERIFY(m_studio->find<QAction>("tool.lasso").isChecked());
        QVERIFY(m_studio->find<QAction>("tool.line").shortcut().isEmpty());
    }
};

SILT_TEST_SUITE(ToolsTest)
#include "tst_tools.moc"
