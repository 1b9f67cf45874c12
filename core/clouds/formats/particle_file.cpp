#include "core/clouds/formats/particle_file.h"

#include "core/clouds/design/type_json.h"
#include "core/formats/planes.h"
#include "core/io/substance_ids.h"
#include "core/io/tr.h"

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

std::vector<ParticleGroup> readParticles(const JsonNode &node, const WorldSetup &world,
                                         BundleReader &bundle)
{
    std::vector<ParticleGroup> groups(world.types.size());
    const std::optional<JsonNode> list = node.find("particles");
    int room = maxParticles;
    for (const JsonNode &entry : list ? list->items(0, maxTypes) : std::vector<JsonNode>()) {
        ParticleGroup &group = groups[readKnownId(entry["of"], idsOf(world))];
        const int count = entry["count"].toInt(1, room);
        room -= count;
        group.resize(count);
        ParticleGroup::forEachArray(group, [&](const char *name, auto &array) {
            const std::span bytes = std::as_writable_bytes(std::span(array));
            if (readPlane(entry["planes"][name], bytes, bundle) != bytes.size())
                entry["planes"][name].fail(Tr::tr("it is too short for the scene"));
            qFromLittleEndian<quint32>(array.data(), count, array.data());
        });
        for (int index = 0; index < count; ++index) {
            if (!isSound(group[index]))
                entry.fail(Tr::tr("particle %1 is damaged").arg(index));
        }
    }
    return groups;
}

std::size_t countParticles(const JsonNode &node)
{
    std::size_t count = 0;
    if (const std::optional<JsonNode> list = node.find("particles")) {
        for (const JsonNode &entry : list->items(0, maxTypes))
            count += entry["count"].toInt(1, maxParticles);
        list->ignore();
    }
    return count;
}

void writeParticles(std::span<const ParticleGroup> groups, const WorldSetup &world, Json &node,
                    BundleWriter &bundle)
{
    Json list = Json::list();
    for (std::size_t type = 0; type < groups.size(); ++type) {
        if (groups[type].size() == 0)
            continue;
        Json planes = Json::object();
        ParticleGroup::forEachArray(groups[type], [&](const char *name, auto array) {
            qToLittleEndian<quint32>(array.data(), std::ssize(array), array.data());
            addPlane(planes, name, std::as_bytes(std::span(array)), bundle);
        });
        list.append(Json::object(
            {{"of", world.types[type].id}, {"count", groups[type].size()}, {"planes", planes}}));
    }
    node.add("particles", std::move(list));
}

} // namespace silt::clouds
