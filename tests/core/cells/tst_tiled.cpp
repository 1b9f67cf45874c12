#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/levels/tiled.h"
#include "core/cells/formats/levels/tiled/game_properties.h"
#include "core/cells/formats/object_json.h"
#include "core/cells/render/sprites.h"
#include "core/formats/picture_file.h"
#include "core/io/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace silt;
using namespace silt::test;

namespace {

constexpr QRgb red = 0xffc80000;
constexpr QRgb blue = 0xff0000c8;

/// Two rows high, with a column for each colour.
QByteArray stripes(const std::vector<QRgb> &colours)
{
    QImage picture(static_cast<int>(colours.size()), 2, QImage::Format_ARGB32);
    Box{{}, sizeOf(picture)}.forEach(
        [&](Point pixel) { picture.setPixel(pixel.x, pixel.y, colours[pixel.x]); });
    return encodePng(picture);
}

/// Of 2×2 pixels: 1 is red, 2 is blue, 3 is faint blue, and 4 is red beside nothing.
QByteArray tileset(const QByteArray &attributes = {}, const QByteArray &content = {})
{
    return "<tileset firstgid='1' name='Set' tilewidth='2' tileheight='2' " + attributes
           + "><image source='tiles.png'/>" + content + "</tileset>";
}

QByteArray entry(const QByteArray &name, const QByteArray &value)
{
    return "<property name='" + name + "' value='" + value + "'/>";
}

QByteArray propertyList(const QByteArray &list)
{
    return "<properties>" + list + "</properties>";
}

QByteArray layer(const QByteArray &gids, const QByteArray &attributes = {})
{
    return "<layer width='2' height='1' " + attributes + "><data encoding='csv'>" + gids
           + "</data></layer>";
}

/// Of the highest layer that has a cell there.
QRgb tintAt(const Design &design, Point place)
{
    QRgb tint = 0;
    for (const ShownLayer &shown : design.shownLayers()) {
        if (const LayerCell cell = CellLayer::of(*shown.content).at(place); cell.ink)
            tint = cell.tint ? cell.tint->packed() : 0;
    }
    return tint;
}

const std::vector<SceneObject> &objectListIn(const Design &design)
{
    return worldIn(design).settings.objects.objects;
}

/// Has an object of each of a game's types, named as its type is spelt, a gate and a hinge.
Design gameDesign()
{
    using Type = SceneObject::Type;
    Design design = designOf({64, 48}, {{}});
    WorldSetup world = worldIn(design);
    for (const auto &[type, word] : objectTypeSpellings) {
        SceneObject object = SceneObject::of(type);
        object.name = word;
        if (object.takesInputs())
            object.inputs = {"lever", "nobody", "count"};
        if (type == Type::Player) {
            object.tools = {{}, {PlayerTool::Kind::Spray, "water", 70}};
            object.sprite = *builtInSprite(Type::Creature);
            object.speed = 0.85;
        }
        object.material = type == Type::Gate ? "wall" : "";
        object.returns = type == Type::Hinge;
        object.startsOn = type == Type::Lever;
        object.senses = type == Type::Zone ? SceneObject::Senses::Body : object.senses;
        object.text = type == Type::Text ? "Mind <the> gap" : "";
        object.atMost = type == Type::Probe ? std::optional(-2.5) : std::nullopt;
        if (isGameObject(type) || type == Type::Gate || type == Type::Hinge)
            world.settings.objects.add(object);
    }
    world.settings.level = {"Well", "Dig", 90,
                            Puzzle{Puzzle::When::Always,
                                   {{Allowance::Tool::Paint, "sand", 5}, {Allowance::Tool::Cool}},
                                   Puzzle::Score::Time,
                                   77}};
    design.setup = std::make_shared<CellSetup>(world);
    return design;
}

QByteArray mapOf(const Design &design)
{
    return writeTiledMap(design, CellSnapshot::of(*design.compose()), "tiles.png").map;
}

} // namespace

