#include "core/cells/engine/play/object_fields.h"
#include "core/cells/formats/cell_export.h"
#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/object_json.h"
#include "core/io/files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace silt;
using namespace silt::test;

namespace {

QByteArray typedProperty(const QByteArray &name, const QByteArray &type, const QByteArray &value)
{
    return "<property name='" + name + "' type='" + type + "' value='" + value + "'/>";
}

QByteArray mapObject(const QByteArray &attributes, const QByteArray &properties,
                     const QByteArray &shape = {})
{
    return "<object " + attributes + "><properties>" + properties + "</properties>" + shape
           + "</object>";
}

QByteArray mapOfObjects(const QByteArray &objects)
{
    return "<map orientation='orthogonal' width='8' height='8' tilewidth='2' "
           "tileheight='2'><objectgroup offsetx='1'>"
           + objects + "</objectgroup></map>";
}

/// It has a round chest that refers to one of two nameless objects, and a plain chest.
QByteArray mapOfChests()
{
    return mapOfObjects(
        mapObject("id='1' name='Big' type='Chest' x='2' y='2' width='4' height='2'",
                  typedProperty("gold", "int", "5") + typedProperty("glow", "color", "#ff102030")
                      + typedProperty("key", "object", "3")
                      + typedProperty("script", "file", "a.lua")
                      + "<property name='lock' type='class' propertytype='Lock'><properties>"
                      + typedProperty("shut", "bool", "true") + "</properties></property>",
                  "<ellipse/>")
        + "<object id='2'/><object id='3' x='5'/><object id='4' name='Small' type='Chest' y='9'/>");
}

void setField(ObjectLayer &layer, std::size_t index, const std::string &name,
              const UserType::Value &value)
{
    const std::span<const UserType::Field> fields = fieldsOf(layer.objects.at(index), layer);
    setFieldValue(layer.objects[index], fields,
                  std::ranges::find(fields, name, &UserType::Field::name) - fields.begin(), value);
}

} // namespace

class TiledTypesTest : public QObject, ImportFolder
{
    Q_OBJECT

    /// Returns the map that the design goes back as, in another folder, with these objects.
    QByteArray sentBack(Design design, const ObjectLayer &objects) const
    {
        design.setup = CellSetup::of(*design.setup).withObjects(objects);
        QDir(path({})).mkdir("out");
        exportCells(design, CellSnapshot::of(*design.compose()), path("out/map.tmx"), {});
        return readFile(path("out/map.tmx"));
    }

private Q_SLOTS:
    void aClassBecomesATypeWithAFieldForEachProperty()
    {
        const Design design = import("a.tmx", mapOfChests()).design;
        QCOMPARE(objectTextOf(design, 0),
                 "Chest: glow=#102030 gold=5 key=#3 lock.shut=true script=a.lua");
        QCOMPARE(objectTextOf(design, 3),
                 "Chest: glow=#ffffff gold=0 key= lock.shut=false script=");
        const ObjectLayer &layer = worldIn(design).settings.objects;
        QVERIFY(objectCalled(layer, "#3") == 2U);
        using Kind = UserType::Kind;
        QVERIFY(std::ranges::equal(
            layer.types.at(0).fields,
            std::array{Kind::Colour, Kind::Number, Kind::Reference, Kind::Switch, Kind::Text}, {},
            &UserType::Field::kind));
    }

    void whatAFieldCannotHoldIsKeptAsText()
    {
        const Design design =
            import(
                "a.tmx",
                mapOfObjects(mapObject("type='Exit'", typedProperty("a", "int", "1")
                                                          + typedProperty("b", "color", "#80102030")
                                                          + typedProperty("c", "float", "1e30")
                                                          + typedProperty("silt.d", "int", "2"))
                             + mapObject("type='Exit'", typedProperty("a", "bool", "true")
                                                            + typedProperty("B", "int", "3"))
                             + "<object type='EXIT'/>"))
                .design;
        QCOMPARE(objectTextOf(design, 0), "Exit_: a=1 b=#80102030 c=1e30 silt.d=2");
        QCOMPARE(objectTextOf(design, 1), "Exit_: a=true b= c= B=3");
        QCOMPARE(objectTextOf(design, 2), ": class=EXIT");
        const WorldSetup &world = worldIn(design);
        ObjectLayer objects = world.settings.objects;
        QVERIFY(readObjects(JsonNode::parse(writeObjects(objects, *world.materials).toText()),
                            *world.materials)
                == objects);
        objects.objects.at(0).box.size = {3, 3};
        QVERIFY(!sentBack(design, objects).contains("Exit_"));
    }

    void polylinesAndPolygonsKeepTheirPoints()
    {
        OptionValues options;
        options.set("tile", "4");
        const auto [design, report, files] = import(
            "a.tmx",
            mapOfObjects("<object type='Guard' x='2' y='3'><polyline points='0,0 -1,2.5'/></object>"
                         "<object x='4' rotation='90'><polygon points='0,0 2,0 2,1'/></object>"
                         "<object><polyline points='"
                         + QByteArray("0,0 1,1 ").repeated(129) + "'/></object>"),
            options);
        QCOMPARE(objectTextOf(design, 0), "Guard: silt.path=6,6 4,11");
        QCOMPARE(objectTextOf(design, 1), ": silt.polygon=10,0 10,4 8,4");
        QCOMPARE(linesOf(report), (QStringList{"2 objects mapped objects",
                                               "1 objects of other shapes approximated boxes"}));
    }

