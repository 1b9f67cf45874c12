#include "tests/support/room.h"

#include "tests/support/written.h"

namespace silt::test {

Scene cloudScene(const QByteArray &keys, const QByteArray &objects)
{
    return sceneOf("clouds", keys + ", 'objects': {'items': [" + objects + "]}");
}

Scene busyClouds(Random &random, int count)
{
    const auto place = [&] {
        const glm::ivec3 tenths{random.between(-5, 5), random.between(-5, 5),
                                random.between(-5, 5)};
        return QString("'position': [%1, %2, %3]")
            .arg(tenths.x / 10.0)
            .arg(tenths.y / 10.0)
            .arg(tenths.z / 10.0);
    };
    QStringList objects{"{'type': 'emitter', 'of': 'water', 'spread': 1, " + place() + '}'};
    for (const char *id : {"water", "oil", "sand", "fire", "steam"})
        objects.append(QString("{'type': 'cloud', 'of': '%1', 'spin': 90, 'count': %2, ")
                           .arg(id)
                           .arg(random.between(count / 2, count))
                       + place() + '}');
    for (const char *shape : {"box", "sphere"})
        objects.append(QString("{'type': 'collider', 'shape': '%1', 'roll': 30, ").arg(shape)
                       + place() + '}');
    return cloudScene("'room': [2, 2, 2], 'substeps': 2, 'surface': {'cell': 0.1},"
                      "'types': [{'id': 'water'}, {'id': 'oil'}, {'id': 'sand'}, {'id': 'fire', "
                      "'life': {'seconds': 0.1, 'then': 'steam'}}, {'id': 'steam'}],"
                      "'interactions': [{'among': ['sand', 'water', 'steam'], 'collision': 0.5, "
                      "'friction': 0.4}, "
                      "{'between': ['fire', 'oil'], 'becomes': 'steam'},"
                      "{'on': 'fire', 'from': 'sand', 'inverse_square': {'strength': 1e-5}, "
                      "'swirl': {'strength': 1e-5}},"
                      "{'among': ['steam'], 'updraught': {'strength': 1e-5, 'range': 0.3}, "
                      "'swirl': {'strength': 1e-4, 'range': 0.3}},"
                      "{'among': ['oil'], 'cohesion': {'strength': 0.01, 'range': 0.2}, "
                      "'inverse_fourth': {'strength': -1e-8}}]",
                      objects.join(',').toUtf8());
}

clouds::World roomOf(const Scene &scene, int ticks, const StepOptions &options)
{
    const SnapshotPointer start = scene.world();
    clouds::World world(clouds::CloudSnapshot::of(*start).setup,
                        clouds::CloudSnapshot::of(*start).state, options);
    for (int tick = 0; tick < ticks; ++tick)
        world.step();
    return world;
}

glm::dvec3 middleOf(const clouds::State &state, std::size_t type)
{
    glm::dvec3 sum{};
    for (std::size_t index = 0; index < state.groups[type].size(); ++index)
        sum += state.groups[type].places[index];
    return sum / static_cast<double>(state.groups[type].size());
}

glm::dvec3 momentumOf(const clouds::World &world)
{
    glm::dvec3 sum{};
    for (std::size_t type = 0; const clouds::ParticleGroup &group : world.state().groups) {
        const double mass = world.setup().types[type++].mass;
        for (std::size_t index = 0; index < group.size(); ++index)
            sum += mass * glm::dvec3(group.velocities[index]);
    }
    return sum;
}

} // namespace silt::test
