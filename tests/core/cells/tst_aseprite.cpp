#include "core/formats/aseprite_file.h"
#include "core/formats/picture_file.h"
#include "tests/support/aseprite.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

constexpr QRgb pureRed = 0xffff0000;
constexpr QRgb pureBlue = 0xff0000ff;

std::vector<QRgb> pixelsOfFile(const QByteArray &file)
{
    const QImage picture = decodePicture(file);
    const auto *first = reinterpret_cast<const QRgb *>(picture.constBits());
    return {first, first + sizeOf(picture).area()};
}

QByteArray rowCel(int layer, const std::vector<QRgb> &colours, Point corner = {})
{
    return ase::CelChunk{layer, corner}.compressed({static_cast<int>(colours.size()), 1},
                                                   ase::rgba(colours));
}

/// Red ground, and a half opaque group with a blue layer and a hidden, locked one.
QByteArray groupedSprite()
{
    using ase::LayerChunk;
    return ase::file(
        {3, 1},
        {{LayerChunk{"Ground"}.bytes(),
          LayerChunk{.name = "Top", .type = ase::Type::Group, .opacity = 128}.bytes(),
          LayerChunk{.name = "Pool", .depth = 1}.bytes(),
          LayerChunk{.name = "Idea", .flags = 0, .depth = 1}.bytes(), rowCel(0, {pureRed, pureRed}),
          rowCel(2, {pureBlue}, {1, 0}), rowCel(3, {pureBlue}, {2, 0})},
         {}});
}

OptionValues asepriteOptions(std::initializer_list<std::pair<QString, QString>> list)
{
    OptionValues options;
    for (const auto &[name, value] : list)
        options.set(name, value);
    return options;
}

} // namespace

class AsepriteTest : public QObject, ImportFolder
{
    Q_OBJECT

private Q_SLOTS:
    void celsAreRawCompressedOrLinkedAndCutToTheCanvas()
    {
        using ase::CelChunk;
        const QByteArray layer = ase::LayerChunk{"A"}.bytes();
        const QByteArray two = ase::rgba({pureRed, pureBlue});
        QCOMPARE(pixelsOfFile(
                     ase::file({4, 1}, {{layer, layer, layer, CelChunk{0, {-1, 0}}.raw({2, 1}, two),
                                         CelChunk{1, {3, 0}}.compressed({2, 1}, two),
                                         CelChunk{2, {1, -1}, 128}.linked(1)},
                                        {CelChunk{2}.compressed({1, 2}, two)}})),
                 (std::vector<QRgb>{pureBlue, 0x800000ff, 0, pureRed}));
    }

    void greyAndIndexedColour()
    {
        const QByteArray layer = ase::LayerChunk{"A"}.bytes();
        QCOMPARE(
            pixelsOfFile(ase::file({1, 1}, {{layer, ase::CelChunk().raw({1, 1}, "\x40\xff")}}, 16)),
            std::vector<QRgb>{0xff404040});

        const QByteArray cel = ase::CelChunk().raw({2, 1}, QByteArray("\0\1", 2));
        const QByteArray old = ase::oldPalette({pureRed, pureRed});
        QCOMPARE(pixelsOfFile(
                     ase::file({2, 1}, {{ase::palette({pureRed, pureBlue}), old, layer, cel}}, 8)),
                 (std::vector<QRgb>{0, pureBlue}));
        const QByteArray background = ase::LayerChunk{"A", ase::Visible | ase::Background}.bytes();
        QCOMPARE(pixelsOfFile(ase::file({2, 1}, {{old, background, cel}}, 8)),
                 (std::vector<QRgb>{pureRed, pureRed}));
    }

    void tilesAreFlippedAndTurned()
    {
        // Only the upper right pixel of the second tile is painted.
        const QByteArray file = ase::file(
            {10, 2},
            {{ase::tileset({2, 2}, 2, ase::rgba({0, 0, 0, 0, 0, pureRed, 0, 0})),
              ase::LayerChunk{.name = "Map", .type = ase::Type::Tilemap}.bytes(),
              ase::CelChunk().tilemap({5, 1}, {1, 0x80000001, 0x40000001, 0x20000001, 9})}});
        QCOMPARE(sketchOf(import("a.ase", file, asepriteOptions({{"materials", "wall"}})).design),
                 ".ww......./.....ww...");
    }

