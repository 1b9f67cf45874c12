#include "core/cells/formats/picture_import.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QTreeView>

using namespace silt;
using namespace silt::test;

namespace {

constexpr Size stageSize{90, 60};

/// A floor of wall, and a layer above it with a block of wood.
Design stage()
{
    Design design =
        designOf(stageSize, {{block({0, 50, 90, 10}, "wall")}, {block({10, 10, 20, 20}, "wood")}});
    design.scenery.shadows = 0;
    return design;
}

QImage plainPicture(QSize size, QRgb colour)
{
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(colour);
    return picture;
}

void addBackdrop(Studio &studio, const QImage &picture, const QString &fitting = "Cover",
                 const QString &side = "Behind")
{
    QVERIFY(picture.save(studio.path("hills.png")));
    studio.expectFileDialog(studio.path("hills.png"));
    studio.expectDialog([&](QDialog &dialog) {
        for (const auto &[id, text] : {std::pair("fitting", fitting), {"side", side}}) {
            auto &list = studio.find<QComboBox>(id, &dialog);
            Q_EMIT list.activated(list.findText(text, Qt::MatchStartsWith));
        }
        dialog.accept();
    });
    studio.trigger("scene.backdrop");
}

const Layer &currentLayerOf(Studio &studio)
{
    return studio.document().draft().layer();
}

LayerCell currentCellAt(Studio &studio, Point place)
{
    return CellLayer::of(*currentLayerOf(studio).content).at(place);
}

QColor screenColourAt(Studio &studio, Point cell)
{
    return studio.screenshot().pixelColor(studio.positionOf(cell));
}

Design savedDesignOf(Studio &studio)
{
    studio.trigger("file.save");
    return loadScene(studio.path("scene.silt"), allKinds()).design;
}

} // namespace

class BackdropsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aLayerLeavesTheWorldAndComesBack()
    {
        Studio studio;
        studio.open(stage());
        const auto &parallax = studio.find<QWidget>("backdrop.parallax");
        const QAbstractItemModel &list = *studio.find<QTreeView>("layerList").model();
        QVERIFY(!parallax.isVisible());
        studio.trigger("layer.behind");
        QCOMPARE(countOf(*studio.world(), "wood"), 0);
        QVERIFY(screenColourAt(studio, {20, 20}).red() > 40 && parallax.isVisible());
        studio.enter("backdrop.parallax", "0.5");
        studio.trigger("layer.inFront");
        QVERIFY(list.index(0, 4).data(Qt::ToolTipRole).toString().contains("in front"));
        studio.trigger("layer.duplicate");
        QVERIFY(savedDesignOf(studio).layers[2].backdrop
                == Backdrop({Backdrop::Side::InFront, 1, 0.5}));
        studio.trigger("layer.inFront");
        QCOMPARE(countOf(*studio.world(), "wood"), 400);
        QVERIFY(!parallax.isVisible());
    }

    void aLayerIsOnlyOneThingAtATime()
    {
        Studio studio;
        studio.open(stage());
        for (const QString id : {"loose", "behind", "reference", "inFront", "loose", "reference"}) {
            studio.trigger("layer." + id);
            const Layer layer = savedDesignOf(studio).layers[1];
            QCOMPARE(layer.isLoose, id == "loose");
            QCOMPARE(layer.isReference, id == "reference");
            QCOMPARE(layer.backdrop.has_value(), id == "behind" || id == "inFront");
        }
    }

    void adjustingOneIsOneStepAndLeavesTheRunAlone()
    {
        Studio studio;
        studio.open(stage());
        studio.trigger("layer.behind");
        studio.enter("layer.opacity", "50");
        studio.enter("layer.opacity", "0");
        QVERIFY(screenColourAt(studio, {20, 20}).red() < 25);
        studio.press(Qt::Key_Space);
        const RunPointer run = studio.document().playback().run();
        studio.click(studio.find<QCheckBox>("backdrop.glows"), QPoint(8, 8));
        QVERIFY(currentLayerOf(studio).backdrop.value().glows);
        addBackdrop(studio, plainPicture({4, 4}, 0xff00c000));
        QCOMPARE(studio.document().history().count(), 4);
        for (int step = 0; step < 3; ++step)
            studio.trigger("edit.undo");
        QVERIFY(currentLayerOf(studio).backdrop == Backdrop());
        QCOMPARE(studio.document().playback().run(), run);
        QCOMPARE(studio.transport(), Transport::Playing);
    }

    void aPictureIsLaidOverTheSceneAsAsked_data()
    {
        QTest::addColumn<QString>("fitting");
        QTest::addColumn<QRect>("red");
        QTest::addColumn<int>("cells");
        QTest::newRow("cover") << "Cover" << QRect(0, 0, 45, 15) << 5400;
        QTest::newRow("inside") << "Fit" << QRect(15, 0, 30, 30) << 3600;
        QTest::newRow("stretch") << "Stretch" << QRect(0, 0, 45, 30) << 5400;
        QTest::newRow("unscaled") << "One" << QRect(30, 30, 15, 15) << 900;
        QTest::newRow("repeat") << "Repeat" << QRect(0, 0, 75, 45) << 5400;
    }

    void aPictureIsLaidOverTheSceneAsAsked()
    {
        QFETCH(const QString, fitting);
        Studio studio;
        studio.open(stage());
        QImage picture = plainPicture({30, 30}, 0xff0000ff);
        Box{{}, {15, 15}}.forEach(
            [&](Point pixel) { picture.setPixel(pixel.x, pixel.y, 0xffff0000); });
        addBackdrop(studio, picture, fitting);
        QRect red;
        int cells = 0;
        CellLayer::of(*currentLayerOf(studio).content)
            .forEachPainted([&](Point place, const LayerCell &cell) {
                ++cells;
                red |= cell.tint == Rgb{255, 0, 0} ? QRect(place.x, place.y, 1, 1) : QRect();
            });
        QTEST(red, "red");
        QTEST(cells, "cells");
        QCOMPARE(studio.world()->hash(), stage().compose()->hash());
    }

    void aPictureKeepsItsSoftEdgesThroughEveryEdit()
    {
        Studio studio;
        studio.open(stage());
        addBackdrop(studio, plainPicture({90, 60}, 0x4000ff00), "Cover", "In front");
        const int green = screenColourAt(studio, {60, 20}).green();
        QVERIFY2(green > 60 && green < 110, qPrintable(QString::number(green)));
        studio.trigger("select.all");
        studio.trigger("select.flipAcross");
        studio.document().select(Region(Box{{5, 5}, {70, 55}}));
        studio.trigger("scene.crop");
        studio.choose("wall");
        QCOMPARE(currentCellAt(studio, {3, 3}).ink, material("wall"));
        studio.trigger("material.remove");
        studio.document().run().step();
        studio.trigger("run.bake");

        const Design saved = savedDesignOf(studio);
        QVERIFY(!saved.layers[1].isVisible && saved.layers[2].isVisible
                && saved.layers[2].backdrop);
        const LayerCell cell = CellLayer::of(*saved.layers[2].content).at({3, 3});
        QCOMPARE(cell.tint, Rgb(0, 255, 0));
        QCOMPARE(cell.transparency, 255 - 0x40);
    }

    void onlyLikeBackdropsMergeAndTheirPixelsMix()
    {
        Studio studio;
        studio.open(stage());
        addBackdrop(studio, plainPicture({9, 6}, 0xffff0000));
        addBackdrop(studio, plainPicture({9, 6}, 0x800000ff));
        const auto &merge = studio.find<QAction>("layer.merge");
        studio.enter("backdrop.parallax", "0.5");
        QVERIFY(!merge.isEnabled());
        studio.trigger("edit.undo");
        studio.trigger("layer.merge");
        QCOMPARE(currentCellAt(studio, {3, 3}).tint, Rgb(127, 0, 128));
        QCOMPARE(currentCellAt(studio, {3, 3}).transparency, 0);
        studio.document().setCurrentLayer(1);
        QVERIFY(!merge.isEnabled());
    }

    void toolsSampleTheBackdropThatTheyPaint()
    {
        Studio studio;
        studio.open(stage());
        studio.trigger("layer.addBackdrop");
        studio.choose("brick");
        studio.press(Qt::Key_U);
        studio.drag({{20, 20}, {49, 39}});
        studio.choose("ice");
        studio.press(Qt::Key_G);
        studio.drag({{40, 25}});
        QCOMPARE(currentCellAt(studio, {22, 22}).ink, material("ice"));
        QVERIFY(!currentCellAt(studio, {60, 22}).ink);
        studio.choose("sand");
        studio.drag({{22, 22}}, Qt::MiddleButton);
        QCOMPARE(CellSetup::materialOf(studio.document().currentSubstance()), material("ice"));

        const QColor wood = screenColourAt(studio, {25, 25});
        studio.trigger("view.dim");
        QVERIFY(screenColourAt(studio, {25, 25}).value() < wood.value() * 2 / 3);
    }

    void aPastedPictureKeepsItsColoursWhichTheWandAndThePickerGoBy()
    {
        Studio studio;
        studio.open(stage());
        addBackdrop(studio, plainPicture({9, 6}, 0xffff0000));
        QGuiApplication::clipboard()->setImage(plainPicture({6, 4}, 0xff123456));
        studio.trigger("edit.paste");
        studio.drag({{60, 20}});
        QCOMPARE(currentCellAt(studio, {60, 20}).tint, Rgb(0x12, 0x34, 0x56));
        studio.press(Qt::Key_A);
        studio.drag({{60, 20}});
        QCOMPARE(studio.document().selection()->bounds().size, Size(6, 4));
        studio.trigger("select.none");
        studio.press(Qt::Key_N);
        studio.drag({{60, 20}}, Qt::MiddleButton);
        studio.drag({{40, 40}});
        QCOMPARE(currentCellAt(studio, {40, 40}).tint, Rgb(0x12, 0x34, 0x56));
    }

    void aMapBringsItsBackdropsAndItsExactTintsIntoTheOpenScene()
    {
        QImage picture = plainPicture({4, 1}, 0xffff0000);
        for (int x = 0; x < 4; ++x)
            picture.setPixel(x, 0, qRgb(60 * x, 0, 0));
        Studio studio;
        studio.open(stage());
        QVERIFY(picture.save(studio.path("tile.png")));
        writeFile(studio.path("map.tmx"),
                  "<map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='1'>"
                  "<tileset firstgid='1' tilewidth='4' tileheight='1'><image source='tile.png'/>"
                  "</tileset><layer width='1' height='1'><data encoding='csv'>1</data></layer>"
                  "<imagelayer><image source='tile.png'/></imagelayer></map>");
        studio.expectFileDialog(studio.path("map.tmx"));
        studio.expectDialog([&](QDialog &dialog) {
            Q_EMIT studio.find<QComboBox>("target", &dialog).activated(1);
            dialog.accept();
        });
        studio.answerAnyDialog(&QDialog::accept);
        studio.trigger("file.import");
        const Design design = savedDesignOf(studio);
        QVERIFY(design.layers.at(3).backdrop == Backdrop{Backdrop::Side::InFront});
        QCOMPARE(design.scenery.tints, Scenery::Tints::Exact);
    }

    void toolsStartOnTheWorldAndOnlyFlatScenesOfferBackdrops()
    {
        Design design = stage();
        design.layers[1].backdrop = Backdrop{Backdrop::Side::InFront};
        Studio studio;
        studio.open(design);
        QCOMPARE(studio.document().draft().currentLayer, 0);
        QVERIFY(studio.find<QAction>("layer.behind").isVisible());
        studio.trigger("example.footprints");
        for (const char *id : {"layer.behind", "layer.inFront", "layer.addBackdrop"})
            QVERIFY(!studio.find<QAction>(id).isVisible());
    }

    void aDistantBackdropCanBePaintedWhereItIsSeen()
    {
        Studio studio;
        studio.open(stage());
        studio.trigger("layer.addBackdrop");
        studio.enter("backdrop.parallax", "0.2");
        studio.canvas().setFocus();
        studio.canvas().zoomTo(24);
        studio.canvas().centreOn({70, 42});
        studio.trigger("view.parallax");
        studio.trigger("brush.colour");
        studio.drag({{70, 42}});
        QVERIFY(!currentCellAt(studio, {70, 42}).ink);
        QVERIFY(screenColourAt(studio, {70, 42}).red() > 150);
        studio.document().run().step();
        QVERIFY(screenColourAt(studio, {70, 42}).red() > 150);
    }
};

SILT_TEST_SUITE(BackdropsTest)
#include "tst_backdrops.moc"
