#include "core/cells/design/material_library.h"
#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/picture_export.h"
#include "core/cells/formats/picture_import.h"
#include "core/cells/formats/pictures.h"
#include "core/formats/picture_file.h"
#include "core/io/translation.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QBuffer>

using namespace silt;
using namespace silt::test;

namespace {

QImage filled(Size size, QRgb colour)
{
    QImage picture = blankPicture(size);
    picture.fill(colour);
    return picture;
}

SnapshotPointer worldFrom(const ImportedLayer &imported)
{
    return cellDesign({imported.layer->tiles.cells(), imported.materials}, {}, imported.layer)
        .compose();
}

ImportedLayer import(const QImage &picture, PictureImport how)
{
    how.size = sizeOf(picture);
    return importPicture(picture, how, worldOf(how.size));
}

ColourKey keyOf(const QByteArray &json)
{
    return ColourKey::read(JsonNode::parse(json), *builtInMaterials());
}

} // namespace

class PicturesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { installTranslations(); }

    void everyShadeBecomesItsMaterial()
    {
        const MaterialTable &materials = *builtInMaterials();
        for (const Material &each : materials.materials()) {
            for (const Rgb shade : each.colours)
                QCOMPARE(idAt(*worldFrom(import(filled({1, 1}, shade.packed()),
                                                {.choices = materials.ids()})),
                              {}),
                         each.id);
        }
    }

    void underHalfOpaqueIsEmpty()
    {
        QImage picture = filled({2, 1}, qRgba(0, 0, 200, 127));
        picture.setPixel(1, 0, qRgba(0, 0, 200, 128));
        const SnapshotPointer world =
            worldFrom(import(picture, {.choices = {material("water"), material("sand")}}));
        QCOMPARE(idAt(*world, {0, 0}), "empty");
        QCOMPARE(idAt(*world, {1, 0}), "water");
    }

    void presetsChooseByBehaviour()
    {
        const auto has = [](Preset preset, const char *id) {
            return std::ranges::count(materialsOf(preset, *builtInMaterials()), material(id)) == 1;
        };
        QVERIFY(has(Preset::Crumble, "sand") && has(Preset::Crumble, "stone"));
        QVERIFY(!has(Preset::Crumble, "ember") && !has(Preset::Crumble, "water"));
        QVERIFY(has(Preset::Burn, "wood") && has(Preset::Burn, "oil") && has(Preset::Burn, "fire"));
        QVERIFY(!has(Preset::Burn, "sand") && !has(Preset::Burn, "methane"));
        for (const char *id : {"cloner", "drain", "fan", "battery", "dynamite"})
            QVERIFY2(!has(Preset::Everything, id), id);
    }

    void aPresetDoesWhatItsNameSaysToEveryColour()
    {
        QImage picture = filled({32, 64}, 0);
        Random random(Seed{1});
        Box{{0, 0}, {32, 32}}.forEach([&](Point pixel) {
            picture.setPixel(pixel.x, pixel.y + 2, random.below(1 << 24) | 0xff000000);
        });
        const auto played = [&](Preset preset) {
            const ImportedLayer imported =
                import(picture, {.choices = materialsOf(preset, *builtInMaterials())});
            const SnapshotPointer start = worldFrom(imported);
            const auto world = CellSetup({{32, 64}, imported.materials}).createSimulation({}, {});
            world->restore(*start);
            StepMetrics metrics;
            for (int tick = 0; tick < 1500; ++tick)
                world->step(metrics);
            return std::pair(start, world->snapshot());
        };
        for (const Preset preset : {Preset::Crumble, Preset::Melt}) {
            const auto [start, end] = played(preset);
            QCOMPARE(end->amounts(), start->amounts());
            QCOMPARE(end->measure(Quantity::Amount, {{0, 0}, {32, 26}}, {}).value, 0);
        }
        const auto [start, end] = played(Preset::Burn);
        QCOMPARE(test::countOf(*start, "fire") + test::countOf(*start, "blue-flame"), 32);
        double fuelLeft = 0;
        for (const MaterialId id : materialsOf(Preset::Burn, *builtInMaterials()))
            fuelLeft += end->amounts()[indexOf(id)];
        QVERIFY2(fuelLeft < 100, QByteArray::number(fuelLeft));
    }

    void ditheringMixesMaterials()
    {
        const QImage between = filled({40, 40}, qRgb(150, 160, 160));
        const std::vector choices{material("sand"), material("water")};
        QCOMPARE(countOf(*worldFrom(import(between, {.choices = choices})), "sand"), 1600);
        const std::int64_t water = countOf(
            *worldFrom(import(between, {.choices = choices, .dither = Dither::On})), "water");
        QVERIFY(water > 400 && water < 900);
    }

    void ownColoursTravelWithTheGrains()
    {
        QImage picture = filled({1, 30}, 0);
        picture.setPixel(0, 0, qRgb(1, 2, 3));
        const SnapshotPointer start =
            worldFrom(import(picture, {.choices = {material("sand")}, .keepsColours = true}));
        const auto world = CellSetup(worldOf({1, 30})).createSimulation(Seed{1}, {});
        world->restore(*start);
        StepMetrics unread;
        for (int tick = 0; tick < 40; ++tick)
            world->step(unread);
        const QImage after = unlitCellsOf(CellSnapshot::of(*world->snapshot()));
        QCOMPARE(after.pixel(0, 29), qRgb(1, 2, 3));
        QCOMPARE(qAlpha(after.pixel(0, 0)), 0);
    }

    void pictureStandsOnTheFloorOfALargerWorld()
    {
        const SnapshotPointer world = worldFrom(
            importPicture(filled({40, 40}, qRgb(0, 0, 0)),
                          {.size = {4, 2}, .choices = {material("sand")}}, worldOf({10, 10})));
        QCOMPARE(countOf(*world, "sand"), 8);
        QCOMPARE(idAt(*world, {3, 9}), "sand");
        QCOMPARE(idAt(*world, {6, 8}), "sand");
    }

    void keyedExportImportsBackExactly_data() { addSeeds(5); }
    void keyedExportImportsBackExactly()
    {
        Random random = randomOfRow();
        const Size size{random.between(1, 150), random.between(1, 150)};
        const SnapshotPointer world = designOf(size, {jumble(size, random)}).compose();
        const KeyedPicture keyed = keyedPictureOf(CellSnapshot::of(*world), {});
        const ImportedLayer back =
            import(decodePicture(encodePng(keyed.picture)),
                   {.key = keyOf(keyed.key.toJson(*builtInMaterials()).toText())});
        QVERIFY(back.warnings.isEmpty());
        QCOMPARE(worldFrom(back)->hash(), world->hash());
    }

    void coloursThatTheKeyLacksReturn()
    {
        const ColourKey key = keyOf(json("{'#FF0000': 'Sand', '#000000': 'empty'}"));
        QImage picture = filled({3, 1}, qRgb(0, 0, 0));
        picture.setPixel(1, 0, qRgb(255, 0, 0));
        picture.setPixel(2, 0, qRgb(9, 8, 7));
        const ImportedLayer imported = import(picture, {.key = key});
        QVERIFY(imported.warnings.value(0).contains("colour of 1 pixel, #090807"));
        QCOMPARE(keyedPictureOf(CellSnapshot::of(*worldFrom(imported)), key).picture, picture);
    }

    void materialsThatTheKeyLacksGetOtherColours()
    {
        const SnapshotPointer world =
            designOf({2, 1}, {{block({0, 0, 1, 1}, "sand"), block({1, 0, 1, 1}, "wall")}})
                .compose();
        const QString sandColour = toText((*builtInMaterials())[material("sand")].colours.front());
        const KeyedPicture keyed = keyedPictureOf(
            CellSnapshot::of(*world), keyOf(QString(R"({"%1": "wall"})").arg(sandColour).toUtf8()));
        QVERIFY(keyed.picture.pixel(0, 0) != keyed.picture.pixel(1, 0));
        QCOMPARE(keyed.warnings.size(), 1);
        QVERIFY(keyed.warnings.first().contains("sand"));
    }

    void jpegThatIsCutShortIsRefused()
    {
        Random random{Seed{1}};
        QBuffer file;
        QVERIFY(unlitCellsOf(
                    CellSnapshot::of(*designOf({200, 200}, {jumble({200, 200}, random)}).compose()))
                    .save(&file, "jpeg"));
        QCOMPARE(decodePicture(file.data() + "trailing \xff\xda data").width(), 200);
        SILT_VERIFY_FAILS(decodePicture(file.data().left(file.size() / 2)), "cut short");
    }

    void badKeysAndPicturesAreRefused()
    {
        SILT_VERIFY_FAILS(keyOf(R"({"red": "sand"})"), "“red” is not a colour");
        SILT_VERIFY_FAILS(keyOf(json("{'#ff0000': 'snad'}")), "no material “snad”");
        SILT_VERIFY_FAILS(keyOf(json("{'#ff0000': 'sand', '#FF0000': 'oil'}")), "appears twice");
        SILT_VERIFY_FAILS(decodePicture("words"), "not a picture");
        SILT_VERIFY_FAILS(decodePicture(encodePng(filled({300, 300}, 1)).chopped(200)),
                          "cut short");
        // The header of a GIF of 30000×30000 pixels.
        SILT_VERIFY_FAILS(decodePicture(QByteArray::fromHex(
                              "474946383961 3075 3075 000000 2c 0000 0000 3075 3075 00 02 00 3b")),
                          "beyond the limit");
    }
};

SILT_TEST_SUITE(PicturesTest)
#include "tst_pictures.moc"
