#include "core/terrain/formats/terrain_format.h"

#include "core/formats/mesh_reader.h"
#include "core/formats/mesh_writer.h"
#include "core/io/error.h"
#include "core/io/substance_ids.h"
#include "core/mesh/repair.h"
#include "core/scene/scene.h"
#include "core/terrain/design/material_json.h"
#include "core/terrain/design/shapes.h"
#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/design/terrain_simulation.h"
#include "core/terrain/formats/edit_json.h"
#include "core/terrain/formats/layer_json.h"
#include "core/terrain/formats/object_json.h"
#include "core/terrain/formats/state_file.h"

namespace silt::terrain {
namespace {

std::vector<ShapePointer> readShapes(const JsonNode &list, BundleReader &bundle)
{
    std::vector<ShapePointer> shapes;
    for (const JsonNode &node : list.items()) {
        const std::string id = readNewId(node["id"]).toStdString();
        if (findStockShape(id) || std::ranges::any_of(shapes, [&](const ShapePointer &shape) {
                return shape->name == id;
            }))
            node["id"].fail(Tr::tr("there already is a shape of that id"));
        const QString file = node["file"].toString();
        shapes.push_back(withErrorContext(file, [&] {
            Mesh mesh = readMesh(file, [&](const QString &name) { return bundle.read(name); });
            // A mesh that Silt saved has to come back exactly as it was.
            if (!isSolid(mesh))
                makeSolid(mesh);
            return std::make_shared<Shape>(id, std::move(mesh));
        }));
    }
    return shapes;
}

SetupPointer withObjectsAndWeatherOf(const JsonNode &node, const TerrainSetup &setup)
{
    const std::optional<JsonNode> objects = node.find("objects");
    const std::optional<JsonNode> weather = node.find("weather");
    return TerrainSetup::of(
               *setup.withObjects(objects ? readObjects(*objects, setup) : ObjectLayer()))
        .withWeather(weather ? readWeather(*weather) : Weather());
}

class TerrainFormat final : public SceneFormat
{
public:
    SetupPointer readSetup(const JsonNode &scene, BundleReader &bundle) const override
    {
        const std::vector<JsonNode> lengths = scene["size"].items(2, 2);
        const std::optional<JsonNode> materials = scene.find("materials");
        const std::optional<JsonNode> shapes = scene.find("shapes");
        const WorldSetup world{{lengths[0].toInt(1, maxSide), lengths[1].toInt(1, maxSide)},
                               scene["cell"].toNumber(minCellWidth, maxCellWidth),
                               materials ? readMaterials(*materials) : builtInMaterials()};
        return withObjectsAndWeatherOf(scene,
                                       TerrainSetup(world, shapes ? readShapes(*shapes, bundle)
                                                                  : std::vector<ShapePointer>()));
    }

    void writeSetup(const Scene &saved, Json &scene, BundleWriter &bundle) const override
    {
        const Setup &setup = *saved.design.setup;
        const TerrainSetup &terrain = TerrainSetup::of(setup);
        scene.add("size", Json::list({setup.size().width, setup.size().height}));
        scene.add("cell", terrain.world().cell);
        if (!terrain.shapes().empty()) {
            scene.add("shapes", Json::listOf(terrain.shapes(), [&](const ShapePointer &shape) {
                          return Json::object(
                              {{"id", shape->name},
                               {"file", bundle.add("shape.ply", encodePly(shape->mesh))}});
                      }));
        }
        writeFirstSetup(setup, scene);
    }

    SetupPointer readFirstSetup(const Setup &latest, const JsonNode &node) const override
    {
        const TerrainSetup &terrain = TerrainSetup::of(latest);
        return withObjectsAndWeatherOf(
            node, TerrainSetup::of(*terrain.withMaterials(
                      readEarlierMaterials(node["materials"], terrain.materials()))));
    }

    void writeFirstSetup(const Setup &setup, Json &node) const override
    {
        const WorldSetup &world = TerrainSetup::of(setup).world();
        if (world.weather != Weather())
            node.add("weather", writeWeather(world.weather));
        if (world.objects != ObjectLayer())
            node.add("objects", writeObjects(world.objects, *world.materials));
        node.add("materials", writeMaterials(*world.materials));
    }

    PendingLayer readLayer(const Setup &setup, const JsonNode &layer,
                           BundleReader &bundle) const override
    {
        return prepareLayer(layer, TerrainSetup::of(setup).world(), bundle);
    }

    void writeLayer(const Setup &setup, const LayerContent &content, Json &layer,
                    BundleWriter &bundle) const override
    {
        writeColumns(TerrainLayer::of(content).tiles, TerrainSetup::of(setup).materials(), layer,
                     bundle);
    }

    EditPointer readEdit(const Setup &setup, const JsonNode &entry) const override
    {
        return std::make_shared<TerrainEdit>(readAction(entry, TerrainSetup::of(setup)));
    }

    void writeEdit(const Setup &setup, const Edit &edit, Json &entry) const override
    {
        writeAction(TerrainEdit::of(edit).action, TerrainSetup::of(setup).world(), entry);
    }

    SnapshotPointer readState(const Setup &setup, Tick tick, const JsonNode &state,
                              BundleReader &bundle) const override
    {
        const std::optional<JsonNode> own = state.find("setup");
        const WorldSetup world =
            TerrainSetup::of(own ? *readFirstSetup(setup, *own) : setup).world();
        return std::make_shared<TerrainSnapshot>(world, readStateFiles(state, tick, world, bundle));
    }

    void writeState(const Setup &setup, const Snapshot &snapshot, Json &state,
                    BundleWriter &bundle) const override
    {
        // The snapshot's own setup is saved if it differs, as the take may hold later setup
        // changes.
        const WorldSetup &latest = TerrainSetup::of(setup).world();
        const TerrainSnapshot &world = TerrainSnapshot::of(snapshot);
        if (world.setup.objects != latest.objects || world.setup.weather != latest.weather
            || *world.setup.materials != *latest.materials) {
            Json json = Json::object();
            writeFirstSetup(TerrainSetup(world.setup), json);
            state.add("setup", std::move(json));
        }
        writeStateFiles(world.state, *latest.materials, state, bundle);
    }
};

} // namespace

const SceneFormat &terrainFormat()
{
    static const TerrainFormat format;
    return format;
}

} // namespace silt::terrain
