#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>

using namespace silt;
using namespace silt::test;

namespace {

/// Brings a row of a form into view, as a user would by its tab and the scroll bar.
template<typename Field>
Field &reveal(Studio &studio, const QString &id)
{
    auto &field = studio.find<Field>(id);
    for (QWidget *parent = &field; parent; parent = parent->parentWidget()) {
        if (parent->inherits("QDockWidget"))
            parent->raise();
        if (auto *scroll = qobject_cast<QScrollArea *>(parent)) {
            studio.find<QTabWidget>("materialTabs").setCurrentWidget(scroll);
            QCoreApplication::processEvents();
            scroll->ensureWidgetVisible(&field);
        }
    }
    QCoreApplication::processEvents();
    return field;
}

void enter(Studio &studio, const QString &id, const QString &text)
{
    auto &field = reveal<QWidget>(studio, id);
    QVERIFY2(field.isVisible(), qPrintable(id));
    studio.click(field);
    studio.press(QKeySequence::SelectAll);
    QTest::keyClicks(&field, text);
    studio.press(Qt::Key_Return);
}

void pick(Studio &studio, const QString &id, const QString &text)
{
    auto &list = reveal<QComboBox>(studio, id);
    QVERIFY2(list.isVisible(), qPrintable(id));
    list.showPopup();
    list.view()->setCurrentIndex(list.model()->index(list.findText(text), 0));
    QTest::keyClick(list.view(), Qt::Key_Return);
    QCOMPARE(list.currentText(), text);
}

void addMaterial(Studio &studio, const QString &action, const QString &name)
{
    studio.expectDialog([=](QDialog &dialog) {
        dynamic_cast<QInputDialog &>(dialog).setTextValue(name);
        dialog.accept();
    });
    studio.trigger(action);
}

void step(Studio &studio, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        studio.document().run().step();
}

const WorldSetup &setupOf(const Studio &studio)
{
    return CellSetup::of(*studio.document().design().setup).world();
}

Celsius temperatureAt(Studio &studio, Point place)
{
    const SnapshotPointer world = studio.world();
    const CellSnapshot &cells = CellSnapshot::of(*world);
    return cells.setup.settings.temperatureOf(cellAt(cells.state.tiles, place).warmth());
}

} // namespace

class ExperimentsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aMaterialChangesWhileItRunsAndUndoes()
    {
        Studio studio;
        studio.open(designOf({100, 60}, {{block({45, 20, 10, 40}, "clay")}}));
        studio.choose("clay");
        studio.press(Qt::CTRL | Qt::Key_E);
        step(studio, 30);
        const Hash standing = studio.world()->hash();
        enter(studio, "material.repose", "40");
        enter(studio, "material.repose", "30");
        QCOMPARE(studio.document().history().count(), 1);
        step(studio, 200);
        QCOMPARE(studio.world()->tick(), 230);
        QCOMPARE(idAt(*studio.world(), {50, 25}), "empty");

        studio.press(Qt::CTRL | Qt::Key_S);
        Scene saved = loadScene(studio.path("scene.silt"), allKinds());
        const Hash expected = std::exchange(saved.run.value().state, nullptr)->hash();
        Timeline replay(saved);
        replay.seek(230);
        QCOMPARE(replay.world().snapshot()->hash(), expected);

        studio.document().run().stop();
        QCOMPARE((*setupOf(studio).materials)[material("clay")].repose, 30);
        QVERIFY(!studio.find<QWidget>("leftoverBar").isVisible());
        studio.trigger("edit.undo");
        studio.trigger("edit.undo");
        QCOMPARE(studio.find<QDoubleSpinBox>("material.repose").value(), 90);
        QCOMPARE(studio.world()->hash(), standing);
        studio.trigger("edit.redo");
        step(studio, 200);
        QCOMPARE(studio.world()->hash(), expected);
    }

    void aNewMaterialGetsAColourAStateChangeAndAReaction()
    {
        Studio studio;
        studio.open(designOf({100, 60}, {{block({0, 50, 100, 10}, "water")}}));
        studio.choose("sand");
        step(studio, 5);
        addMaterial(studio, "material.inherit", "<b>Fizz");
        QVERIFY(studio.find<QToolButton>("swatch.b-fizz").isChecked());
        QCOMPARE(studio.find<QLabel>("materialTitle").text(),
                 "<b>Fizz (b-fizz), inheriting from Sand");
        studio.expectDialog([](QDialog &dialog) {
            dynamic_cast<QColorDialog &>(dialog).setCurrentColor(Qt::magenta);
            dialog.accept();
        });
        studio.click(
            studio.find<QToolButton>("colour0", &reveal<QWidget>(studio, "material.colours")));
        studio.click(reveal<QCheckBox>(studio, "material.cold"), QPoint(8, 8));
        pick(studio, "material.cold.into", "Glass");
        studio.click(reveal<QPushButton>(studio, "addReaction"));
        pick(studio, "reaction.second", "Water");
        pick(studio, "reaction.firstGives", "Methane");
        QCOMPARE(studio.find<QListWidget>("reactions").currentItem()->text(),
                 "<b>Fizz + Water → Methane + Water");

        const Material fizz = setupOf(studio).materials->materials().back();
        QCOMPARE(fizz.colours.front(), (Rgb{255, 0, 255}));
        QCOMPARE(fizz.whenCold.value().into, material("glass"));
        studio.drag({{50, 30}});
        step(studio, 200);

        QVERIFY(countOf(*studio.world(), "methane") > 30);
        while (studio.document().history().canUndo())
            studio.trigger("edit.undo");
        QVERIFY(!studio.window().findChild<QToolButton *>("swatch.b-fizz"));
        QCOMPARE(studio.world()->tick(), 5);
    }

    void aChangeOfPhaseGivesAFittingDensity()
    {
        Studio studio;
        studio.choose("wall");
        studio.trigger("material.edit");
        const auto &density = reveal<QDoubleSpinBox>(studio, "material.density");
        QCOMPARE(density.value(), 0);
        enter(studio, "material.friction", "0.2");
        QCOMPARE((*setupOf(studio).materials)[material("wall")].friction, 0.2);
        for (const auto &[phase, expected] : {std::pair("Liquid", 1000.0),
                                              {"Powder", 1000.0},
                                              {"Gas", 1.2},
                                              {"Fixed solid", 2650.0}}) {
            pick(studio, "material.phase", phase);
            QCOMPARE(density.value(), expected);
        }
        enter(studio, "material.density", "0");
        QVERIFY((*setupOf(studio).materials)[material("wall")].isAnchor());
    }

    void savingAndUndoReachAFieldThatIsBeingTypedIn()
    {
        Studio studio;
        studio.open(designOf({100, 60}, {{}}));
        studio.trigger("material.edit");
        auto &repose = reveal<QDoubleSpinBox>(studio, "material.repose");
        studio.click(repose);
        studio.press(QKeySequence::SelectAll);
        QTest::keyClicks(&repose, "45");
        studio.press(Qt::CTRL | Qt::Key_S);
        const Scene saved = loadScene(studio.path("scene.silt"), allKinds());
        QCOMPARE(CellSetup::of(*saved.design.setup).materials()[material("sand")].repose, 45);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(repose.value(), 34);
    }

    void anHeirCannotChangeItsParentsReactions()
    {
        Studio studio;
        studio.choose("water");
        studio.find<QLineEdit>("paletteSearch").setText("oil");
        addMaterial(studio, "material.inherit", "Tea");
        QVERIFY(studio.find<QToolButton>("swatch.tea").isChecked());
        QVERIFY(
            studio.find<QListWidget>("reactions").currentItem()->text().endsWith("(inherited)"));
        QVERIFY(!studio.find<QPushButton>("removeReaction").isEnabled());
        QVERIFY(!studio.find<QComboBox>("reaction.first").isEnabled());
        enter(studio, "paletteSearch", "oil");
        QVERIFY(studio.find<QToolButton>("swatch.oil").isChecked());
    }

    void propertiesThatClashAreRefusedWithTheCause()
    {
        Studio studio;
        studio.trigger("material.edit");
        studio.choose("water");
        enter(studio, "material.cold.at", "150");
        QVERIFY(studio.find<QLabel>("materialProblem").isVisible());
        QVERIFY(studio.find<QLabel>("materialProblem").text().contains("lower temperature"));
        QCOMPARE(studio.find<QDoubleSpinBox>("material.cold.at").value(), 0);
        QVERIFY(!studio.document().isModified());
    }

    void removingAMaterialLeavesTheOthersWhereTheyAre()
    {
        Studio studio;
        studio.open(designOf({100, 60},
                             {{block({0, 0, 10, 10}, "wood"), block({10, 0, 10, 10}, "drain")}}));
        studio.choose("wood");
        studio.trigger("material.remove");
        QCOMPARE(idAt(*studio.world(), {5, 5}), "empty");
        QCOMPARE(idAt(*studio.world(), {15, 5}), "drain");
        studio.trigger("edit.undo");
        QCOMPARE(idAt(*studio.world(), {5, 5}), "wood");
    }

    void choosingAFurtherMaterialIsNoEditUntilItIsUsed()
    {
        Studio studio;
        studio.open(designOf({100, 60}, {{}}));
        studio.drag({{20, 30}});
        studio.trigger("edit.undo");
        studio.find<QLineEdit>("paletteSearch").setText("gold");
        studio.choose("gold");
        QVERIFY(studio.document().history().canRedo() && !studio.document().isModified());
        studio.trigger("edit.redo");
        studio.drag({{50, 30}});
        QCOMPARE(idAt(*studio.world(), {20, 30}), "sand");
        QCOMPARE(idAt(*studio.world(), {50, 30}), "gold");
    }

    void aCutWireOfTheLogicCircuitStaysInPlace()
    {
        Studio studio;
        studio.open(
            loadScene(SILT_SOURCE_DIR "/resources/examples/logic-circuit", allKinds()).design);
        step(studio, 1);
        QCOMPARE(idAt(*studio.world(), {330, 40}), "copper");
        studio.press(Qt::Key_E);
        studio.drag({{300, 30}, {300, 50}});
        step(studio, 30);
        QCOMPARE(idAt(*studio.world(), {300, 40}), "empty");
        QCOMPARE(idAt(*studio.world(), {330, 40}), "copper");
    }

    void eachDuplicateIsOfferedAFreeName()
    {
        Studio studio;
        for (const char *name : {"Salt 2", "Salt 3"}) {
            studio.choose("salt");
            studio.expectDialog([&](QDialog &dialog) {
                QCOMPARE(dialog.findChild<QLineEdit *>()->text(), name);
                dialog.accept();
            });
            studio.trigger("material.duplicate");
        }
    }

    void aLibraryGoesFromSceneToScene()
    {
        Studio studio;
        studio.choose("salt");
        addMaterial(studio, "material.duplicate", "Candy");
        studio.expectFileDialog(studio.path("sweets.json"));
        studio.trigger("material.export");
        studio.trigger("edit.undo");
        studio.open(designOf({100, 60}, {{}}));
        studio.expectFileDialog(studio.path("sweets.json"));
        studio.trigger("material.import");
        studio.drag({{50, 30}});
        studio.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(QFile::remove(studio.path("sweets.json")));
        QCOMPARE(idAt(*loadScene(studio.path("scene.silt"), allKinds()).world(), {50, 30}),
                 "candy");

        writeFile(studio.path("bad.json"),
                  json("{'materials': [{'id': 'a', 'inherits': 'sand', 'repose': 'steep'}]}"));
        studio.expectFileDialog(studio.path("bad.json"));
        studio.expectMessage("materials[0].repose: expected a number from 27 to 90");
        studio.trigger("material.import");
        QVERIFY(!studio.document().isModified());
    }

    void settingsReachTheRunAndASeedStopsIt()
    {
        Studio studio;
        studio.open(designOf({100, 60}, {{block({0, 58, 100, 2}, "water")}}));
        step(studio, 5);
        enter(studio, "scene.ambient", "-200");
        enter(studio, "scene.wind", "1.5");
        enter(studio, "scene.gravity", "0.5");
        step(studio, 600);
        QVERIFY(countOf(*studio.world(), "ice") > 50);
        pick(studio, "scene.edges", "Open");
        QCOMPARE(CellSnapshot::of(*studio.world()).setup.settings,
                 (Settings{Edges::Open, 0.5, -200, 1.5}));
        enter(studio, "scene.seed", "many");
        QCOMPARE(studio.transport(), Transport::Paused);
        enter(studio, "scene.seed", "9007199254740991");
        QCOMPARE(studio.transport(), Transport::Stopped);
        QCOMPARE(studio.document().design().seed, Seed{Design::maxSeed});
    }

    void theAirOfARoomIsShown()
    {
        Studio studio;
        studio.open(designOf({60, 160},
                             {{block({0, 4, 60, 96}, "water"), block({0, 100, 16, 60}, "water"),
                               block({44, 100, 16, 60}, "water"), block({16, 140, 28, 20}, "water"),
                               block({16, 100, 28, 2}, "wall"), block({16, 100, 2, 40}, "wall"),
                               block({42, 100, 2, 40}, "wall")}}));
        step(studio, 200);
        studio.moveTo({30, 105});
        QTRY_VERIFY(studio.find<QLabel>("readout").text().contains(
            QRegularExpression("closed room at 1\\.[23]\\d atm · 100% of its oxygen left")));
        studio.press(Qt::Key_F8);
        const QColor colour = studio.screenshot().pixelColor(studio.positionOf({30, 112}));
        QVERIFY(colour.red() > 2 * colour.blue());
    }

    void heatCoolAndWindToolsWork()
    {
        Studio studio;
        studio.open(designOf({100, 60}, {{block({0, 40, 100, 20}, "brick")}}));
        studio.press(Qt::Key_H);
        studio.drag({{20, 50}});
        QCOMPARE(temperatureAt(studio, {20, 50}), 70);
        studio.screenshot();
        QCOMPARE(studio.find<QLabel>("readout").text(), "Brick · 70.0 °C");

        studio.press(Qt::Key_C);
        step(studio, 1);
        studio.pressAt({70, 50});
        step(studio, 5);
        studio.releaseAt({70, 50});
        QVERIFY(temperatureAt(studio, {70, 50}) < -90);

        studio.press(Qt::Key_W);
        studio.drag({{60, 20}, {50, 20}, {40, 20}});
        QVERIFY(CellSnapshot::of(*studio.world()).state.air->velocityAt({50, 20}).x
                < -Airflow::unit);
        studio.choose("sand");
        QVERIFY(studio.find<QAction>("tool.brush").isChecked());
    }

    void viewsShowTheirFields_data()
    {
        QTest::addColumn<bool>("usesOpenGl");
        QTest::newRow("painter") << false;
        QTest::newRow("OpenGL") << true;
    }

    void viewsShowTheirFields()
    {
        QFETCH(const bool, usesOpenGl);
        Studio studio(usesOpenGl ? Graphics::HardwareOpenGl : Graphics::Painter);
        Design design = designOf(
            {400, 200}, {{block({0, 90, 42, 110}, "wall"), block({0, 100, 40, 100}, "water"),
                          block({0, 90, 40, 10}, "empty"), block({300, 60, 20, 40}, "fan"),
                          block({340, 160, 20, 20}, "metal")}});
        design.layers[0].content =
            design.setup->edited(design.layers[0].content,
                                 CellEdit(Warming{block({340, 160, 20, 20}, "empty").spans, 980}));
        studio.open(design);
        step(studio, 20);
        QTRY_VERIFY(studio.document().world()->tick() == 20);
        const auto colourIn = [&](Qt::Key view, Point cell) {
            studio.press(view);
            return studio.screenshot().pixelColor(studio.positionOf(cell));
        };
        const QColor glowing = colourIn(Qt::Key_F5, {350, 170});
        QVERIFY(glowing.red() > 200 && glowing.blue() < 130);
        QCOMPARE(colourIn(Qt::Key_F6, {350, 170}), QColor(252, 160, 44));
        QCOMPARE(colourIn(Qt::Key_F6, {20, 150}), QColor(62, 62, 104));
        QVERIFY(colourIn(Qt::Key_F7, {310, 81}).red() > 180);
        // Fifty cells down, give or take one that has splashed.
        QVERIFY(std::abs(colourIn(Qt::Key_F8, {20, 150}).green() - 165) <= 2);
        QVERIFY(colourIn(Qt::Key_F9, {340, 120}).green()
                > colourIn(Qt::Key_F9, {100, 120}).green() + 20);
    }
};

SILT_TEST_SUITE(ExperimentsTest)
#include "tst_experiments.moc"
