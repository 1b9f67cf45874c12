#include "core/cells/design/material_library.h"
#include "core/cells/formats/pictures.h"
#include "core/cells/render/appearance.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"
#include "tests/support/written.h"

using namespace silt;
using namespace silt::test;

namespace {

constexpr Size roomSize{256, 160};

Layer plainBackdrop(Size size, Rgb colour, Backdrop settings = {})
{
    return {.name = "Backdrop",
            .content = CellLayer::generate(
                size, [=](Point) { return LayerCell{material("wall"), colour}; }),
            .backdrop = settings};
}

/// Puts a grey wall behind the cells, on which their light and shadow can be read.
Design greyRoom(const std::vector<Paint> &paints, double daylight,
                const std::vector<SceneObject> &objects = {})
{
    Design design = machineOf(roomSize, paints, {}, objects);
    design.layers.push_back(plainBackdrop(roomSize, {70, 70, 70}));
    design.scenery = {.daylight = daylight, .shadows = 1};
    return design;
}

SceneObject lampAt(Point place, Rgb colour = {255, 255, 255})
{
    return {
        .type = SceneObject::Type::Lamp, .name = "Lamp", .box = {place, {4, 4}}, .colour = colour};
}

QImage litPictureOf(const Design &design)
{
    DesignRenderer renderer;
    return pictureOf(design, CellSnapshot::of(*design.compose()), design.setup->size(), renderer);
}

int greyAt(const QImage &picture, Point place)
{
    return qGray(picture.pixel(place.x, place.y));
}

QImage copyOf(const RenderedPicture &picture, const Box &cells)
{
    QImage copy(cells.size.width, cells.size.height, QImage::Format_RGB32);
    cells.forEach([&](Point cell) {
        copy.setPixel(cell.x - cells.corner.x, cell.y - cells.corner.y, picture.at(cell));
    });
    return copy;
}

/// Returns how many colours a row of a picture has.
qsizetype coloursInRow(const QImage &picture, Span span)
{
    QSet<QRgb> colours;
    for (int x = span.begin; x < span.end; ++x)
        colours.insert(picture.pixel(x, span.y));
    return colours.size();
}

Design tintedBricks(int tintCount)
{
    Design design = designOf({40, 20}, {{}});
    design.layers[0].content = CellLayer::generate({40, 20}, [=](Point place) {
        return LayerCell{material("brick"),
                         Rgb{20, 140, static_cast<std::uint8_t>(place.y % tintCount)}};
    });
    return design;
}

} // namespace

class LightTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void withoutDaylightOnlyWhatGlowsGivesLight()
    {
        QCOMPARE(litPictureOf(greyRoom({block({120, 70, 16, 16}, "sand")}, 0)).pixel(100, 78),
                 qRgb(0, 0, 0));
        for (const char *id : {"lava", "fire", "spark", "molten-metal"}) {
            const QImage picture = litPictureOf(greyRoom({block({120, 70, 16, 16}, id)}, 0));
            QVERIFY2(greyAt(picture, {100, 78}) > 25
                         && greyAt(picture, {100, 78}) > greyAt(picture, {20, 78}) * 3 / 2,
                     id);
            QVERIFY2(qRed(picture.pixel(100, 78)) >= qBlue(picture.pixel(100, 78)), id);
        }
        const QRgb blue =
            litPictureOf(greyRoom({block({120, 70, 16, 16}, "blue-flame")}, 0)).pixel(100, 78);
        QVERIFY(qBlue(blue) > qRed(blue) * 1.2);
    }

    void hotMetalGivesLight()
    {
        const Design design = greyRoom({block({120, 70, 16, 16}, "metal")}, 0);
        Lab lab(design);
        lab.warm({120, 70, 16, 16}, 900);
        const QRgb near =
            pictureOf(design, {lab.world.setup(), lab.world.capture()}).pixel(100, 78);
        QVERIFY(qRed(near) > 30 && qRed(near) > 2 * qBlue(near));
    }

    void aLampShinesEvenlyAllRound()
    {
        const QImage picture = litPictureOf(greyRoom({}, 0, {lampAt({128, 80})}));
        for (const double radius : {25, 70}) {
            std::vector<int> greys;
            for (int degrees = 0; degrees < 360; degrees += 3)
                greys.push_back(greyAt(
                    picture, cellOf(Vector(129.5, 81.5)
                                    + Rotation::by(degrees * radiansPerDegree).axis * radius)));
            const auto [least, most] = std::ranges::minmax(greys);
            QVERIFY2(least > 30 && most < least * 1.15,
                     qPrintable(QString("%1 to %2").arg(least).arg(most)));
        }
    }

    void solidsCastShadowsAndClearThingsTintTheLight()
    {
        const auto behind = [](const char *id, int thickness) {
            return litPictureOf(
                       greyRoom({block({101, 0, thickness, 160}, id)}, 0, {lampAt({80, 80})}))
                .pixel(145, 80);
        };
        const int open = qGray(behind("empty", 1));
        QVERIFY(qGray(behind("wall", 1)) < open / 8);
        QVERIFY(qGray(behind("sand", 3)) < open / 8);
        for (const char *id : {"water", "glass", "smoke"}) {
            const int dimmed = qGray(behind(id, id == std::string("smoke") ? 4 : 30));
            QVERIFY2(dimmed > open / 4 && dimmed < open * 0.95, id);
        }
        QVERIFY(qBlue(behind("water", 30)) > qRed(behind("water", 30)) * 1.1);
    }

    void aShadowHasASoftEdge()
    {
        const QImage picture =
            litPictureOf(greyRoom({block({100, 82, 4, 78}, "wall")}, 0, {lampAt({60, 80})}));
        QVERIFY(greyAt(picture, {150, 120}) < greyAt(picture, {150, 40}) / 4);
        for (int y = 40; y < 120; ++y)
            QVERIFY(std::abs(greyAt(picture, {150, y}) - greyAt(picture, {150, y + 1}))
                    <= greyAt(picture, {150, 40}) / 10);
    }

    void daylightComesFromOpenSky()
    {
        const std::vector roof{block({0, 40, 100, 4}, "rock"), block({130, 40, 126, 4}, "rock")};
        const QImage noon = litPictureOf(greyRoom(roof, 1));
        QVERIFY(std::abs(greyAt(noon, {30, 10}) - 70) <= 1);
        QVERIFY(greyAt(noon, {118, 60}) > 45);
        QVERIFY(greyAt(noon, {20, 70}) < 4);
        QVERIFY(std::abs(greyAt(litPictureOf(greyRoom(roof, 0.5)), {30, 10}) - 35) <= 1);
    }

    void lightNeverChangesTheHash()
    {
        const auto hashAfter = [](const QByteArray &keys, const QByteArray &firstObjects) {
            Lab lab(sceneOf("cells", "'size': [60, 60], " + keys + "'objects': {'items': ["
                                         + firstObjects
                                         + "{'type': 'emitter', 'name': 'E', 'material': 'sand', "
                                           "'box': [9, 9, 30, 5], 'rate': 3},"
                                           "{'type': 'hinge', 'name': 'H', 'box': [1, 1, 3, 3]}]}")
                        .design);
            return hashOf(lab.run(30).world.capture());
        };
        QCOMPARE(hashAfter("'daylight': 0.2, 'sky': ['#ff0000'], ",
                           "{'type': 'lamp', 'name': 'L', 'box': [5, 5, 2, 2]},"),
                 hashAfter("", ""));
    }

    void waterDarkensWithDepthUnderABrightSurface()
    {
        Design design = designOf(roomSize, {{block({0, 20, 256, 140}, "water")}});
        design.scenery.shadows = 0;
        const QImage picture = litPictureOf(design);
        QVERIFY(greyAt(picture, {99, 20}) > greyAt(picture, {99, 28}) * 3 / 2);
        QVERIFY(greyAt(picture, {99, 28}) > greyAt(picture, {99, 150}) * 3 / 2);
    }

    void aSplashFoamsAndAPondDoesNot()
    {
        const Design design = designOf(roomSize, {{block({0, 40, 80, 120}, "water")}});
        Lab lab(design);
        const auto whitePixels = [&] {
            const QImage picture = pictureOf(design, {lab.world.setup(), lab.world.capture()});
            int count = 0;
            Box{{}, roomSize}.forEach(
                [&](Point place) { count += qRed(picture.pixel(place.x, place.y)) > 180 ? 1 : 0; });
            return count;
        };
        QCOMPARE(whitePixels(), 0);
        lab.run(70);
        QVERIFY(whitePixels() > 50);
    }

    void smokeIsSoftAndStaysOnItsSideOfAWall()
    {
        Design design = designOf(roomSize, {{}});
        design.scenery = {.shadows = 0, .sky = {{0, 0, 200}}};
        design.layers[0].content = CellLayer::generate(roomSize, [](Point place) {
            const bool isSmoke =
                place.x > 30 && place.x < 100 && place.x % 3 == 0 && place.y % 3 == 0;
            return place.x == 100 || place.x == 101
                       ? LayerCell{material("wall")}
                       : LayerCell{isSmoke ? Ink(material("smoke")) : Ink()};
        });
        const QImage picture = litPictureOf(design);
        for (int x = 45; x < 95; ++x) {
            const QRgb pixel = picture.pixel(x, 60);
            QVERIFY(qRed(pixel) > 25 && qBlue(pixel) > qRed(pixel) + 40);
            QVERIFY(std::abs(qRed(pixel) - qRed(picture.pixel(x + 1, 60))) < 14);
        }
        QCOMPARE(picture.pixel(104, 60), qRgb(0, 0, 200));
    }

    void aFlameIsHottestWhereItIsThick()
    {
        const QImage picture = litPictureOf(greyRoom({disc({128, 80}, 14, "fire")}, 1));
        const QRgb core = picture.pixel(128, 80);
        const QRgb rim = picture.pixel(145, 80);
        QVERIFY(qRed(core) > 240 && qGreen(core) > 180);
        QVERIFY2(qRed(rim) > 100 && qGreen(rim) < qGreen(core) * 0.8,
                 qPrintable(QColor(rim).name()));
    }

    void edgesAreLitFromAbove()
    {
        Design design = designOf(roomSize, {{block({50, 50, 100, 50}, "concrete")}});
        design.scenery.shadows = 0;
        const QImage picture = litPictureOf(design);
        QVERIFY(greyAt(picture, {99, 50}) > greyAt(picture, {99, 70}) * 1.2);
        QVERIFY(greyAt(picture, {99, 99}) < greyAt(picture, {99, 70}) * 0.8);
    }

    void aTextureMovesWithItsBody()
    {
        Lab lab(machineOf(roomSize, {}, {{block({50, 10, 40, 20}, "rock")}}));
        const auto face = [&] {
            return unlitCellsOf({lab.world.setup(), lab.world.capture()}).copy(lab.extent("rock"));
        };
        const QImage before = face();
        QVERIFY(coloursInRow(before, {10, 0, 40}) > 3);
        QVERIFY(lab.run(20).extent("rock").top() > 20);
        QCOMPARE(face(), before);
    }

    void aPatternRepeatsAndIsSaved()
    {
        const QByteArray keys = "'size': [8, 4], 'materials': [{'id': 'tile', 'phase': 'fixed', "
                                "'colours': ['#ff0000', '#00ff00', '#0000ff'], 'pattern': ";
        Design design = sceneOf("cells", keys + "['012', '221']}]").design;
        design.layers[0].content =
            CellLayer::generate({8, 4}, [](Point) { return LayerCell{MaterialId{1}}; });
        const QTemporaryDir folder;
        saveScene({design}, folder.filePath("a.silt"));
        const QImage picture = unlitCellsOf(
            CellSnapshot::of(*loadScene(folder.filePath("a.silt"), allKinds()).world()));
        QCOMPARE(picture.pixel(3, 2), qRgb(255, 0, 0));
        QCOMPARE(picture.pixel(4, 2), qRgb(0, 255, 0));
        QCOMPARE(picture.pixel(6, 3), qRgb(0, 0, 255));
        SILT_VERIFY_FAILS(sceneOf("cells", keys + "['012', '22']}]"), "same length");
        SILT_VERIFY_FAILS(sceneOf("cells", keys + "['0x2']}]"), "only the digits");
    }

    void aTintColoursATextureUnlessItIsAPicture()
    {
        const QImage textured = litPictureOf(tintedBricks(1));
        QVERIFY(coloursInRow(textured, {6, 2, 38}) > 2);
        QVERIFY(qGreen(textured.pixel(5, 6)) > 3 * qRed(textured.pixel(5, 6)));
        QCOMPARE(tintedBricks(1).tintsThatSuit(), Scenery::Tints::Textured);
        QCOMPARE(tintedBricks(9).tintsThatSuit(), Scenery::Tints::Exact);
        QCOMPARE(coloursInRow(unlitCellsOf(CellSnapshot::of(*tintedBricks(9).compose()),
                                           Scenery::Tints::Exact),
                              {6, 2, 38}),
                 1);
    }

    void backdropsStackAroundTheWorldAndAreNotSimulated()
    {
        Design design = designOf(roomSize, {{block({0, 100, 256, 60}, "wall")}});
        const Hash hash = design.compose()->hash();
        design.scenery = {.shadows = 0, .sky = {{0, 0, 0}, {0, 0, 159}}};
        QVERIFY(std::abs(qBlue(litPictureOf(design).pixel(9, 60)) - 60) <= 1);
        const QRgb wall = litPictureOf(design).pixel(9, 120);
        design.layers.push_back(plainBackdrop(roomSize, {200, 0, 0}, {.opacity = 0.5}));
        QVERIFY(std::abs(qRed(litPictureOf(design).pixel(9, 60)) - 100) <= 2);
        QCOMPARE(litPictureOf(design).pixel(9, 120), wall);
        design.layers.back().backdrop = Backdrop{Backdrop::Side::InFront};
        QCOMPARE(litPictureOf(design).pixel(9, 120), qRgb(200, 0, 0));
        QCOMPARE(design.compose()->hash(), hash);
        design.layers.back().isVisible = false;
        QCOMPARE(litPictureOf(design).pixel(9, 120), wall);
    }

    void aDistantBackdropMovesLessAndTakesNoShadow()
    {
        Design design = designOf({400, 100}, {{block({0, 0, 400, 10}, "wall")}, {}});
        design.scenery.shadows = 1;
        design.layers[1] = {.content = CellLayer::generate(
                                {400, 100},
                                [](Point place) {
                                    return place.x == 200
                                               ? LayerCell{material("wall"), Rgb{255, 255, 255}}
                                               : LayerCell{};
                                }),
                            .backdrop = Backdrop{.parallax = 0.25}};
        const SnapshotPointer world = design.compose();
        DesignRenderer renderer;
        const auto isWhiteAt = [&](int x, int viewLeft) {
            return qGray(renderer
                             .draw(design, CellSnapshot::of(*world), {{{viewLeft, 0}, {200, 100}}})
                             .at({x, 50}))
                   > 220;
        };
        QVERIFY(isWhiteAt(200, 100));
        QVERIFY(isWhiteAt(260, 180) && !isWhiteAt(200, 180));
    }

    void aNearForegroundKeepsToTheEdgeOfTheWorld()
    {
        Design design = designOf({400, 100}, {{}});
        design.layers.push_back(
            plainBackdrop({400, 100}, {0, 200, 0}, {Backdrop::Side::InFront, 1, 1.5}));
        QCOMPARE(DesignRenderer()
                     .draw(design, CellSnapshot::of(*design.compose()), {{{}, {100, 100}}})
                     .at({0, 50}),
                 qRgb(0, 200, 0));
    }

    void aClingingBackdropGoesWithTheCellsAndNoneHidesTheUnlitView()
    {
        Design design = designOf(roomSize, {{block({0, 100, 256, 60}, "wall")}});
        design.scenery.shadows = 0;
        design.layers.push_back(plainBackdrop(roomSize, {0, 200, 0},
                                              {.side = Backdrop::Side::InFront, .clings = true}));
        QCOMPARE(litPictureOf(design).pixel(50, 120), qRgb(0, 200, 0));
        QCOMPARE(litPictureOf(design).pixel(50, 90), background.packed());
        const PictureView unlit{{{}, roomSize}, 1, PictureView::Lighting::Unlit};
        QVERIFY(qRed(DesignRenderer()
                         .draw(design, CellSnapshot::of(*design.compose()), unlit)
                         .at({50, 120}))
                > 40);
    }

    void anExportWithoutASkyIsThePictureOverNothing()
    {
        const Design design =
            designOf(roomSize, {{block({0, 100, 60, 60}, "wall"), block({80, 20, 20, 20}, "smoke"),
                                 block({150, 100, 20, 60}, "glass")}});
        const QImage exported = pictureOf(design, CellSnapshot::of(*design.compose()));
        const QImage shown = litPictureOf(design);
        QVERIFY(qAlpha(exported.pixel(30, 120)) == 255 && exported.pixel(30, 50) == 0);
        for (const QPoint pixel : {QPoint(90, 30), QPoint(101, 30), QPoint(160, 120)}) {
            const QRgb own = exported.pixel(pixel);
            QVERIFY(qAlpha(own) > 0 && qAlpha(own) < 200);
            QVERIFY(std::abs(qGray(blend(background, Rgb::unpack(own), qAlpha(own)).packed())
                             - qGray(shown.pixel(pixel)))
                    <= 2);
        }
    }

    void aRoofFarAboveShadesAViewWhereverThatIs()
    {
        const Size size{3000, 1500};
        Design design = designOf(size, {{block({600, 40, 1100, 40}, "wall")}});
        design.layers.push_back(
            {.content =
                 designOf(size, {{block({1500, 1000, 900, 400}, "dry-ice")}}).layers[0].content,
             .backdrop = Backdrop()});
        design.scenery.shadows = 1;
        const SnapshotPointer world = design.compose();
        const auto greyIn = [&](const Box &view, int step) {
            return qGray(DesignRenderer()
                             .draw(design, CellSnapshot::of(*world), {view, step})
                             .at({1900, 1200}));
        };
        const int whole = greyIn({{}, size}, 4);
        QVERIFY(whole < 80);
        for (const int left : {1620, 1750, 1880})
            QVERIFY2(
                std::abs(greyIn({{left, 1100}, {300, 200}}, 1) - whole) < 18,
                qPrintable(QString("%1 %2").arg(whole).arg(greyIn({{left, 1100}, {300, 200}}, 1))));
    }

    void sceneryAndSoftBackdropsAreSaved()
    {
        Design design = greyRoom({}, 0.25, {lampAt({5, 6}, {1, 2, 3})});
        design.scenery = {0.25, {9, 8, 7}, 0.75, {{1, 1, 1}, {2, 2, 2}}, Scenery::Tints::Exact};
        design.layers.back().backdrop = Backdrop{Backdrop::Side::InFront, 0.5, 1.5, true};
        design.layers.back().content = CellLayer::generate(roomSize, [](Point place) {
            return LayerCell{
                material("wood"), Rgb{200, 100, 50}, {}, static_cast<std::uint8_t>(place.x % 255)};
        });
        const QTemporaryDir folder;
        saveScene({design}, folder.filePath("a.silt"));
        const Design back = loadScene(folder.filePath("a.silt"), allKinds()).design;
        QVERIFY(back.scenery == design.scenery
                && back.layers.back().backdrop == design.layers.back().backdrop);
        QCOMPARE(litPictureOf(back), litPictureOf(design));
        SILT_VERIFY_FAILS(sceneOf("terrain", "'size': [9, 9], 'cell': 1, 'daylight': 0"),
                          "daylight");
    }

    void theResultNeverDependsOnWhatWasDrawnBefore_data() { addSeeds(4); }
    void theResultNeverDependsOnWhatWasDrawnBefore()
    {
        Random random = randomOfRow();
        const Size size{random.between(150, 1300), random.between(100, 520)};
        Design design = machineOf(size, jumble(size, random), {{block({20, 5, 30, 9}, "wood")}},
                                  {lampAt({70, 40})});
        design.layers.push_back(designOf(size, {jumble(size, random)}).layers[0]);
        design.layers.back().backdrop =
            Backdrop{static_cast<Backdrop::Side>(random.below(2)), 0.6, 0.8};
        Lab lab(design);
        DesignRenderer kept;
        PictureView view{{{}, {140, 90}}};
        for (int round = 0; round < 24; ++round) {
            lab.run(random.below(3));
            if (random.chance(0.4))
                view.cells.corner = {random.below(size.width - 140),
                                     random.below(size.height - 90)};
            view.step = random.chance(0.1) ? 1 << random.below(3) : view.step;
            view.lighting =
                random.chance(0.1) ? PictureView::Lighting::Unlit : PictureView::Lighting::Lit;
            design.scenery.daylight =
                random.chance(0.2) ? random.below(5) / 4.0 : design.scenery.daylight;
            const CellSnapshot world(lab.world.setup(), lab.world.capture());
            QCOMPARE(copyOf(kept.draw(design, world, view), view.cells),
                     copyOf(DesignRenderer().draw(design, world, view), view.cells));
        }
    }

    void onlyWhatIsInViewAndHasChangedIsDrawn()
    {
        const Design design = designOf({4000, 300}, {{block({0, 200, 4000, 100}, "wall")}});
        Lab lab(design);
        DesignRenderer renderer;
        const auto changed = [&] {
            return renderer
                .draw(design, {lab.world.setup(), lab.world.capture()}, {{{}, {640, 300}}})
                .changed;
        };
        QCOMPARE(changed(), (Box{{}, {640, 320}}));
        QVERIFY(changed().isEmpty());
        lab.put("lava", {3000, 100, 50, 50});
        QVERIFY(changed().isEmpty());
        lab.put("brick", {330, 270, 4, 4});
        QCOMPARE(changed(), (Box{{256, 192}, {192, 128}}));
    }
};

SILT_TEST_SUITE(LightTest)
#include "tst_light.moc"
