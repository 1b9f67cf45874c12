#include "core/cells/formats/cell_format.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/cell_simulation.h"
#include "core/cells/design/material_library.h"
#include "core/cells/design/scene_materials.h"
#include "core/cells/design/shared_materials.h"
#include "core/cells/formats/cell_edit_json.h"
#include "core/cells/formats/layer_file.h"
#include "core/cells/formats/shared_types.h"
#include "core/cells/formats/state_file.h"
#include "core/io/error.h"
#include "core/scene/scene.h"

namespace silt::cells {
namespace {

class CellFormat final : public SceneFormat
{
public:
    SetupPointer readSetup(const JsonNode &scene, BundleReader & /*bundle*/) const override
    {
        const std::vector<JsonNode> sides = scene["size"].items(2, 2);
        const Size size{sides[0].toInt(1, maxSide), sides[1].toInt(1, maxSide)};
        const MaterialsPointer materials = readSceneMaterials(scene);
        return std::make_shared<CellSetup>(
            WorldSetup{size, materials, readSettings(scene, *materials)});
    }

    void writeSetup(const Scene &saved, Json &scene, BundleWriter & /*bundle*/) const override
    {
        const WorldSetup &world = CellSetup::of(*saved.design.setup).world();
        scene.add("size", Json::list({world.size.width, world.size.height}));
        writeSettings(world.settings, *world.materials, scene);
        writeUsedMaterials(*world.materials, materialsNamedIn(saved), scene);
    }

    SetupPointer withShared(const SetupPointer &setup, Shared sort,
                            const QByteArray &shared) const override
    {
        if (sort == Shared::ObjectTypes) {
            const ObjectLayer &own = CellSetup::of(*setup).world().settings.objects;
            ObjectLayer objects = withSharedTypes(own, shared);
            return objects == own ? setup : CellSetup::of(*setup).withObjects(std::move(objects));
        }
        WorldSetup world = CellSetup::of(*setup).world();
        const MaterialsPointer own =
            std::exchange(world.materials, withSharedMaterials(world.materials, shared));
        return world.materials == own ? setup : std::make_shared<CellSetup>(std::move(world));
    }

    QByteArray sharedAfter(Shared sort, const QByteArray &shared, const Setup &before,
                           const Setup &after) const override
    {
        if (sort == Shared::ObjectTypes)
            return sharedTypesAfter(shared, CellSetup::of(before).world().settings.objects.types,
                                    CellSetup::of(after).world().settings.objects.types);
        return sharedMaterialsAfter(shared, CellSetup::of(before).materials(),
                                    CellSetup::of(after).materials());
    }

    SetupPointer readFirstSetup(const Setup &latest, const JsonNode &node) const override
    {
        const WorldSetup &world = CellSetup::of(latest).world();
        const std::vector<JsonNode> sides = node["size"].items(2, 2);
        return std::make_shared<CellSetup>(
            WorldSetup{{sides[0].toInt(world.size.width, world.size.width),
                        sides[1].toInt(world.size.height, world.size.height)},
                       readEarlierMaterials(node, *world.materials),
                       readSettings(node, *world.materials)});
    }

    void writeFirstSetup(const Setup &setup, Json &node) const override
    {
        const WorldSetup &world = CellSetup::of(setup).world();
        node.add("size", Json::list({world.size.width, world.size.height}));
        writeSettings(world.settings, *world.materials, node);
        writeMaterials(*world.materials, node);
    }

    PendingLayer readLayer(const Setup &setup, const JsonNode &layer,
                           BundleReader &bundle) const override
    {
        return prepareLayerFiles(layer, CellSetup::of(setup).world(), bundle);
    }

    void writeLayer(const Setup &setup, const LayerContent &content, Json &layer,
                    BundleWriter &bundle) const override
    {
        writeLayerFiles(CellLayer::of(content), CellSetup::of(setup).materials(), layer, bundle);
    }

    EditPointer readEdit(const Setup &setup, const JsonNode &entry) const override
    {
        return std::make_shared<CellEdit>(readCellEdit(entry, CellSetup::of(setup).world()));
    }

    void writeEdit(const Setup &setup, const Edit &edit, Json &entry) const override
    {
        writeCellEdit(CellEdit::of(edit), CellSetup::of(setup).world(), entry);
    }

    SnapshotPointer readState(const Setup &setup, Tick tick, const JsonNode &state,
                              BundleReader &bundle) const override
    {
        const std::optional<JsonNode> own = state.find("setup");
        const WorldSetup world = CellSetup::of(own ? *readFirstSetup(setup, *own) : setup).world();
        return std::make_shared<CellSnapshot>(world, readStateFiles(state, tick, world, bundle));
    }

    void writeState(const Setup &setup, const Snapshot &snapshot, Json &state,
                    BundleWriter &bundle) const override
    {
        // The state stores its own setup if that is not the latest, as the take may have setup
        // changes that are still to come.
        const WorldSetup &latest = CellSetup::of(setup).world();
        if (const WorldSetup &own = CellSnapshot::of(snapshot).setup;
            own.settings != latest.settings || *own.materials != *latest.materials) {
            Json json = Json::object();
            writeFirstSetup(CellSetup(own), json);
            state.add("setup", std::move(json));
        }
        writeStateFiles(CellSnapshot::of(snapshot).state, *latest.materials, state, bundle);
    }
};

} // namespace

const SceneFormat &cellFormat()
{
    static const CellFormat format;
    return format;
}

} // namespace silt::cells
