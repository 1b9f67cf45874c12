#include "core/cells/formats/cell_export.h"
#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/levels/tiled/tile_grid.h"
#include "core/formats/picture_file.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace silt;
using namespace silt::test;

namespace {

/// It is 3×2 tiles of 2×2 pixels. The tile 3 is twice as high as a square.
QByteArray sourceMapWith(const QByteArray &content)
{
    return "<map orientation='orthogonal' width='3' height='2' tilewidth='2' tileheight='2'>"
           "<properties><property name='music' type='file' value='song.ogg'/></properties>"
           "<tileset firstgid='1' source='set.tsx'/><tileset firstgid='3' name='Tall' "
           "tilewidth='2' "
           "tileheight='4' tilecount='2'><image source='tiles.png'/></tileset>"
           + content + "</map>";
}

QByteArray sourceTiles(const QByteArray &gids, const QByteArray &attributes = "name='Ground'")
{
    return "<layer width='3' height='2' " + attributes + "><data encoding='csv'>" + gids
           + "</data></layer>";
}

void paintOn(Design &design, std::size_t layer, const QRect &cells, std::string_view id)
{
    Paint paint = block(cells, id.empty() ? "sand" : id);
    if (id.empty())
        paint.ink.reset();
    ContentPointer &content = design.layers.at(layer).content;
    content = CellLayer::of(*content).painted(paint);
}

/// Returns each cell that is seen, with its colour.
QString looksOf(const Design &design)
{
    QString looks = sketchOf(design);
    Box{{}, design.setup->size()}.forEach([&](Point place) {
        std::optional<Rgb> tint;
        for (const ShownLayer &shown : design.shownLayers()) {
            if (const LayerCell cell = CellLayer::of(*shown.content).at(place); cell.ink)
                tint = cell.tint;
        }
        looks += tint ? toText(*tint) : " -";
    });
    return looks;
}

std::vector<Gid> gidsIn(const XmlNode &layer)
{
    WorkBudget budget;
    return TileGrid::read(layer, budget).gids;
}

} // namespace

class TiledReturnTest : public QObject, ImportFolder
{
    Q_OBJECT

    /// Saves the design, opens it again, and exports it into another folder.
    XmlNode sendBack(const Design &design, const OptionValues &options = {})
    {
        saveScene({design}, path("out/scene.silt"));
        const Scene scene = loadScene(path("out/scene.silt"), allKinds());
        m_warnings = exportCells(scene.design, CellSnapshot::of(*scene.world()),
                                 path("out/map.tmx"), options);
        return XmlNode::parse(readFile(path("out/map.tmx")));
    }

    Design importedAgain() const
    {
        OptionValues options;
        options.set("outside", {});
        return cellKind().importer.importFile(path("out/map.tmx"), options, nullptr, {}).design;
    }

    Warnings m_warnings;

private Q_SLOTS:
    void init()
    {
        QImage sheet = blankPicture({4, 4});
        Box{{}, {4, 4}}.forEach([&](Point pixel) {
            sheet.setPixel(pixel.x, pixel.y, qRgb(60 * pixel.x, 60 * pixel.y, 9));
        });
        writeFile(path("tiles.png"), encodePng(sheet));
        writeFile(path("set.tsx"), "<tileset name='Set' tilewidth='2' tileheight='2'><image "
                                   "source='tiles.png'/><tile id='1' type='brick'/></tileset>");
        QVERIFY(QDir(path("out")).removeRecursively() && QDir(path({})).mkdir("out"));
    }