class TiledTest : public QObject, ImportFolder
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        writeFile(path("tiles.png"),
                  stripes({red, red, blue, blue, 0x400000c8, 0x400000c8, red, 0}));
        QVERIFY(QDir(path({})).mkdir("parts"));
    }

    void aMapsTilesAreTurnedPlacedAndNamed()
    {
        QImage sheet(4, 2, QImage::Format_ARGB32);
        sheet.fill(0);
        sheet.setPixel(1, 0, qRgb(9, 8, 7));
        sheet.setPixel(2, 1, qRgb(1, 2, 3));
        QVERIFY(sheet.save(path("sheet.png")));
        writeFile(path("set.tsx"), "<tileset name='Set' tilewidth='2' tileheight='2'><image "
                                   "source='sheet.png'/><tile id='1' type='sand'/></tileset>");
        const auto mapOf = [](const QByteArray &source,
                              const QByteArray &orientation = "orthogonal") {
            return "<map orientation='" + orientation
                   + "' infinite='1' width='9' height='9' tilewidth='2' tileheight='2'><tileset "
                     "firstgid='5' source='"
                   + source
                   + "'/><group><layer name='A'><data encoding='csv'><chunk x='-4' y='7' width='4' "
                     "height='1'>"
                     "5,2147483653,536870917,6</chunk></data></layer><imagelayer/></"
                     "group><objectgroup><object name='O' x='-6' y='14'>"
                     "<polygon points='0,0 3,1'/></object></objectgroup></map>";
        };
        const auto [design, report, namedFiles] = import("m.tmx", mapOf("set.tsx"));
        QCOMPARE(sketchOf(design), ".ww...../....w.s.");
        QCOMPARE(CellLayer::of(*design.layers[0].content).at({1, 0}).tint, (Rgb{9, 8, 7}));
        QCOMPARE(worldIn(design).settings.objects.objects.at(0).box, (Box{{2, 0}, {3, 1}}));
        QCOMPARE(linesOf(report),
                 QStringList({"1 tiles of sand mapped sand",
                              "3 tiles of Set that name no material approximated wall",
                              "1 objects of other shapes approximated boxes",
                              "1 image layers without a picture left out"}));

        QVERIFY(import("m.tmx", mapOf("gone.tsx"))
                    .report.warnings.value(0)
                    .contains("gone.tsx is missing"));
        SILT_VERIFY_FAILS(import("m.tmx", mapOf("../set.tsx")), "outside the map's folder");
        SILT_VERIFY_FAILS(import("m.tmx", mapOf("set.tsx", "hexagonal")), "the map is hexagonal");
        SILT_VERIFY_FAILS(import("m.tmx", mapOf("set.tsx").replace(",6<", "<")),
                          "it has 3 tiles, but its size calls for 4 (line 1)");
    }

    void aMapKeepsNamesApartAndHiddenObjectsOut()
    {
        const auto tile = [](const QByteArray &id, const QByteArray &name) {
            return "<tile id='" + id + "'><properties><property name='material' value='" + name
                   + "'/></properties></tile>";
        };
        const Design design =
            import("m.tmx",
                   "<map orientation='orthogonal' width='3' height='1' tilewidth='1' "
                   "tileheight='1'><tileset firstgid='1'><tileoffset x='1'/>"
                       + tile("0", "вода") + tile("1", "камень")
                       + "</tileset><layer width='3' height='1'><data "
                         "encoding='csv'>1,2,0</data></layer>"
                         "<objectgroup visible='0'><object/></objectgroup><objectgroup/></map>")
                .design;
        QCOMPARE(sketchOf(design), ".xx");
        QVERIFY(idAt(*design.compose(), {1, 0}) != idAt(*design.compose(), {2, 0}));
        QVERIFY(worldIn(design).settings.objects.objects.empty());
    }

    void tintAndOpacityComeThroughGroups()
    {
        QCOMPARE(tintAt(map(tileset() + "<group tintcolor='#800000'>"
                            + layer("1,0", "tintcolor='#80ffff'") + "</group>")
                            .design,
                        {0, 0}),
                 qRgb(50, 0, 0));
        const auto [design, report, namedFiles] =
            map(tileset() + layer("1,0") + "<group opacity='0.5'>" + layer("2,2", "opacity='0.4'")
                + "</group>");
        QCOMPARE(sketchOf(design), "ww../ww..");
        QCOMPARE(tintAt(design, {0, 0}), qRgb(160, 0, 40));
        QVERIFY(linesOf(report).contains("4 pixels that are under half opaque left out"));
        QVERIFY(report.warnings.join(' ').contains("makes no wall"));
    }

    void allThatShowsOfAMaterialIsMatter()
    {
        const QByteArray set =
            tileset({}, "<tile id='2' class='water'/><tile id='3' class='oil'/>");
        QCOMPARE(sketchOf(map(set + layer("3,4", "opacity='0.2'")).design), "wwo./wwo.");
        // Haze does not turn it into wall.
        QCOMPARE(sketchOf(map(set + layer("4,0") + layer("2,0", "opacity='0.2'")).design),
                 "o.../o...");
    }

    void eachTilesetHasItsOwnTransparentColour()
    {
        const QByteArray keyed = tileset().replace("'1'", "'9'").replace("/>", " trans='c80000'/>");
        QCOMPARE(sketchOf(map(tileset() + keyed + layer("1,9")).design), "ww../ww..");
        QCOMPARE(sketchOf(map(tileset() + keyed + layer("9,1")).design), "..ww/..ww");
    }

    void aLargeTileOverlapsInTheRenderOrderOrFitsTheGrid()
    {
        const auto wide = [](const QByteArray &attributes) {
            return tileset(attributes).replace("tilewidth='2'", "tilewidth='4'");
        };
        const auto [design, report, namedFiles] = map(wide({}) + layer("1,1"));
        QCOMPARE(tintAt(design, {2, 0}), red);
        QVERIFY(
            linesOf(report).contains("1 parts of tiles and images beyond the map's edge left out"));
        QCOMPARE(tintAt(map(wide({}) + layer("1,1"), "renderorder='left-up'").design, {2, 0}),
                 blue);
        QCOMPARE(sketchOf(map(wide("tilerendersize='grid'") + layer("1,0")).design), "ww../ww..");
    }

    void theSceneTakesInAShiftedLayer()
    {
        QCOMPARE(
            sketchOf(
                map(tileset() + layer("4,0") + layer("4,0", "offsetx='-1' offsety='1'")).design),
            ".w.../ww.../w....");
    }

    void picturesComeEmbeddedInCollectionsAndAnimated()
    {
        const Design design = map("<tileset firstgid='1'><tile id='0'><animation><frame "
                                  "tileid='7'/></animation></tile>"
                                  "<tile id='7' x='1' width='1'><image><data encoding='base64'>"
                                  + stripes({red, blue}).toBase64()
                                  + "</data></image></tile></tileset>" + layer("1,8"))
                                  .design;
        QCOMPARE(sketchOf(design), "w.w./w.w.");
        QCOMPARE(tintAt(design, {0, 0}), blue);
    }

    void aDeletedTileIsLeftOutWithAWarning()
    {
        const auto [design, report, namedFiles] = map(tileset() + layer("1,5"));
        QCOMPARE(sketchOf(design), "ww../ww..");
        QVERIFY(report.warnings.join(' ').contains("Set no longer has"));
        QCOMPARE(linesOf(report).last(), "1 tiles that their tileset no longer has left out");
    }

    void anImageLayerIsABackdropUnlessItNamesAMaterial()
    {
        writeFile(path("sky.png"), stripes({blue, 0, 0}));
        const QByteArray start = "<imagelayer offsetx='3' repeatx='1'><image source='sky.png'/>";
        const Design design = map(start + "</imagelayer>").design;
        QVERIFY(design.layers.at(0).backdrop == Backdrop());
        QCOMPARE(CellLayer::of(*design.layers[0].content).at({3, 1}).tint, Rgb::unpack(blue));
        QCOMPARE(
            sketchOf(map(start + propertyList(entry("material", "ice")) + "</imagelayer>").design),
            "i..i/i..i");
    }

    void aBackdropHasItsOpacityItsParallaxAndItsSide()
    {
        writeFile(path("mist.png"), stripes({0x40ff0000}));
        const QByteArray image = "<image source='mist.png'/></imagelayer>";
        const auto [design, report, namedFiles] =
            map(tileset() + layer("1,0") + "<group opacity='0.5' parallaxx='0.5' parallaxy='0.5'>"
                + "<imagelayer opacity='0.6' parallaxx='0.5' parallaxy='0.5'>" + image + "</group>"
                + layer("0,1") + "<imagelayer parallaxx='7'>" + image);
        QVERIFY(design.layers.at(1).backdrop == Backdrop({Backdrop::Side::Behind, 0.3, 0.25}));
        QVERIFY(design.layers.at(3).backdrop == Backdrop({Backdrop::Side::InFront, 1, 2}));
        const LayerCell cell = CellLayer::of(*design.layers[1].content).at({0, 0});
        QVERIFY(cell.tint == Rgb(255, 0, 0) && cell.transparency == 255 - 0x40);
        QVERIFY(linesOf(report).contains("1 parallax of layers left out"));
    }

    void anObjectHasWhatItsTemplateAndItsTileGiveIt()
    {
        writeFile(path("parts/set.tsx"),
                  tileset({}, "<tile id='1' type='emitter'>"
                                  + propertyList(entry("material", "oil") + entry("rate", "1")
                                                 + entry("speed", "1"))
                                  + "</tile>")
                      .replace("tiles.png", "..\\tiles.png"));
        writeFile(path("parts/tap.tx"),
                  "<template><tileset firstgid='7' source='set.tsx'/><object name='Tap' gid='8'>"
                      + propertyList(entry("rate", "5") + "<property name='stats' type='class'>"
                                     + propertyList(entry("a", "1") + entry("b", "2"))
                                     + "</property>")
                      + "</object></template>");
        const auto [design, report, namedFiles] =
            map("<objectgroup><object template='parts/tap.tx' x='1' y='2'>"
                + propertyList("<property name='stats'>" + propertyList(entry("b", "3"))
                               + "</property>")
                + "</object><object template='gone.tx'/></objectgroup>");
        const SceneObject tap{.type = SceneObject::Type::Emitter,
                              .name = "Tap",
                              .box = {{1, 0}, {2, 2}},
                              .material = "oil",
                              .rate = 5,
                              .speed = 1,
                              .properties = {{"stats.a", "1"}, {"stats.b", "3"}}};
        QVERIFY(objectListIn(design).at(0) == tap);
        QCOMPARE(sketchOf(design), "..../....");
        QCOMPARE(linesOf(report).last(),
                 "1 objects whose template is missing approximated objects");
    }

    void tileObjectsAreDrawnAlignedStretchedAndTurned()
    {
        const auto objects = [this](const QByteArray &alignment, const QByteArray &list) {
            return map(tileset("objectalignment='" + alignment + '\'', "<tile id='3' type='sand'/>")
                       + "<objectgroup>" + list + "</objectgroup>")
                .design;
        };
        QCOMPARE(sketchOf(objects("unspecified", "<object gid='4' y='2' width='4' height='1'/>")),
                 "..../ss..");
        QCOMPARE(sketchOf(objects("topleft", "<object gid='4' x='3' rotation='90'/>")),
                 ".ss./....");
        QCOMPARE(objectListIn(objects("center", "<object gid='1' x='2' y='1'/>")).at(0).box,
                 (Box{{1, 0}, {2, 2}}));
        QCOMPARE(tintAt(objects("topleft", "<object gid='2' y='1'/><object gid='1'/>"), {0, 1}),
                 blue);
        QCOMPARE(sketchOf(objects("topleft", "<object gid='1' visible='0'/>")), "..../....");
    }

    void anInfiniteMapTakesInItsObjects()
    {
        const Design design =
            map(tileset() + layer("1,1") + "<objectgroup><object x='1' y='-2'/></objectgroup>",
                "infinite='1'")
                .design;
        QCOMPARE(sketchOf(design), "..../..../wwww/wwww");
        QCOMPARE(objectListIn(design).at(0).box.corner, (Point{1, 0}));
    }

    void jsonGivesWhatXmlGives()
    {
        writeFile(path("parts/set.tsj"),
                  json("{'name': 'Set', 'tilewidth': 2, 'tileheight': 2, 'image': '../tiles.png', "
                       "'tiles': [{'id': 3, 'type': 'sand'}]}"));
        writeFile(
            path("parts/door.tj"),
            json("{'object': {'name': 'Door', 'polygon': [{'x': 0, 'y': 0}, {'x': 2, 'y': 1}]}}"));
        const QByteArray text =
            json("{'height': 1, 'layers': [{'type': 'group', 'tintcolor': '#800000', 'layers': ["
                 "{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [1, 2147483652]}]}, "
                 "{'type': 'objectgroup', 'objects': [{'template': 'parts/door.tj', 'x': 1, "
                 "'properties': "
                 "[{'name': 'lock', 'type': 'class', 'value': {'shut': true}}]}]}], 'orientation': "
                 "'orthogonal', "
                 "'tileheight': 2, 'tilesets': [{'firstgid': 1, 'source': 'parts/set.tsj'}], "
                 "'tilewidth': 2, 'width': 2}");
        const Imported wanted =
            map(tileset({}, "<tile id='3' type='sand'/>") + "<group tintcolor='#800000'>"
                + layer("1,2147483652") + "</group><objectgroup><object name='Door' x='1'>"
                + propertyList(entry("lock.shut", "true"))
                + "<polygon points='0,0 2,1'/></object></objectgroup>");
        for (const char *name : {"m.tmj", "m.json"}) {
            const auto [design, report, namedFiles] = import(name, text);
            QCOMPARE(sketchOf(design), "ww.s/ww.s");
            QCOMPARE(design.compose()->hash(), wanted.design.compose()->hash());
            QVERIFY(objectListIn(design) == objectListIn(wanted.design));
            QCOMPARE(linesOf(report), linesOf(wanted.report));
        }
        SILT_VERIFY_FAILS(import("m.tmj", QByteArray(text).replace("[1, ", "[")),
                          "layers[0].layers[0].data: it has 1 tiles");
        SILT_VERIFY_FAILS(import("m.json", text.chopped(1)), "not valid JSON");
        SILT_VERIFY_FAILS(import("m.tmx", {}), "it is empty");
        SILT_VERIFY_FAILS(import("a.tsx", tileset()), "import a map that uses it");
    }

    void gameComesBackWithItsSettingsAndLinks()
    {
        const Design design = gameDesign();
        QVERIFY(worldIn(import("game.tmx", mapOf(design)).design).settings
                == worldIn(design).settings);

        const Design renamed =
            import("game.tmx", mapOf(design).replace("name=\"lever\"", "name=\"Handle\"")).design;
        QCOMPARE(objectListIn(renamed).front().inputs.front(), "Handle");
    }

    void gameImportedIntoItselfKeepsItsLinksApart()
    {
        const Design design = gameDesign();
        writeFile(path("game.tmx"), mapOf(design));
        const Design both =
            cellKind().importer.importFile(path("game.tmx"), {}, design.setup.get(), {}).design;
        QCOMPARE(objectListIn(both).front().inputs.front(), "lever");
        QCOMPARE(objectListIn(both).at(objectListIn(design).size()).inputs.front(), "lever 2");
    }

    void onlyAPropertyMakesAPartOfAGame()
    {
        const auto objects = [&](const QByteArray &first) {
            return objectListIn(
                map("<objectgroup><object id='7' type='player' x='9' y='20'>" + propertyList(first)
                    + "</object><object id='8'>"
                    + propertyList(entry("silt.type", "win") + entry("silt.input.0", "7"))
                    + "</object></objectgroup>")
                    .design);
        };
        QCOMPARE(objects(entry("speed", "99")).at(0).type, SceneObject::Type::Marker);
        const QByteArray player = entry("silt.type", "player");
        const std::vector<SceneObject> linked = objects(player);
        QCOMPARE(linked.at(0).box, (Box{{6, 4}, {6, 16}}));
        QCOMPARE(linked.at(0).name, "#7");
        QCOMPARE(linked.at(1).inputs.at(0), "#7");
        SILT_VERIFY_FAILS(objects(player + entry("speed", "99")), "“speed” has to be a number");
        SILT_VERIFY_FAILS(objects(player + entry("tools.0.tool", "saw")),
                          "one of: dig, throw, spray");
        SILT_VERIFY_FAILS(
            objects(player + entry("tools.0.tool", "throw") + entry("tools.0.material", "wall")),
            "only a powder");
        SILT_VERIFY_FAILS(objects(player + entry("sprite", "{}")), "sprite: ");
    }

private:
    /// Of 2×1 tiles of 2×2 pixels.
    Imported map(const QByteArray &content, const QByteArray &attributes = {}) const
    {
        return import("m.tmx", "<map orientation='orthogonal' width='2' height='1' tilewidth='2' "
                               "tileheight='2' "
                                   + attributes + '>' + content + "</map>");
    }
};

SILT_TEST_SUITE(TiledTest)
#include "tst_tiled.moc"
