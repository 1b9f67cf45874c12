#include "core/formats/picture_file.h"
#include "tests/support/ldtk.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace silt;
using namespace silt::test;
namespace lf = silt::test::ldtk_files;

namespace {

constexpr Rgb tileRed{200, 0, 0};
constexpr Rgb tileBlue{0, 0, 200};

/// The tile is red on its left and blue on its right.
QByteArray tileAtColumn(int x, int flips = 0)
{
    return "{'px': [" + QByteArray::number(x)
           + ", 0], 'src': [0, 0], 'f': " + QByteArray::number(flips) + "}";
}

QByteArray ldtkField(const QByteArray &name, const QByteArray &type, const QByteArray &value)
{
    return "{'__identifier': '" + name + "', '__type': '" + type + "', '__value': " + value + "}";
}

QByteArray ldtkEntity(const QByteArray &type, const QByteArrayList &fields)
{
    return "{'__identifier': '" + type + "', 'iid': 'id-" + type
           + "', 'px': [3, 2], '__pivot': [0.5, 1], 'width': 2, 'height': 2, 'fieldInstances': ["
           + fields.join(',') + "]}";
}

std::optional<Rgb> tintOn(const Layer &layer, int x)
{
    return CellLayer::of(*layer.content).at({x, 0}).tint;
}

} // namespace

class LdtkTest : public QObject, ImportFolder
{
    Q_OBJECT

    Imported importProject(const QByteArray &project, const QString &option = {},
                           const QString &value = {}) const
    {
        OptionValues options;
        if (!option.isEmpty())
            options.set(option, value);
        return import("game.ldtk", project, options);
    }

    Imported importLayers(const QByteArrayList &layers, const QString &option = {},
                          const QString &value = {}) const
    {
        return importProject(lf::project({lf::level("A", layers)}), option, value);
    }

private Q_SLOTS:
    void initTestCase()
    {
        QImage sheet = blankPicture({2, 2});
        Box{{}, {2, 2}}.forEach(
            [&](Point pixel) { setColourAt(sheet, pixel, pixel.x == 0 ? tileRed : tileBlue); });
        writeFile(path("tiles.png"), encodePng(sheet));
        QVERIFY(QDir(path({})).mkdir("game"));
    }

    void valuesBecomeTheMaterialsThatTheyAreNamedAfter()
    {
        const Imported known = importLayers({lf::intGrid("1, 2, 3")}, "tile", "1");
        QCOMPARE(sketchOf(known.design), "wwd");
        QCOMPARE(linesOf(known.report), (QStringList{"1 walls mapped wall", "1 Water mapped water",
                                                     "1 Dry_ice mapped dry-ice"}));

        const Imported others = importLayers({lf::intGrid("4, 5, 6", ", '__pxTotalOffsetX': 1")});
        QCOMPARE(sketchOf(others.design), ".gggg./.gggg.");
        QCOMPARE(linesOf(others.report),
                 (QStringList{"1 goo approximated goo", "1 Ground 5 approximated ground-5",
                              "1 values that their layer no longer has left out"}));
    }

    void tilesTintTheCellsBeneathAndAreOtherwiseABackdrop()
    {
        const QByteArray list = tileAtColumn(0, 1) + ',' + tileAtColumn(2) + ',' + tileAtColumn(4);
        const QByteArray ground = lf::intGrid("1, 2, 0", ", 'autoLayerTiles': [" + list + "]");
        const Design design = importLayers({ground}).design;
        QCOMPARE(sketchOf(design), "wwww../wwww..");
        QCOMPARE(design.layers.size(), 2);
        QVERIFY(design.layers[0].backdrop);
        QVERIFY(tintOn(design.layers[1], 0) == tileBlue && !tintOn(design.layers[0], 0));
        QVERIFY(!tintOn(design.layers[1], 2) && tintOn(design.layers[0], 4) == tileRed);
        QVERIFY(tintOn(importLayers({ground}, "keep-colours").design.layers[1], 2) == tileRed);

        const Design under = importLayers({lf::intGrid("1, 0, 0"), lf::tiles(list)}).design;
        QVERIFY(tintOn(under.layers.at(0), 0) == tileBlue && !tintOn(under.layers.at(1), 0));
        const Design hidden =
            importLayers({lf::tiles(list, ", 'visible': false"), lf::intGrid("1, 0, 0")}).design;
        QVERIFY(!hidden.layers.at(0).isVisible && !tintOn(hidden.layers.at(1), 0));
    }

    void withoutAnIntGridTilesAreWall()
    {
        const Design design = importLayers({lf::tiles(tileAtColumn(2))}).design;
        QCOMPARE(sketchOf(design), "..ww../..ww..");
        QVERIFY(tintOn(design.layers.at(0), 3) == tileBlue);
    }

    void entitiesBecomeObjectsWithTheirFields()
    {
        const QByteArrayList list{
            ldtkEntity("Chest", {ldtkField("gold", "Int", "12"), ldtkField("open", "Bool", "true"),
                                 ldtkField("note", "String", "null"),
                                 ldtkField("way", "Array<Point>", "[{'cx': 1, 'cy': 0}]")}),
            ldtkEntity("Switch", {ldtkField("silt_type", "LocalEnum.Part", "'Lever'")}),
            ldtkEntity("Gate",
                       {ldtkField("material", "LocalEnum.Stuff", "'Brick'"),
                        ldtkField("name", "String", "'Door'"),
                        ldtkField("silt_input", "EntityRef", "{'entityIid': 'id-Switch'}")})};
        const Design design = importLayers({lf::entities(list.join(','))}).design;
        const std::vector<SceneObject> &objects = worldIn(design).settings.objects.objects;
        QCOMPARE(objects.size(), 3);
        QVERIFY(objects[0].box == (Box{{2, 0}, {2, 2}}));
        QCOMPARE(objectTextOf(design, 0), "Chest: gold=12 open=true way.0.cx=1 way.0.cy=0");
        QCOMPARE(objects[1].type, SceneObject::Type::Lever);
        QCOMPARE(objects[2].name, "Door");
        QCOMPARE(objects[2].material, "brick");
        QCOMPARE(objects[2].inputs, std::vector<std::string>{"Switch"});
    }