    void anUntouchedMapGoesBackAsItWas()
    {
        const Design design =
            import("a.tmx",
                   sourceMapWith("<group name='All' parallaxx='2'>"
                                 + sourceTiles("1,2147483649,0,2,2,3")
                                 + "</group><imagelayer><image source='tiles.png'/></imagelayer>"))
                .design;
        QVERIFY(QFile::remove(path("a.tmx")));
        const XmlNode map = sendBack(design);
        QCOMPARE(m_warnings, Warnings());
        QCOMPARE(filesIn(path("out")), (QStringList{"map.tmx", "scene.silt"}));
        QCOMPARE(map.children("tileset").at(0)["source"], "../set.tsx");
        QCOMPARE(map.children("properties").at(0).children().at(0)["value"], "../song.ogg");
        const XmlNode group = map.children("group").at(0);
        QCOMPARE(group["parallaxx"], "2");
        QCOMPARE(group.children("layer").at(0).children("data").at(0).text(),
                 "1,2147483649,0,2,2,3");
        QCOMPARE(looksOf(importedAgain()), looksOf(design));

        OptionValues options;
        options.set("cell-tiles", {});
        QCOMPARE(sendBack(design, options)["width"], "6");
    }

    void onlyChangedTilesBecomeSilts()
    {
        Design design = import("a.tmx", sourceMapWith(sourceTiles("1,2147483649,0,2,2,1"))).design;
        paintOn(design, 0, {0, 0, 1, 1}, "water");
        paintOn(design, 0, {1, 1, 1, 1}, {});
        paintOn(design, 0, {4, 0, 2, 2}, "sand");
        paintOn(design, 0, {0, 2, 2, 2}, {});
        QCOMPARE(gidsIn(sendBack(design).children("layer").at(0)),
                 (std::vector<Gid>{5, 2147483649, 6, 0, 2, 1}));
        Design second = importedAgain();
        QCOMPARE(looksOf(second), looksOf(design));

        // The first export's tiles are now the map's own, and must not be written over.
        paintOn(second, 0, {2, 2, 1, 1}, "oil");
        QCOMPARE(gidsIn(sendBack(second).children("layer").at(0)),
                 (std::vector<Gid>{5, 2147483649, 6, 0, 7, 1}));
        QCOMPARE(looksOf(importedAgain()), looksOf(second));
    }

    void aTallOrTintedTileIsReplacedInALayerAbove()
    {
        Design design =
            import("a.tmx", sourceMapWith(sourceTiles("0,0,0,3,4,0")
                                          + sourceTiles("0,0,1,0,0,1", "tintcolor='#80ff80'")))
                .design;
        paintOn(design, 0, {0, 0, 1, 1}, {});
        paintOn(design, 1, {5, 3, 1, 1}, "sand");
        const std::vector<XmlNode> layers = sendBack(design).children("layer");
        QCOMPARE(layers.size(), 4);
        QCOMPARE(gidsIn(layers[0]), (std::vector<Gid>{0, 0, 0, 0, 4, 0}));
        QCOMPARE(layers[1]["name"], "Ground (Silt)");
        QCOMPARE(gidsIn(layers[2]), (std::vector<Gid>{0, 0, 1, 0, 0, 0}));
        QCOMPARE(looksOf(importedAgain()), looksOf(design));
    }

    void aShadowKeepsItsTileAndItsLookWhenTheGroundChanges()
    {
        QImage shadow = blankPicture({2, 2});
        shadow.fill(0x50000000);
        writeFile(path("shadow.png"), encodePng(shadow));
        const QByteArray shadows = "<tileset firstgid='9' tilewidth='2' tileheight='2'><image "
                                   "source='shadow.png'/></tileset>";
        Design design = import("a.tmx", sourceMapWith(shadows + sourceTiles("1,1,1,0,0,0")
                                                      + sourceTiles("9,9,0,0,0,0", "name='Shade'")))
                            .design;
        QCOMPARE(sendBack(design).children("layer").size(), 2);
        paintOn(design, 0, {0, 0, 1, 1}, "water");
        paintOn(design, 0, {1, 1, 1, 1}, {});
        const std::vector<XmlNode> layers = sendBack(design).children("layer");
        QCOMPARE(looksOf(importedAgain()), looksOf(design));
        QCOMPARE(gidsIn(layers.at(1)), (std::vector<Gid>{9, 9, 0, 0, 0, 0}));
        QCOMPARE(gidsIn(layers.at(2)), (std::vector<Gid>{11, 0, 0, 0, 0, 0}));

        design.layers.erase(design.layers.begin());
        sendBack(design);
        QCOMPARE(looksOf(importedAgain()), looksOf(design));

        // Only both shadows together make wall, and the lower one goes for a change beside it.
        Design twice =
            import("a.tmx",
                   sourceMapWith(
                       shadows
                       + "<objectgroup><object gid='9' y='2' width='4' height='2'/></objectgroup>"
                       + sourceTiles("9,0,0,0,0,0")))
                .design;
        paintOn(twice, 0, {3, 0, 1, 1}, "sand");
        sendBack(twice);
        QCOMPARE(sketchOf(importedAgain()), "ww.s../ww..../....../......");
    }