    void aChangedValueGoesBackIntoTheMapsOwnObject()
    {
        const Design design = import("a.tmx", mapOfChests()).design;
        ObjectLayer objects = worldIn(design).settings.objects;
        setField(objects, 0, "gold", 9.0);
        setField(objects, 0, "lock.shut", false);
        setField(objects, 0, "key", UserType::Reference{"Small"});
        objects.rename(0, "Huge");
        const QByteArray map = sentBack(design, objects).simplified();
        for (const char *part :
             {R"(id="1" name="Huge")", "<ellipse", R"("gold" type="int" value="9")",
              R"("key" type="object" value="4")", R"(type="file" value="../a.lua")",
              R"("Lock"> <properties> <property name="shut" type="bool" value="false")",
              R"(name="Small" type="Chest" y="9" />)"})
            QVERIFY2(map.contains(part), part + map);
        QVERIFY(!map.contains("silt.types"));

        objects.rename(0, "Big");
        objects.objects.at(0).box.size = {7, 7};
        const QByteArray resized = sentBack(design, objects);
        QVERIFY(resized.contains(R"(width="7")") && resized.contains(R"(propertytype="Lock")")
                && resized.contains(R"(type="file" value="../a.lua")"));
    }

    void aChangedTypeGoesBackWithItsNewValues()
    {
        const Design design = import("a.tmx", mapOfChests()).design;
        ObjectLayer objects = worldIn(design).settings.objects;
        objects.types.at(0).fields.at(1).usual = 2.5;
        objects.types[0].fields.push_back({"drop", Point{1, 2}});
        const QByteArray map = sentBack(design, objects);
        QVERIFY(map.contains(R"("gold" type="float" value="2.5")"));
        QVERIFY(worldIn(import("b.tmx", map).design).settings.objects.types == objects.types);
        QCOMPARE(objectTextOf(import("b.tmx", map).design, 3),
                 "Chest: glow=#ffffff gold=2.5 key= lock.shut=false script= drop=2,11");
        SILT_VERIFY_FAILS(import("b.tmx", QByteArray(map).replace("point", "line")),
                          "silt.types: ");
    }

    void aSceneTakesInTheTypesOfAMap()
    {
        const Design scene = import("a.tmx", mapOfChests()).design;
        const auto addedTo = [&](const QByteArray &map) {
            writeFile(path("b.tmx"), map);
            return cellKind().importer.importFile(path("b.tmx"), {}, scene.setup.get(), {}).design;
        };
        const Design twice = addedTo(mapOfChests());
        QVERIFY(objectTextOf(twice, 0).contains("key=#3 lock")
                && objectTextOf(twice, 4).contains("key=#3 2 lock"));
        const Design other = addedTo(
            mapOfObjects(mapObject("type='chest'", typedProperty("gold", "string", "lots")
                                                       + typedProperty("size", "int", "2"))));
        QCOMPARE(objectTextOf(other, 4),
                 "Chest: glow=#ffffff gold=0 key= lock.shut=false script= size=2 gold=lots");
    }

    void aLinkedMapBringsNewTypesAndFields()
    {
        OptionValues options;
        options.set("link", {});
        const Design design = import("a.tmx", mapOfChests(), options).design;
        writeFile(path("a.tmx"), mapOfChests()
                                     .replace("name='gold'", "name='gems'")
                                     .replace("id='2'", "id='2' type='Key'"));
        QVERIFY(design.layers.at(0).link);
        const Design now =
            cellKind().importer.reloadParts(*design.layers[0].link, design, {}).design;
        QCOMPARE(worldIn(now).settings.objects.objects.size(), 4);
        QCOMPARE(objectTextOf(now, 2),
                 "Chest: glow=#102030 gold=0 key=#3 lock.shut=true script=a.lua gems=5");
        QCOMPARE(objectTextOf(now, 3), "Key:");
    }

    void aListInJsonGoesBackAsItems()
    {
        const Design design =
            import("a.tmj",
                   json("{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 2, "
                        "'tileheight': 2, 'layers': [{'type': 'objectgroup', 'objects': [{'type': "
                        "'Bag', 'properties': [{'name': 'loot', 'type': 'list', 'value': [{'type': "
                        "'int', 'value': 4}, {'type': 'string', 'value': 'axe'}]}]}]}]}"))
                .design;
        QCOMPARE(objectTextOf(design, 0), "Bag: loot.0=4 loot.1=axe");
        ObjectLayer objects = worldIn(design).settings.objects;
        objects.objects.at(0).properties.at(0).value = "6";
        QVERIFY(
            sentBack(design, objects)
                .simplified()
                .contains(
                    R"(type="list"> <item type="int" value="6" /> <item type="string" value="axe" />)"));
    }
};

SILT_TEST_SUITE(TiledTypesTest)
#include "tst_tiled_types.moc"