    void blendModesAndZIndexesDecideTheLook()
    {
        const auto lookOf = [](int mode, int zIndex) {
            return pixelsOfFile(
                       ase::file({1, 1}, {{ase::LayerChunk{"A"}.bytes(),
                                           ase::LayerChunk{.name = "B", .blendMode = mode}.bytes(),
                                           rowCel(0, {0xff804020}),
                                           ase::CelChunk{.layer = 1, .zIndex = zIndex}.raw(
                                               {1, 1}, ase::rgba({0xff808080}))}}))
                .front();
        };
        QCOMPARE(lookOf(0, 0), 0xff808080);
        QCOMPARE(lookOf(0, -1), 0xff804020);
        QCOMPARE(lookOf(1, 0), 0xff402010);
        QCOMPARE(lookOf(17, 0), 0xff000000);
        QCOMPARE(lookOf(13, 0), 0xff505050);
    }

    void layersKeepTheirGroupsAndShowAsThePictureDoes()
    {
        const Imported imported =
            import("a.aseprite", groupedSprite(),
                   asepriteOptions({{"keep-colours", {}}, {"materials", "wall"}}));
        const std::vector<Layer> &layers = imported.design.layers;
        QCOMPARE(layers.size(), 3);
        QCOMPARE(layers[1].name, "Pool");
        QCOMPARE(layers[1].groups.at(0).name, "Top");
        QCOMPARE(sharedDepth(layers[1], layers[2]), 1);
        QVERIFY(!layers[2].isVisible && layers[2].isLocked && !layers[1].isLocked);
        QCOMPARE(sketchOf(imported.design), "ww.");
        QVERIFY(CellLayer::of(*layers[1].content).at({1, 0}).tint == (Rgb{127, 0, 128}));
        QVERIFY(CellLayer::of(*layers[2].content).at({2, 0}).tint == (Rgb{0, 0, 255}));
        QVERIFY(linesOf(imported.report).contains("1 frames after the first left out"));
    }

    void aKeySeesThePaintedColoursWhateverTheOpacity()
    {
        writeFile(path("key.json"), json("{'#ff0000': 'brick', '#0000ff': 'water'}"));
        const Imported imported =
            import("a.ase", groupedSprite(), asepriteOptions({{"key", path("key.json")}}));
        QCOMPARE(sketchOf(imported.design), "bw.");
        QCOMPARE(imported.report.warnings, Warnings());
    }

    void backdropsKeepTheirOpacity()
    {
        const Design design =
            import("a.ase", groupedSprite(), asepriteOptions({{"backdrop", {}}})).design;
        QCOMPARE(sketchOf(design), "...");
        QVERIFY(design.layers.at(1).backdrop);
        QCOMPARE(design.layers[1].shownOpacity(), 0.5);
        SILT_VERIFY_FAILS(
            import("a.ase", groupedSprite(), asepriteOptions({{"backdrop", {}}, {"dither", {}}})),
            "--dither does not apply to a backdrop");
    }

    void aReferenceLayerIsNoPartOfTheWorld()
    {
        const Design design = import("a.ase", ase::samples().front()).design;
        QVERIFY(design.layers.back().isReference);
        QVERIFY(CellLayer::of(*design.layers.back().content).at({2, 1}).tint == (Rgb{0, 0, 255}));
        QCOMPARE(sketchOf(design), ".../...");
    }

    void damageAndLimitsAreNamed()
    {
        const QByteArray whole = groupedSprite();
        for (qsizetype length = 14; length < whole.size(); ++length)
            SILT_VERIFY_FAILS(readAseprite(whole.first(length)), "damaged or cut short");

        const QByteArray layer = ase::LayerChunk{"A"}.bytes();
        const auto read = [&](Size size, const QByteArrayList &chunks) {
            import("a.ase", ase::file(size, {chunks}));
        };
        SILT_VERIFY_FAILS(read({1, 1}, {layer, ase::CelChunk().linked(0)}),
                          "a.ase: the picture is damaged");
        SILT_VERIFY_FAILS(read({1, 1}, {layer, rowCel(1, {pureRed})}), "damaged");
        SILT_VERIFY_FAILS(read({1, 1}, {layer, ase::CelChunk().compressed({9000, 9000}, "x")}),
                          "damaged");
        SILT_VERIFY_FAILS(read({1, 1}, {layer, ase::CelChunk().compressed({65535, 65535}, "x")}),
                          "limit of 134 megapixels");
        SILT_VERIFY_FAILS(read({65535, 65535}, {layer}), "limit of 134 megapixels");
        SILT_VERIFY_FAILS(read({1, 1}, QByteArrayList(257, layer)), "more than 256 layers");
        SILT_VERIFY_FAILS(read({4096, 4096}, QByteArrayList(100, layer)), "1073 million cells");
    }
};

SILT_TEST_SUITE(AsepriteTest)
#include "tst_aseprite.moc"
