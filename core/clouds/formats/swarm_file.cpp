#include "core/clouds/formats/swarm_file.h"

#include "core/clouds/design/type_json.h"
#include "core/formats/planes.h"
#include "core/scene/substance_ids.h"
#include "core/scene/tr.h"

#include <QtEndian>

namespace silt::clouds {
namespace {

bool isSound(const Particle &particle)
{
    constexpr float fastest = 1e12F;
    return glm::all(glm::lessThanEqual(glm::abs(particle.place), glm::vec3(2 * farthest)))
           && glm::all(glm::lessThanEqual(glm::abs(particle.velocity), glm::vec3(fastest)))
           && particle.age >= 0 && particle.age < INT32_MAX;
}

} // namespace

std::vector<Swarm> readSwarms(const JsonNode &node, const WorldSetup &world, BundleReader &bundle)
{
    std::vector<Swarm> swarms(world.types.size());
    const std::optional<JsonNode> list = node.find("particles");
    int room = mostParticles;
    for (const JsonNode &entry : list ? list->items(0, mostTypes) : std::vector<JsonNode>()) {
        Swarm &swarm = swarms[readKnownId(entry["of"], idsOf(world))];
        const int count = entry["count"].toInt(1, room);
        room -= count;
        swarm.resize(count);
        Swarm::forEachArray(swarm, [&](const char *name, auto &array) {
            const std::span bytes = std::as_writable_bytes(std::span(array));
            if (readPlane(entry["planes"][name], bytes, bundle) != bytes.size())
                entry["planes"][name].fail(Tr::tr("it is too short for the scene"));
            qFromLittleEndian<quint32>(array.data(), count, array.data());
        });
        for (int index = 0; index < count; ++index) {
            if (!isSound(swarm[index]))
                entry.fail(Tr::tr("particle %1 is damaged").arg(index));
        }
    }
    return swarms;
}

std::size_t countParticles(const JsonNode &node)
{
    std::size_t count = 0;
    if (const std::optional<JsonNode> list = node.find("particles")) {
        for (const JsonNode &entry : list->items(0, mostTypes))
            count += entry["count"].toInt(1, mostParticles);
        list->ignore();
    }
    return count;
}

void writeSwarms(std::span<const Swarm> swarms, const WorldSetup &world, Json &node,
                 BundleWriter &bundle)
{
    Json list = Json::list();
    for (std::size_t type = 0; type < swarms.size(); ++type) {
        if (swarms[type].size() == 0)
            continue;
        Json planes = Json::object();
        Swarm::forEachArray(swarms[type], [&](const char *name, auto array) {
            qToLittleEndian<quint32>(array.data(), std::ssize(array), array.data());
            addPlane(planes, name, std::as_bytes(std::span(array)), bundle);
        });
        list.append(Json::object(
            {{"of", world.types[type].id}, {"count", swarms[type].size()}, {"planes", planes}}));
    }
    node.add("particles", std::move(list));
}

} // namespace silt::clouds
