#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

using namespace silt;
using namespace silt::test;

namespace {

Design yard()
{
    return designOf({120, 80}, {{block({0, 60, 120, 20}, "wall")}});
}

QColor pictureAt(Studio &studio, Point cell)
{
    return studio.screenshot().pixelColor(studio.positionOf(cell));
}

/// Raises a dock, and scrolls it to one of its fields.
template<typename Field>
Field &revealed(Studio &studio, const QString &dockId, const QString &id)
{
    auto &dock = studio.find<QDockWidget>(dockId);
    dock.show();
    dock.raise();
    QCoreApplication::processEvents();
    auto &field = studio.find<Field>(id, &dock);
    for (QScrollArea *area : dock.findChildren<QScrollArea *>())
        area->ensureWidgetVisible(&field);
    return field;
}

void pickColour(Studio &studio, QWidget &strip, const QString &buttonId, const QColor &colour)
{
    studio.expectDialog([colour](QDialog &dialog) {
        dynamic_cast<QColorDialog &>(dialog).setCurrentColor(colour);
        dialog.accept();
    });
    studio.find<QToolButton>(buttonId, &strip).click();
}

const WorldSetup &worldOpenIn(Studio &studio)
{
    return CellSetup::of(*studio.document().design().setup).world();
}

} // namespace

class SceneryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPresetSetsTheSkyAndTheDaylightTogether()
    {
        Design design = yard();
        design.scenery.tints = Scenery::Tints::Exact;
        Studio studio;
        studio.open(design);
        auto &presets = revealed<QComboBox>(studio, "sceneDock", "scenery.preset");
        QTest::keyClick(&presets, Qt::Key_Down);
        QTest::keyClick(&presets, Qt::Key_Down);
        const Scenery &scenery = studio.document().design().scenery;
        QVERIFY(scenery.daylight < 1 && scenery.tints == Scenery::Tints::Exact);
        QVERIFY(pictureAt(studio, {60, 55}).red() > 150);

        pickColour(studio, studio.find<QWidget>("scenery.sky"), "colour0", Qt::green);
        QCOMPARE(presets.currentText(), "Your own");
        QVERIFY(pictureAt(studio, {60, 1}).green() > 150);
        studio.trigger("file.save");
        QVERIFY(loadScene(studio.path("scene.silt"), allKinds()).design.scenery == scenery);

        studio.click(revealed<QCheckBox>(studio, "sceneDock", "scenery.hasSky"), QPoint(8, 8));
        QVERIFY(scenery.sky.empty() && !studio.find<QWidget>("scenery.sky").isVisible());
        studio.document().history().setIndex(1);
        QCOMPARE(presets.currentText(), "Sunset");
    }

    void daylightChangesInOneStepThatNoRunNotices()
    {
        Studio studio;
        studio.open(yard());
        revealed<QWidget>(studio, "sceneDock", "scenery.daylight");
        const int bright = pictureAt(studio, {60, 61}).value();
        studio.enter("scenery.daylight", "0.5");
        studio.enter("scenery.daylight", "0.1");
        QVERIFY(pictureAt(studio, {60, 61}).value() < bright / 2);

        studio.press(Qt::Key_Space);
        const RunPointer run = studio.document().playback().run();
        studio.enter("scenery.shadows", "0.9");
        QCOMPARE(studio.document().history().count(), 2);
        studio.trigger("edit.undo");
        studio.trigger("edit.undo");
        QVERIFY(studio.document().design().scenery == yard().scenery);
        studio.trigger("edit.redo");
        QCOMPARE(studio.document().playback().run(), run);
        QCOMPARE(studio.transport(), Transport::Playing);
    }

    void aLampLightsTheDarkAndStaysAfterOtherObjects()
    {
        Design design = yard();
        design.scenery.daylight = 0;
        Studio studio;
        studio.open(design);
        QVERIFY(pictureAt(studio, {70, 61}).value() < 20);
        studio.press(Qt::SHIFT | Qt::Key_O);
        studio.drag({{60, 45}});
        studio.enter("object.brightness", "2");
        pickColour(studio, studio.find<QWidget>("object.colour"), "colour0", Qt::red);
        const QColor lit = pictureAt(studio, {70, 61});
        QVERIFY2(lit.red() > 60 && lit.red() > 2 * lit.blue(), qPrintable(lit.name()));
        QCOMPARE(studio.world()->hash(), design.compose()->hash());

        studio.press(Qt::SHIFT | Qt::Key_E);
        studio.drag({{20, 20}});
        studio.enter("object.rate", "7");
        const std::vector<SceneObject> &objects = worldOpenIn(studio).settings.objects.objects;
        QCOMPARE(objects.at(0).rate, 7);
        QCOMPARE(objects.at(1).brightness, 2);
    }

    void whileARunPlaysOnlyTheChosenObjectIsMarked()
    {
        Design design = yard();
        design.setup = CellSetup::of(*design.setup)
                           .withObjects({{{.name = "Start", .box = {{10, 20}, {10, 10}}},
                                          {.type = SceneObject::Type::Lamp,
                                           .box = {{60, 20}, {5, 5}},
                                           .brightness = 0}}});
        Studio studio;
        studio.open(design);
        const auto isMarked = [&](const Box &cells) {
            const QImage part =
                studio.window()
                    .grab(QRect(studio.positionOf(cells.corner), studio.positionOf(cells.end())))
                    .toImage();
            bool isBright = false;
            Box{{}, {part.width(), part.height()}}.forEach([&](Point pixel) {
                isBright = isBright || qRed(part.pixel(pixel.x, pixel.y)) > 100;
            });
            return isBright;
        };
        const Box marker{{5, 15}, {20, 20}};
        const Box lamp{{55, 15}, {15, 15}};
        QVERIFY(isMarked(marker) && isMarked(lamp));
        studio.document().run().play();
        QVERIFY(!isMarked(marker) && !isMarked(lamp));
        Q_EMIT studio.find<QComboBox>("object.chosen").activated(2);
        QVERIFY(!isMarked(marker) && isMarked(lamp));
        studio.document().run().pause();
        QVERIFY(isMarked(marker));
    }

    void aRopeIsDrawnOverOnlyWhileItIsChosen()
    {
        Design design = machineOf(
            {120, 80}, {}, {{block({55, 60, 11, 11}, "wood")}},
            {{.type = SceneObject::Type::Rope, .box = {{59, 64}, {3, 3}}, .to = {60, 5}}});
        design.scenery.daylight = 0;
        Studio studio;
        studio.open(design);
        QVERIFY(pictureAt(studio, {60, 30}).value() < 30);
        QVERIFY(pictureAt(studio, {60, 5}).value() > 100);
        Q_EMIT studio.find<QComboBox>("object.chosen").activated(1);
        QVERIFY(pictureAt(studio, {60, 30}).value() > 100);
    }

    void aMaterialTakesAPictureInOneStep()
    {
        Studio studio;
        studio.open(yard());
        QImage picture(40, 1, QImage::Format_RGB32);
        for (int x = 0; x < picture.width(); ++x)
            picture.setPixel(x, 0, x < 20 ? 0xffc80000 : 0xff00c800);
        QVERIFY(picture.save(studio.path("stripes.png")));
        studio.choose("wall");
        studio.trigger("material.edit");
        const auto wall = [&] { return (*worldOpenIn(studio).materials)[material("wall")]; };
        const Material before = wall();
        auto &choose = revealed<QAbstractButton>(studio, "materialDock", "material.pattern.choose");
        studio.expectFileDialog(studio.path("stripes.png"));
        choose.click();
        QCOMPARE(studio.document().history().count(), 1);
        QVERIFY(pictureAt(studio, {50, 64}).red() > 100
                && pictureAt(studio, {70, 64}).green() > 100);
        QVERIFY(studio.find<QLabel>("material.pattern.preview").isVisible());
        studio.find<QToolButton>("material.pattern.remove").click();
        QVERIFY(wall().pattern.isEmpty()
                && !studio.find<QLabel>("material.pattern.preview").isVisible());
        studio.document().history().setIndex(0);
        QVERIFY(wall() == before);

        QVERIFY(picture.scaled(512, 8).save(studio.path("large.png")));
        studio.expectFileDialog(studio.path("large.png"));
        choose.click();
        QVERIFY(studio.find<QLabel>("hint").text().contains("256×4"));
    }

    void anUnlitExportHasTheCellsAlone()
    {
        Design design = yard();
        design.scenery = {.daylight = 0, .sky = {{0, 0, 200}}};
        Studio studio;
        studio.open(design);
        for (const QString id : {"unlit", "looks"}) {
            studio.expectFileDialog(studio.path(id + ".png"));
            studio.trigger("export." + id);
            const QImage picture(studio.path(id + ".png"));
            QCOMPARE(qAlpha(picture.pixel(5, 5)) == 0, id == "unlit");
            QCOMPARE(qGray(picture.pixel(5, 75)) > 40, id == "unlit");
        }
    }

    void softwareOpenGlNeverTakesOverTheWindow()
    {
        Studio studio(Graphics::SoftwareOpenGl);
        studio.trigger("example.footprints");
        studio.document().run().stop();
        studio.screenshot();
        QCOMPARE(studio.canvas().graphics(), Graphics::SoftwareOpenGl);
        studio.open(yard());
        QVERIFY(studio.window().windowHandle()->surfaceType() != QSurface::OpenGLSurface);
    }
};

SILT_TEST_SUITE(SceneryTest)
#include "tst_scenery.moc"