    void layersAreAddedRemovedMovedAndShown()
    {
        Design design =
            import("a.tmx", sourceMapWith("<group visible='0' offsetx='2'>"
                                          + sourceTiles("1,1,0,0,0,0", "name='A'")
                                          + sourceTiles("0,0,0,1,1,0", "name='B'") + "</group>"
                                          + sourceTiles("2,2,2,0,0,0", "name='C'")
                                          + sourceTiles("0,0,0,2,2,2", "name='D'")))
                .design;
        design.layers.pop_back();
        design.layers[0].groups.clear();
        design.layers[0].name = "Roof";
        std::swap(design.layers[0], design.layers[2]);
        design.layers.push_back({"New", design.setup->emptyLayer()});
        paintOn(design, 3, {7, 3, 1, 1}, "oil");
        sendBack(design);
        const Design again = importedAgain();
        QStringList names;
        for (const Layer &layer : again.layers)
            names.append(layer.name + (again.shows(layer) ? "" : " hidden"));
        QCOMPARE(names, (QStringList{"C", "B hidden", "Roof", "New"}));
        QCOMPARE(looksOf(again), looksOf(design));
    }

    void objectsStayTheMapsOwnUnlessTheyAreChanged()
    {
        Design design =
            import("a.tmx", sourceMapWith("<objectgroup name='Things' offsetx='1'><object id='4' "
                                          "name='Round' x='1' y='1' width='2' "
                                          "height='2'><ellipse/></object><object id='5' "
                                          "name='Gone'/><object id='6' name='Switch' "
                                          "width='1' height='1'><properties><property "
                                          "name='silt.type' value='lever'/></properties>"
                                          "</object><object id='7' name='Secret' "
                                          "visible='0'/><object id='8' name='Tree' gid='1' y='4'/>"
                                          "</objectgroup>"))
                .design;
        ObjectLayer objects = worldIn(design).settings.objects;
        objects.objects.at(0).box.corner.x += 2;
        objects.objects.at(2).startsOn = true;
        objects.objects.erase(objects.objects.begin() + 1);
        objects.add({.type = SceneObject::Type::Gate,
                     .name = "Door",
                     .box = {{3, 0}, {1, 2}},
                     .material = "wall",
                     .inputs = {"Switch"}});
        design.setup = CellSetup::of(*design.setup).withObjects(objects);

        std::vector<XmlNode> written =
            sendBack(design).children("objectgroup").at(0).children("object");
        QStringList ids;
        for (const XmlNode &object : written)
            ids.append(object["id"] + object["name"]);
        QCOMPARE(ids, (QStringList{"4Round", "6Switch", "7Secret", "8Tree", "9Door"}));
        QVERIFY(written[0].child("ellipse") && written[0]["x"] == "3" && written[3].has("gid"));
        QVERIFY(worldIn(importedAgain()).settings.objects == objects);

        paintOn(design, 0, {1, 2, 1, 1}, {});
        written = sendBack(design).children("objectgroup").at(0).children("object");
        QVERIFY(!written.at(3).has("gid"));
        QCOMPARE(looksOf(importedAgain()), looksOf(design));
    }

