#include "core/clouds/formats/cloud_format.h"

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/design/cloud_simulation.h"
#include "core/clouds/design/json_fields.h"
#include "core/clouds/design/type_json.h"
#include "core/clouds/formats/collider_meshes.h"
#include "core/clouds/formats/particle_file.h"
#include "core/clouds/formats/setup_json.h"
#include "core/io/tr.h"
#include "core/scene/scene.h"

namespace silt::clouds {
namespace {

constexpr std::array<const char *, limitCount> limitKeys{"top_speed_at", "crowded_at", "full_at"};

void listSpray(const auto &field, auto &spray)
{
    field("spray", spray.type);
    field.require("at");
    field("at", spray.place, limits::place);
    field("radius", spray.radius, limits::length);
    field.require("count");
    field("count", spray.count, limits::count);
    field("velocity", spray.velocity, limits::velocity);
    field("gap", spray.gap, limits::length);
    field("salt", spray.salt, Range{0, INT_MAX});
}

void listErasure(const auto &field, auto &erasure)
{
    field("erase", erasure.radius, limits::length);
    field.require("from");
    field("from", erasure.from, limits::place);
    field.require("to");
    field("to", erasure.to, limits::place);
}

const WorldSetup &worldOf(const Setup &setup)
{
    return CloudSetup::of(setup).world();
}

WorldSetup readEarlier(const JsonNode &node, const Setup &latest)
{
    WorldSetup world = readWorld(node, worldOf(latest).meshes);
    if (!latest.changeFrom(CloudSetup(world)))
        node.fail(Tr::tr("its types have to be the first of the scene's, in the same order"));
    return world;
}

Json jsonOf(const WorldSetup &world)
{
    Json node = Json::object();
    writeWorld(world, node);
    return node;
}

class CloudFormat final : public SceneFormat
{
public:
    SetupPointer readSetup(const JsonNode &scene, BundleReader &bundle) const override
    {
        return std::make_shared<CloudSetup>(readWorld(scene, readMeshes(scene, bundle)));
    }

    void writeSetup(const Scene &saved, Json &scene, BundleWriter &bundle) const override
    {
        writeMeshes(worldOf(*saved.design.setup).meshes, scene, bundle);
        writeFirstSetup(*saved.design.setup, scene);
    }

    SetupPointer readFirstSetup(const Setup &latest, const JsonNode &node) const override
    {
        return std::make_shared<CloudSetup>(readEarlier(node, latest));
    }

    void writeFirstSetup(const Setup &setup, Json &node) const override
    {
        writeWorld(worldOf(setup), node);
    }

    PendingLayer readLayer(const Setup &setup, const JsonNode &layer,
                           BundleReader &bundle) const override
    {
        const std::size_t bytes = countParticles(layer) * sizeof(Particle);
        const auto load = [layer, world = worldOf(setup), &bundle](const Progress &) {
            return std::make_shared<CloudLayer>(readParticles(layer, world, bundle));
        };
        return {load, [bytes] { return bytes; }};
    }

    void writeLayer(const Setup &setup, const LayerContent &content, Json &layer,
                    BundleWriter &bundle) const override
    {
        writeParticles(CloudLayer::of(content).groups, worldOf(setup), layer, bundle);
    }

    EditPointer readEdit(const Setup &setup, const JsonNode &entry) const override
    {
        const FieldReader field(entry, idsOf(worldOf(setup)));
        CloudEdit::Action action = Clearing();
        if (entry.find("spray"))
            listSpray(field, action.emplace<Spray>());
        else if (entry.find("erase"))
            listErasure(field, action.emplace<Erasure>());
        else if (const std::optional<JsonNode> clear = entry.find("clear");
                 !clear || !clear->toBool())
            action = readEarlier(entry["setup"], setup);
        return std::make_shared<CloudEdit>(std::move(action));
    }

    void writeEdit(const Setup &setup, const Edit &edit, Json &entry) const override
    {
        const FieldWriter field(entry, idsOf(worldOf(setup)));
        const CloudEdit::Action &action = CloudEdit::of(edit).action;
        if (const auto *spray = std::get_if<Spray>(&action))
            listSpray(field, *spray);
        else if (const auto *erasure = std::get_if<Erasure>(&action))
            listErasure(field, *erasure);
        else if (const auto *world = std::get_if<WorldSetup>(&action))
            entry.add("setup", jsonOf(*world));
        else
            entry.add("clear", true);
    }

    SnapshotPointer readState(const Setup &setup, Tick tick, const JsonNode &node,
                              BundleReader &bundle) const override
    {
        const std::optional<JsonNode> own = node.find("setup");
        const WorldSetup world = own ? readEarlier(*own, setup) : worldOf(setup);
        State state{tick, static_cast<Seed>(node["seed"].toInteger(0, INT64_MAX)),
                    readParticles(node, world, bundle),
                    static_cast<std::uint32_t>(node["next_id"].toInteger(0, UINT32_MAX))};
        for (std::size_t limit = 0; limit < limitCount; ++limit) {
            if (const std::optional<JsonNode> first = node.find(limitKeys[limit]))
                state.limitsReached[limit] = first->toInteger(0, lastTick);
        }
        return std::make_shared<CloudSnapshot>(world, std::move(state));
    }

    void writeState(const Setup &setup, const Snapshot &snapshot, Json &node,
                    BundleWriter &bundle) const override
    {
        const CloudSnapshot &world = CloudSnapshot::of(snapshot);
        // The snapshot's own setup is saved if it differs, as the take may hold later setup
        // changes.
        if (const Json own = jsonOf(world.setup); own.toText() != jsonOf(worldOf(setup)).toText())
            node.add("setup", own);
        node.add("seed", static_cast<std::int64_t>(world.state.seed));
        node.add("next_id", world.state.nextId);
        for (std::size_t limit = 0; limit < limitCount; ++limit) {
            if (const std::optional<Tick> first = world.state.limitsReached[limit])
                node.add(limitKeys[limit], *first);
        }
        writeParticles(world.state.groups, world.setup, node, bundle);
    }
};

} // namespace

const SceneFormat &cloudFormat()
{
    static const CloudFormat format;
    return format;
}

} // namespace silt::clouds
