#include "core/clouds/engine/world.h"

#include "core/base/assert.h"
#include "core/clouds/engine/motion.h"
#include "core/clouds/engine/turbulence.h"

#include <algorithm>
#include <utility>

namespace silt::clouds {
namespace {

void moveThrough(std::span<FlowCounter> flowCounters, TypeId type, Substep &substep)
{
    const Vectors before = flowCounters.empty() ? Vectors() : substep[type].places;
    move(type, substep);
    for (FlowCounter &counter : flowCounters) {
        for (std::size_t index = 0; index < before.x.size(); ++index)
            counter.note(indexOf(type), placeOf(before[index]),
                         placeOf(substep[type].places[index]));
    }
}

bool isSound(const ParticleGroup &group)
{
    bool isWhole = true;
    ParticleGroup::forEachArray(group, [&](const char * /*name*/, const auto &values) {
        isWhole &= values.size() == group.size() && std::ranges::all_of(values, [](double value) {
                       return std::isfinite(value);
                   });
    });
    return isWhole;
}

} // namespace

void addClouds(const WorldSetup &setup, std::size_t first, State &state)
{
    const ObjectLayer &objects = setup.objects;
    for (std::size_t index = first; index < objects.active().size(); ++index) {
        if (objects.list[index].isOn && objects.list[index].role == SceneObject::Role::Cloud)
            addCloud(objects.list[index], setup, Random(state.seed).at(index), state);
    }
}

World::World(WorldSetup setup, State state, const StepOptions &options)
    : m_setup(std::move(setup))
    , m_state(std::move(state))
    , m_summer(options)
{
    m_state.groups.resize(m_setup.types.size());
}

void World::step()
{
    StepMetrics unread;
    step(unread);
}

void World::step(StepMetrics &metrics)
{
    for (std::size_t index = 0; const SceneObject &object : m_setup.objects.active()) {
        if (++index; object.isOn && object.role == SceneObject::Role::Emitter)
            addEmission(object, m_setup, Random(m_state.seed).at(index, m_state.tick), m_state);
    }
    SILT_ASSERT(m_state.groups.size() == m_setup.types.size());
    ++m_state.tick;

    const int substeps = m_setup.settings.substeps;
    Substep substep{m_setup, m_state, m_summer, m_setup.settings.secondsATick() / substeps,
                    solidsOf(m_setup)};
    substep.kicks.resize(m_setup.types.size());
    substep.fieldKicks.resize(m_setup.types.size());
    std::size_t moved = 0;
    for (int done = 0; done < substeps; ++done) {
        metrics.time(Pass::Contacts, [&] { m_contacts.find(substep); });
        metrics.time(Pass::Forces, [&] {
            m_forces.apply(substep);
            stir(substep, static_cast<double>(m_state.tick * substeps + done) * substep.seconds);
        });
        metrics.time(Pass::Liquids, [&] { m_liquids.apply(substep); });
        metrics.time(Pass::Contacts, [&] { m_contacts.brake(substep); });
        moved = 0;
        for (std::size_t index = 0; index < m_setup.types.size(); ++index) {
            const auto type = static_cast<TypeId>(index);
            // Types at rest also move once a tick, as a collider may have been moved onto them.
            if (!m_setup[type].isPinned
                && (done == 0 || !substep.kicks[index].empty() || !isAtRest(type))) {
                metrics.time(Pass::Motion,
                             [&] { moveThrough(metrics.flowCounters, type, substep); });
                moved += substep[type].size();
            }
            substep.kicks[index].clear();
            substep.fieldKicks[index].clear();
        }
        metrics.time(Pass::Changes, [&] { m_contacts.transform(m_state); });
    }
    m_awakeShare =
        static_cast<double>(moved) / static_cast<double>(std::max<std::size_t>(m_state.count(), 1));
    metrics.time(Pass::Changes, [this] { age(); });
    SILT_ASSERT(m_state.count() <= maxParticles);
    SILT_ASSERT(std::ranges::all_of(m_state.groups, isSound));
}

void World::change(const std::function<void(State &)> &edit)
{
    edit(m_state);
    m_state.groups.resize(m_setup.types.size());
}

void World::reconfigure(WorldSetup setup)
{
    // A setup change that was waiting in the take lacks any types added since, so keep those.
    for (std::size_t index = setup.types.size(); index < m_setup.types.size(); ++index)
        setup.types.push_back(m_setup.types[index]);
    const std::size_t known = std::exchange(m_setup, std::move(setup)).objects.list.size();
    m_state.groups.resize(m_setup.types.size());
    addClouds(m_setup, known, m_state);
}

bool World::isAtRest(TypeId type) const
{
    const auto isZero = [](const std::vector<float> &axis) {
        return std::ranges::all_of(axis, [](float speed) { return speed == 0; });
    };
    const Vectors &velocities = m_state.groups[indexOf(type)].velocities;
    return m_setup.settings.gravity == 0 && m_setup[type].force == glm::dvec3()
           && isZero(velocities.x) && isZero(velocities.y) && isZero(velocities.z);
}

void World::age()
{
    std::vector<std::pair<TypeId, Particle>> reborn;
    for (std::size_t type = 0; type < m_setup.types.size(); ++type) {
        ParticleGroup &group = m_state.groups[type];
        // A pinned particle keeps no speed from its time as another type.
        if (m_setup.types[type].isPinned) {
            group.velocities = {};
            group.velocities.resize(group.size());
        }
        const std::optional<Life> &life = m_setup.types[type].life;
        if (!life)
            continue;
        const std::optional<TypeId> then = life->then;
        group.removeIf([&](std::size_t index) {
            const bool isOver = ++group.ages[index]
                                >= m_state.lifetimeOf(group.ids[index], *life, m_setup.settings);
            if (isOver && then)
                reborn.emplace_back(*then, group[index]).second.age = 0;
            return isOver;
        });
    }
    for (const auto &[type, particle] : reborn)
        m_state.groups[indexOf(type)].add(particle);
}

} // namespace silt::clouds
