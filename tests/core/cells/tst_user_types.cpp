#include "core/cells/design/object_layout.h"
#include "core/cells/design/user_types.h"
#include "core/cells/engine/play/object_fields.h"
#include "core/cells/formats/levels/tiled.h"
#include "core/cells/formats/object_json.h"
#include "tests/core/library/packed_level.h"
#include "tests/support/suite.h"
#include "tests/support/written.h"

using namespace silt;
using namespace silt::test;

namespace {

constexpr auto chestType =
    "{'name': 'Chest', 'fields': [{'name': 'gold', 'kind': 'number', 'default': 2.5},"
    "{'name': 'locked', 'kind': 'switch'}, {'name': 'note', 'kind': 'text', 'default': '<a>'},"
    "{'name': 'wood', 'kind': 'choice', 'choices': ['oak', 'ash']},"
    "{'name': 'glow', 'kind': 'colour', 'default': '#0a10ff'},"
    "{'name': 'drop', 'kind': 'point', 'default': [4, -2]}, {'name': 'key', 'kind': 'reference'}]}";

constexpr auto chestAndRoute =
    "{'type': 'marker', 'name': 'C', 'box': [10, 20, 6, 4], 'user_type': 'Chest',"
    "'fields': {'key': 'Route', 'wood': 'ash', 'locked': true}, 'properties': {'team': 'red'}},"
    "{'type': 'path', 'name': 'Route', 'points': [[30, 9], [25, 5], [40, 6]]}";

Design designWithTypes(const QByteArray &types, const QByteArray &items)
{
    return sceneOf("cells", "'size': [100, 60], 'objects': {'types': [" + types + "], 'items': ["
                                + items + "]}")
        .design;
}

ObjectLayer layerWithTypes(const QByteArray &types, const QByteArray &items)
{
    return CellSetup::of(*designWithTypes(types, items).setup).world().settings.objects;
}

QString toldOf(const ObjectLayer &layer, std::size_t index)
{
    QStringList pairs;
    for (const auto &[name, value] : propertiesForGame(layer.objects.at(index), layer))
        pairs.append(QString::fromStdString(name + '=' + value));
    return pairs.join(' ');
}

} // namespace

class UserTypesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theLibraryGivesEveryFieldAsText()
    {
        const PackedLevel level(designWithTypes(chestType, chestAndRoute));
        QStringList told;
        for (const int index : {0, 1}) {
            told.append(level.object(index).type);
            for (int number = 0; number < level.object(index).property_count; ++number) {
                silt_property property{};
                QVERIFY(silt_get_property(level.get(), index, number, &property, nullptr));
                told.append(QString(property.name) + '=' + property.value);
            }
        }
        QCOMPARE(told.join(' '), "Chest gold=2.5 locked=true note=<a> wood=ash glow=#0a10ff "
                                 "drop=14,18 key=Route team=red path silt.path=30,9 25,5 40,6");
    }

    void tiledGetsTypedPropertiesAndAPolylineAndGivesThemBack()
    {
        const Design design = designWithTypes(chestType, chestAndRoute);
        const QByteArray map =
            writeTiledMap(design, CellSnapshot::of(*design.compose()), "tiles.png").map;
        for (const char *part :
             {R"(name="C" type="Chest")", R"("gold" type="float" value="2.5")",
              R"("locked" type="bool" value="true")", R"("glow" type="color" value="#ff0a10ff")",
              R"("key" type="object" value="2")", R"("drop.x")", "<polyline "})
            QVERIFY2(map.contains(part), part + map);
        const ReadBeside nothing = [](const QString &) { return std::nullopt; };
        const WorldSetup &world = CellSetup::of(*design.setup).world();
        QVERIFY(readTiledMap(map, *world.materials, {.readBeside = nothing}).world.settings.objects
                == world.settings.objects);
    }

    void typesAndPointsComeBackFromTheirJson()
    {
        const ObjectLayer layer = layerWithTypes(chestType, chestAndRoute);
        const MaterialTable &materials = *worldOf({1, 1}).materials;
        QVERIFY(readObjects(JsonNode::parse(writeObjects(layer, materials).toText()), materials)
                == layer);
        QVERIFY(!writeObjects({}, materials).toText().contains("types"));
    }

    void badDefinitionsAreRefusedByName()
    {
        const auto chestWith = [](const QByteArray &keys) {
            return layerWithTypes(chestType, "{'type': 'marker', 'name': '', 'box': [0, 0, 1, 1], "
                                                 + keys + '}');
        };
        SILT_VERIFY_FAILS(chestWith("'user_type': 'Crate'"), "there is no type “Crate”");
        SILT_VERIFY_FAILS(chestWith("'user_type': 'Chest', 'fields': {'silver': 1}"),
                          "no such field");
        SILT_VERIFY_FAILS(chestWith("'user_type': 'Chest', 'fields': {'wood': 'elm'}"),
                          "“elm” is not among");
        SILT_VERIFY_FAILS(layerWithTypes("{'name': 'Lever'}", {}), "one of Silt’s own types");
        SILT_VERIFY_FAILS(layerWithTypes("{'name': 'a'}, {'name': 'A'}", {}), "Two types");
        SILT_VERIFY_FAILS(
            layerWithTypes({}, "{'type': 'polygon', 'name': '', 'points': [[0, 0], [1, 1]]}"),
            "points");
    }

    void valuesFollowARevisedType()
    {
        const ObjectLayer layer = layerWithTypes(chestType, chestAndRoute);
        RevisedType revised = RevisedType::of(layer.types.front());
        std::vector<UserType::Field> &fields = revised.type.fields;
        revised.type.name = "Crate";
        fields[0].usual = 7.0;
        fields[1].usual = std::string("now text");
        fields[3] = {"timber", UserType::Choice{"oak"}, {"oak", "elm"}};
        const ObjectLayer after = withUserTypes(layer, {&revised, 1});
        QCOMPARE(after.objects[0].userType, "Crate");
        QVERIFY(toldOf(after, 0).startsWith("gold=7 locked=now text note=<a> timber=elm"));
        QCOMPARE(toldOf(withUserTypes(layer, {}), 0), "team=red");
    }

    void copiesKeepTheirValuesUnderAnotherScenesType()
    {
        const ObjectLayer source = layerWithTypes(chestType, chestAndRoute);
        ObjectLayer target = layerWithTypes(
            "{'name': 'chest', 'fields': [{'name': 'gold', 'kind': 'number'}, {'name': 'key', "
            "'kind': 'reference'}, {'name': 'wood', 'kind': 'choice', 'choices': ['elm']}]}",
            "{'type': 'marker', 'name': 'Route', 'box': [0, 0, 1, 1]}");
        addCopies(target, copyOf(source, {0, 1}));
        QCOMPARE(target.types.size(), 1U);
        QCOMPARE(toldOf(target, 1), "gold=2.5 key=Route 1 wood=elm team=red");
    }

    void turnsTakeDirectionsMotorsAndPointsAlong()
    {
        const ObjectLayer first = layerWithTypes(
            chestType, QByteArray(chestAndRoute)
                           + ", {'type': 'fan', 'name': 'F', 'box': [0, 0, 5, 3], 'direction': 30},"
                             "{'type': 'hinge', 'name': 'H', 'box': [8, 8, 3, 3], 'motor': 2, "
                             "'limits': [-5, 9]},"
                             "{'type': 'rope', 'name': 'R', 'box': [8, 8, 3, 3], 'to': [20, 1]}");
        const Box wide{{}, {50, 30}};
        const Box high{{}, {30, 50}};
        ObjectLayer layer = first;
        turnGroup(layer, allObjectsOf(layer), Turn::FlipAcross, wide, wide);
        QVERIFY(layer.objects[0].box == (Box{{34, 20}, {6, 4}}));
        QVERIFY(toldOf(layer, 0).contains("drop=35,18"));
        QCOMPARE(toldOf(layer, 1), "silt.path=19,9 24,5 9,6");
        QCOMPARE(layer.objects[2].direction, 150);
        QCOMPARE(layer.objects[3].motor, -2);
        QVERIFY(layer.objects[3].limits == (SceneObject::Limits{-9, 5}));
        QVERIFY(layer.objects[4].to == (Point{29, 1}));
        turnGroup(layer, allObjectsOf(layer), Turn::FlipAcross, wide, wide);
        turnGroup(layer, allObjectsOf(layer), Turn::Clockwise, wide, high);
        QVERIFY(layer.objects[2].box == (Box{{27, 0}, {3, 5}}));
        turnGroup(layer, allObjectsOf(layer), Turn::Anticlockwise, high, wide);
        QVERIFY(layer == first);
    }
};

SILT_TEST_SUITE(UserTypesTest)
#include "tst_user_types.moc"
