#include "tests/support/prefabs.h"

#include "core/cells/engine/play/object_fields.h"
#include "core/project/prefab_file.h"
#include "tests/support/written.h"

namespace silt::test {

Design workshop()
{
    Design design =
        machineOf({200, 120}, {block({10, 36, 30, 4}, "wall"), block({0, 110, 200, 10}, "wall")},
                  {{block({30, 30, 6, 6}, "wood")}});
    design.setup =
        sceneOf("cells", "'size': [200, 120], 'objects': {'items': ["
                         "{'type': 'lever', 'name': 'Lever', 'box': [12, 24, 12, 12]},"
                         "{'type': 'emitter', 'name': 'Tap', 'box': [42, 12, 6, 6], 'rate': 2,"
                         "'material': 'water', 'direction': 0, 'speed': 1, 'inputs': ['Lever']},"
                         "{'type': 'lamp', 'name': 'Bell', 'box': [150, 10, 8, 8],"
                         "'inputs': ['Lever']}]}")
            .design.setup;
    return design;
}

Design workshopWithPump()
{
    Design design = workshop();
    const PrefabSource source{Region(Box{{10, 10}, {40, 30}}), {0, 1}, {0, 1}};
    turnIntoCopy(design, source, makePrefab("Pump", prefabDesignOf(design, source)));
    return design;
}

const ObjectLayer &objectLayerIn(const Design &design)
{
    return CellSetup::of(*design.setup).world().settings.objects;
}

const SceneObject &objectIn(const Design &design, const std::string &name)
{
    return objectLayerIn(design).objects[objectCalled(objectLayerIn(design), name).value()];
}

} // namespace silt::test