    void aResizedSceneKeepsItsTiles()
    {
        Design design =
            import("a.tmx", sourceMapWith(sourceTiles("1,2,1,2,1,2")
                                          + "<objectgroup><object x='2' y='2'/></objectgroup>"))
                .design;
        WorldSetup world = worldIn(design);
        world.size = {6, 2};
        world.settings.objects.objects.at(0).shift({2, -2}, maxSide);
        design.setup = std::make_shared<CellSetup>(world);
        ContentPointer &content = design.layers.at(0).content;
        content = CellLayer(world.size).pasted(CellLayer::of(*content), {2, -2});
        QVERIFY(design.sourceMap);
        design.sourceMap->shift = {2, -2};
        const XmlNode map = sendBack(design);
        QCOMPARE(map["height"], "1");
        QCOMPARE(gidsIn(map.children("layer").at(0)), (std::vector<Gid>{0, 2, 1}));
        QVERIFY(worldIn(importedAgain()).settings.objects == world.settings.objects);
    }

    void anInfiniteMapInJsonGoesBackAsXml()
    {
        OptionValues options;
        options.set("tile", "4");
        Design design =
            import("a.tmj",
                   json("{'type': 'map', 'orientation': 'orthogonal', 'infinite': true, 'width': "
                        "1, 'height': 1, "
                        "'tilewidth': 2, 'tileheight': 2, 'properties': [{'name': 'hard', 'type': "
                        "'bool', 'value': "
                        "true}], 'tilesets': [{'firstgid': 1, 'source': 'set.tsx'}], 'layers': "
                        "[{'type': 'tilelayer', "
                        "'chunks': [{'x': -16, 'y': 0, 'width': 16, 'height': 16, 'data': ["
                        + QByteArray("2,").repeated(255) + "1]}]}]}"),
                   options)
                .design;
        paintOn(design, 0, {1, 1, 1, 1}, "sand");
        const XmlNode map = sendBack(design);
        QVERIFY(!readFile(path("out/map.tmx")).contains("jsonPath"));
        QCOMPARE(map.children("properties").at(0).children().at(0)["type"], "bool");
        const std::vector<Gid> gids = gidsIn(map.children("layer").at(0));
        QVERIFY(gids.at(0) == 3 && gids.at(1) == 2 && gids.at(255) == 1);
        QCOMPARE(looksOf(importedAgain()), looksOf(design));
    }

    void manyLayersOfAVastMapAreRefusedThoughTheyDrawLittle()
    {
        const QByteArray layer =
            "<objectgroup><object gid='1' y='2'/><object gid='1' x='4000' y='4000'/></objectgroup>";
        SILT_VERIFY_FAILS(
            import("a.tmx", "<map orientation='orthogonal' width='4096' height='4096' "
                            "tilewidth='1' tileheight='1'><tileset firstgid='1' source='set.tsx'/>"
                                + layer.repeated(250) + "</map>"),
            "more than 1073 million cells");
    }

    void damageIsNamed()
    {
        Design design = import("a.tmx", sourceMapWith(sourceTiles("1,1,1,1,1,1"))).design;
        QVERIFY(design.sourceMap);
        design.sourceMap->text = sourceMapWith({});
        SILT_VERIFY_FAILS(sendBack(design), "a.tmx: the scene's record of it is damaged");

        writeFile(path("set.tsx"),
                  "<tileset name='Set' tilewidth='2' tileheight='2'><image source='tiles.png'/>"
                  "<tile id='0'><properties><property name='silt.cells' value='2x2 sand*5'/>"
                  "</properties></tile></tileset>");
        SILT_VERIFY_FAILS(import("a.tmx", sourceMapWith(sourceTiles("1,1,1,1,1,1"))),
                          "“silt.cells”");
    }
};

SILT_TEST_SUITE(TiledReturnTest)
#include "tst_tiled_return.moc"