    void definitionsOfEntitiesBecomeTypes()
    {
        const QByteArrayList list{
            ldtkEntity("Player",
                       {ldtkField("life", "Int", "10"), ldtkField("arm", "LocalEnum.Arm", "'Bow'"),
                        ldtkField("home", "Point", "{'cx': 2, 'cy': 0}"),
                        ldtkField("pet", "EntityRef", "{'entityIid': 'id-Dog'}"),
                        ldtkField("bag", "Array<EntityRef>", "[{'entityIid': 'other'}]")}),
            ldtkEntity("Dog", {}).replace("id-Dog", "other"), ldtkEntity("Dog", {})};
        const Design design =
            importProject(lf::project({lf::level("A", {lf::entities(list.join(','))})},
                                      lf::entityDefinitions()))
                .design;
        QCOMPARE(objectTextOf(design, 0),
                 "Player_: life=10 arm=Bow glow=#00ff80 home=5,1 pet=Dog bag.0=Dog #other");
        const ObjectLayer &objects = worldIn(design).settings.objects;
        QCOMPARE(objects.objects.at(1).name, "Dog #other");
        QCOMPARE(objects.types.size(), 3);
        const UserType &player = objects.types.at(0);
        QVERIFY(player.colour == Rgb::unpack(0x102030) && player.size == (Size{4, 6}));
        QVERIFY(player.fields.at(0).usual == UserType::Value(3.0));
        QCOMPARE(player.fields.at(1).choices, (std::vector<std::string>{"-", "Axe", "Bow"}));
        QCOMPARE(objects.types.at(1).name, "Unused");
    }

    void theBackgroundIsTheSkyAndABackdrop()
    {
        const QByteArray level =
            lf::level("A", {},
                      ", '__bgColor': '#102030', 'bgRelPath': 'tiles.png', '__bgPos': {'cropRect': "
                      "[1, 0, 1, 2], 'scale': [3, 1], 'topLeftPx': [2, 0]}");
        const Design design = importProject(lf::project({level})).design;
        QVERIFY(design.scenery.sky == std::vector{Rgb::unpack(0x102030)});
        const Layer &layer = design.layers.at(0);
        QVERIFY(layer.backdrop && !tintOn(layer, 1) && tintOn(layer, 4) == tileBlue
                && !tintOn(layer, 5));
    }

    void aLevelIsChosenAndMayLieInItsOwnFile()
    {
        writeFile(path("game/Cave.ldtkl"), lf::level("Cave", {lf::intGrid("0, 0, 1")}));
        const QByteArray project = lf::project(
            {lf::level("Hill", {lf::intGrid("1, 0, 0")}),
             "{'identifier': 'Cave', 'iid': 'c1', 'layerInstances': null, 'externalRelPath': "
             "'game/Cave.ldtkl'}"});
        const Imported first = importProject(project);
        QCOMPARE(sketchOf(first.design), "ww..../ww....");
        QVERIFY(first.report.warnings.value(0).contains("--level: Hill, Cave"));
        for (const char *name : {"cave", "2", "c1"})
            QCOMPARE(sketchOf(importProject(project, "level", name).design), "....ww/....ww");
        SILT_VERIFY_FAILS(importProject(project, "level", "Cove"),
                          "no level “Cove”; the nearest are Cave");
        SILT_VERIFY_FAILS(import("Cave.ldtkl", lf::level("Cave", {})), "import its project");
        QVERIFY(QFile::remove(path("game/Cave.ldtkl")));
        SILT_VERIFY_FAILS(importProject(project, "level", "2"),
                          "Cave.ldtkl: the level's file is missing");
    }

    void filesOutsideTheFolderNeedConsent()
    {
        const QByteArray project = lf::project({lf::level("A", {lf::tiles(tileAtColumn(0))})})
                                       .replace("tiles.png", "../tiles.png");
        SILT_VERIFY_FAILS(import("game/a.ldtk", project), "--outside");
        OptionValues options;
        options.set("outside", {});
        QCOMPARE(sketchOf(import("game/a.ldtk", project, options).design), "ww..../ww....");
        const ImportReport report =
            import("game/a.ldtk", QByteArray(project).replace("../", "")).report;
        QVERIFY(report.warnings.value(0).contains("tiles.png is missing"));
        QVERIFY(linesOf(report).contains("1 tiles without a picture left out"));
    }

    void damageAndLimitsAreNamed()
    {
        SILT_VERIFY_FAILS(importProject("{}"), "not a project of LDtk");
        SILT_VERIFY_FAILS(importLayers({lf::intGrid("1, 1")}), "layerInstances[0].intGridCsv");
        SILT_VERIFY_FAILS(importLayers(QByteArrayList(128, lf::entities({}))), "0 to 127");
        SILT_VERIFY_FAILS(
            importProject(lf::project({lf::level("A", {})}).replace(": 6", ": 16000000")), "16384");
    }
};

SILT_TEST_SUITE(LdtkTest)
#include "tst_ldtk.moc"
