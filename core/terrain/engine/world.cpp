#include "core/terrain/engine/world.h"

#include "core/terrain/engine/erode.h"
#include "core/terrain/engine/fall.h"
#include "core/terrain/engine/traffic.h"

namespace silt::terrain {
namespace {

/// The columns that an object's spout pours into.
std::vector<Point> streamOf(const SceneObject &object, const Pose &pose, const WorldSetup &setup)
{
    constexpr double metresWide = 0.05;
    const double radius =
        std::clamp<double>(metresWide / 2 * object.scale / setup.cell, 0.75, Dab::largestRadius);
    const glm::dvec3 centre =
        glm::clamp<3, double>(pose.position / setup.cell, -longestSide, 2 * longestSide);
    const Box middle{{static_cast<int>(centre.x), static_cast<int>(centre.z)}, {1, 1}};
    std::vector<Point> columns;
    (middle.shrunk(-static_cast<int>(radius) - 1) & Box{{}, setup.size}).forEach([&](Point place) {
        const glm::dvec2 offset(place.x + 0.5 - centre.x, place.y + 0.5 - centre.z);
        if (glm::length(offset) <= radius)
            columns.push_back(place);
    });
    return columns;
}

} // namespace

World::World(WorldSetup setup, const State &state, const StepOptions &options)
    : m_setup(std::move(setup))
    , m_simd(options.simd)
    , m_workers(options.threads)
    , m_tick(state.tick)
    , m_field{m_setup.materials, Ground(state.tiles), Activity(m_setup.size, options.sleep),
              state.clods, state.compacted}
    , m_bodies(m_setup, state.bodies)
    , m_volumes(state.volumes())
    , m_movingColumns(state.movingColumns)
    , m_firstLaggingTick(state.firstLaggingTick)
{
}

State World::state()
{
    return {m_tick,
            m_field.ground.publish(),
            m_field.clods,
            m_bodies.states(),
            m_field.compacted,
            m_movingColumns,
            m_firstLaggingTick};
}

void World::step(Instruments &instruments)
{
    m_field.activity.beginTick();
    instruments.time(Pass::Fall, [this] { loosen(m_field); });
    watchTraffic(instruments.turnstiles, m_field, m_setup, [&] {
        instruments.time(Pass::Objects, [this] {
            if (!m_bodies.moveTo(++m_tick, m_field, m_setup) && !m_firstLaggingTick)
                m_firstLaggingTick = m_tick;
        });
    });
    instruments.time(Pass::Fall, [this] {
        pour();
        fall(m_field, m_setup.cell);
    });
    watchTraffic(instruments.turnstiles, m_field, m_setup, [&] {
        instruments.time(Pass::Erosion, [this] { erode(m_field, m_workers, m_simd); });
    });
    m_movingColumns = m_field.activity.countMovingColumns();
}

void World::step()
{
    Instruments unread;
    step(unread);
}

void World::apply(const Dab &dab)
{
    const auto change = [this](Point place, const std::function<void(Stack &)> &work) {
        m_volumes.add(m_field.ground.at(place), -1);
        m_field.edit(place, work);
        m_volumes.add(m_field.ground.at(place));
    };
    const auto drop = [&](Point place, Height level, Height amount) {
        m_field.release(place, level, dab.material, amount);
        m_volumes[dab.material] += amount;
    };
    const Medium medium{m_setup.size, *m_setup.materials,
                        [this](Point place) { return m_field.ground.at(place); }, change, drop};
    // Objects catch what is poured, and every other tool reaches past them.
    if (dab.action == Dab::Action::Pour && m_setup.materials->isLoose(dab.material))
        sculpt(dab, medium);
    else
        m_bodies.standAside(dab.areaIn(m_setup.size).shrunk(-2) & m_field.ground.area(), m_field,
                            [&] { sculpt(dab, medium); });
}

void World::clear()
{
    m_bodies.standAside(m_field.ground.area(), m_field, [this] {
        m_field.ground = Ground(ColumnTiles(m_setup.size));
        m_field.clods.clear();
        m_field.compacted = m_volumes = {};
    });
}

void World::adopt(MaterialsPointer materials)
{
    // A change that was waiting in the take knows nothing of those that were added before it came.
    std::vector<Material> all = materials->all();
    const std::vector<Material> &known = m_setup.materials->all();
    if (all.size() < known.size()) {
        all.insert(all.end(), known.begin() + std::ssize(all), known.end());
        materials = std::make_shared<MaterialTable>(std::move(all));
    }
    m_field.materials = m_setup.materials = std::move(materials);
    m_field.activity.wakeAll();
    // Objects may stand in what was rock, and now has to give way.
    m_bodies.standAside(m_field.ground.area(), m_field, [] {});
}

void World::adopt(ObjectLayer objects)
{
    m_setup.objects = std::move(objects);
    m_bodies.adopt(m_setup, m_tick, m_field);
}

void World::pour()
{
    const std::vector<BodyState> states = m_bodies.states();
    for (std::size_t index = 0; index < states.size(); ++index) {
        const SceneObject &object = m_setup.objects.list[index];
        if (!object.spout || m_tick > object.spout->until)
            continue;
        const Pose &pose = states[index].pose;
        const std::vector<Point> stream = streamOf(object, pose, m_setup);
        const double units =
            object.spout->litresASecond / 1000 / ticksPerSecond / m_setup.cubicMetresOf(1);
        const Height level = std::max(m_setup.heightOf(pose.position.y) - columnWidth / 2, 0);
        // Dealt out in turn, so that a trickle adds up to its rate too.
        const double share = std::min<double>(
            units / static_cast<double>(std::max<std::size_t>(stream.size(), 1)), highest - 1);
        for (double turn = 0; const Point place : stream) {
            const double head = turn++ / static_cast<double>(stream.size());
            const auto pouredBy = [&](Tick tick) {
                return std::floor((share - std::floor(share)) * static_cast<double>(tick) + head);
            };
            if (const auto amount = static_cast<Height>(std::floor(share) + pouredBy(m_tick)
                                                        - pouredBy(m_tick - 1));
                amount > 0) {
                m_field.release(place, level, object.spout->material, amount);
                m_volumes[object.spout->material] += amount;
            }
        }
    }
}

} // namespace silt::terrain
