#include "tests/support/ldtk.h"

#include "tests/support/scenes.h"

namespace silt::test::ldtk_files {

QByteArray intGrid(const QByteArray &values, const QByteArray &more)
{
    return "{'__identifier': 'Ground', '__type': 'IntGrid', 'layerDefUid': 1, '__gridSize': 2, "
           "'__cWid': 3, '__cHei': 1, '__tilesetDefUid': 7, 'intGridCsv': ["
           + values + "]" + more + "}";
}

QByteArray tiles(const QByteArray &list, const QByteArray &more)
{
    return "{'__identifier': 'Looks', '__type': 'Tiles', 'layerDefUid': 2, '__gridSize': 2, "
           "'__tilesetDefUid': 7, 'gridTiles': ["
           + list + "]" + more + "}";
}

QByteArray entities(const QByteArray &list)
{
    return "{'__identifier': 'Things', '__type': 'Entities', '__gridSize': 2, 'entityInstances': ["
           + list + "]}";
}

QByteArray level(const QByteArray &name, const QByteArrayList &layers, const QByteArray &more)
{
    return json("{'identifier': '" + name + "', 'iid': 'id-" + name
                + "', 'pxWid': 6, 'pxHei': 2, 'layerInstances': [" + layers.join(',') + "]" + more
                + "}");
}

QByteArray project(const QByteArrayList &levels, const QByteArray &definitions)
{
    return json("{'defaultGridSize': 2, 'defs': {" + definitions
                + "'layers': [{'uid': 2}, {'uid': 1, "
                  "'intGridValues': ["
                  "{'value': 2, 'identifier': 'Water', 'color': '#0000ff'}, "
                  "{'value': 1, 'identifier': 'walls', 'color': '#ffffff'}, "
                  "{'value': 3, 'identifier': 'Dry_ice', 'color': '#00ffff'}, "
                  "{'value': 4, 'identifier': 'goo', 'color': '#00ff00'}, "
                  "{'value': 5, 'identifier': null, 'color': '#ff00ff'}]}], "
                  "'tilesets': [{'uid': 7, 'relPath': 'tiles.png', 'tileGridSize': 2}]}, 'levels': "
                  "[")
           + json(levels.join(',')) + "]}";
}

QByteArray entityDefinitions()
{
    return "'enums': [{'identifier': 'Arm', 'values': [{'id': 'Axe'}, {'id': 'Bow'}]}], "
           "'entities': ["
           "{'identifier': 'Player', 'color': '#102030', 'width': 4, 'height': 6, 'fieldDefs': ["
           "{'identifier': 'life', '__type': 'Int', 'defaultOverride': {'params': [3]}},"
           "{'identifier': 'arm', '__type': 'LocalEnum.Arm', 'defaultOverride': null},"
           "{'identifier': 'glow', '__type': 'Color', 'defaultOverride': {'params': [65408]}},"
           "{'identifier': 'home', '__type': 'Point'}, {'identifier': 'pet', '__type': "
           "'EntityRef'},"
           "{'identifier': 'bag', '__type': 'Array<EntityRef>'}]}, {'identifier': 'Unused'},"
           "{'identifier': 'Gate', 'fieldDefs': [{'identifier': 'material', '__type': "
           "'String'}]}],";
}

QByteArrayList samples()
{
    const QByteArray tile = "{'px': [2, 0], 'src': [0, 0], 'f': 1, 'a': 0.5}";
    const QByteArray entity =
        "{'__identifier': 'Emitter', 'iid': 'a', 'px': [3, 2], '__pivot': [0.5, 1], 'width': 2, "
        "'height': 2, 'fieldInstances': [{'__identifier': 'material', '__type': 'String', "
        "'__value': 'oil'}, {'__identifier': 'way', '__type': 'Array<Point>', '__value': [{'cx': "
        "1, 'cy': 0}]}, {'__identifier': 'rate', '__type': 'Float', '__value': 0.5}]}";
    return {
        project({level("A", {entities(entity), tiles(tile), intGrid("1, 4, 2")},
                       ", '__bgColor': '#102030', 'bgRelPath': 'a.png', '__bgPos': {'cropRect': "
                       "[0, 0, 2, 2], 'scale': [3, 1], 'topLeftPx': [0, 0]}")},
                entityDefinitions()),
        project({level("A", {tiles(tile, ", '__opacity': 0.9, '__pxTotalOffsetX': -1")}),
                 level("B", {})})};
}

} // namespace silt::test::ldtk_files
