#include "core/terrain/engine/world.h"

#include "core/base/assert.h"
#include "core/terrain/engine/erode.h"
#include "core/terrain/engine/fall.h"
#include "core/terrain/engine/flow_counting.h"
#include "core/terrain/engine/rain.h"
#include "core/terrain/engine/tuning.h"
#include "core/terrain/engine/wind.h"

namespace silt::terrain {
namespace {

/// The columns that an object's spout pours into.
std::vector<Point> streamOf(const SceneObject &object, const Pose &pose, const WorldSetup &setup)
{
    const double radius = std::clamp<double>(tuning::spoutWidth / 2 * object.scale / setup.cell,
                                             0.75, Dab::maxRadius);
    const glm::dvec3 centre =
        glm::clamp<3, double>(pose.position / setup.cell, -maxSide, 2 * maxSide);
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

World::World(WorldSetup setup, const State &state, const StepOptions &options, Seed seed)
    : m_setup(std::move(setup))
    , m_seed(seed)
    , m_simd(options.simd)
    , m_workers(options.threads)
    , m_tick(state.tick)
    , m_live{m_setup.materials, Ground(state.tiles), Activity(m_setup.size, options.sleep),
             state.clods, state.compacted}
    , m_liveObjects(m_setup, state.liveObjects)
    , m_volumes(state.volumes())
    , m_movingColumns(state.movingColumns)
    , m_delays(state.delays)
{
}

State World::state()
{
    return {m_tick,           m_live.ground.publish(), m_live.clods, m_liveObjects.states(),
            m_live.compacted, m_movingColumns,         m_delays};
}

void World::step(StepMetrics &metrics)
{
    m_live.activity.beginTick();
    metrics.time(Pass::Fall, [this] { loosen(m_live); });
    countFlow(metrics.flowCounters, m_live, m_setup, [&] {
        metrics.time(Pass::Objects,
                     [this] { m_liveObjects.moveTo(++m_tick, m_live, m_setup, m_delays); });
    });
    metrics.time(Pass::Fall, [this] {
        pour();
        fall(m_live, m_setup.cell);
    });
    countFlow(metrics.flowCounters, m_live, m_setup, [&] {
        metrics.time(Pass::Weather, [this] { weather(); });
        metrics.time(Pass::Erosion, [this] { erode(m_live, m_workers, m_simd); });
    });
    m_movingColumns = m_live.activity.countMovingColumns();
    SILT_ASSERT(m_live.clods.size() <= maxClods);
    // No pass may create or lose matter. Counting is slow, so this is checked only now and then.
    SILT_ASSERT(m_tick % 64 != 1 || state().volumes() == m_volumes);
}

void World::step()
{
    StepMetrics unread;
    step(unread);
}

void World::apply(const Dab &dab)
{
    const auto change = [this](Point place, const std::function<void(ColumnBuilder &)> &work) {
        m_volumes.add(m_live.ground.at(place), -1);
        m_live.edit(place, work);
        m_volumes.add(m_live.ground.at(place));
    };
    const auto drop = [&](Point place, Height level, Height amount) {
        m_live.release(place, level, dab.material, amount);
        m_volumes[dab.material] += amount;
    };
    const SculptTarget sculptTarget{m_setup.size, *m_setup.materials,
                                    [this](Point place) { return m_live.ground.at(place); }, change,
                                    drop};
    // Poured loose matter lands on objects, while every other tool passes through them.
    if (dab.action == Dab::Action::Pour && m_setup.materials->isLoose(dab.material))
        sculpt(dab, sculptTarget);
    else
        m_liveObjects.standAside(dab.areaIn(m_setup.size).shrunk(-2) & m_live.ground.area(), m_live,
                                 [&] { sculpt(dab, sculptTarget); });
}

void World::clear()
{
    m_liveObjects.standAside(m_live.ground.area(), m_live, [this] {
        m_live.ground = Ground(ColumnTiles(m_setup.size));
        m_live.clods.clear();
        m_live.compacted = m_volumes = {};
    });
}

void World::reconfigure(MaterialsPointer materials)
{
    // A setup change that was waiting in the take lacks any materials added since, so keep those.
    std::vector<Material> all = materials->all();
    const std::vector<Material> &known = m_setup.materials->all();
    if (all.size() < known.size()) {
        all.insert(all.end(), known.begin() + std::ssize(all), known.end());
        materials = std::make_shared<MaterialTable>(std::move(all));
    }
    m_live.materials = m_setup.materials = std::move(materials);
    m_live.activity.wakeAll();
    // An object may overlap rock that has just become loose, and must now displace it.
    m_liveObjects.standAside(m_live.ground.area(), m_live, [] {});
}

void World::reconfigure(ObjectLayer objects)
{
    m_setup.objects = std::move(objects);
    m_liveObjects.reconfigure(m_setup, m_tick, m_live);
}

void World::weather()
{
    const auto &[rain, wind, direction, until] = m_setup.weather;
    if (m_tick > until || (rain == 0 && wind == 0))
        return;
    const Topsoil ground{*m_setup.materials,
                         [this](Point place) { return m_live.ground.at(place); },
                         [this](Point place, MaterialId material, Height by) {
                             if (by < 0)
                                 m_live.thin(place, m_live.ground.at(place).size() - 1, -by);
                             else
                                 m_live.heap(place, highest, material, by);
                         }};
    const Box area = m_live.ground.area();
    Random random = Random(m_seed).at(m_tick);
    const double runs = static_cast<double>(area.size.area()) / tuning::columnsARunOff;
    for (int left = random.round(rain * std::min<double>(runs, tuning::maxRunOffs)); left > 0;
         --left) {
        const Point start{random.below(area.size.width), random.below(area.size.height)};
        runOff(ground, area, start, random.at(left));
    }
    if (wind > 0)
        blow(ground, area, direction, [strength = wind](Point) { return strength; }, random);
}

void World::pour()
{
    const std::vector<ObjectState> states = m_liveObjects.states();
    for (std::size_t index = 0; index < states.size(); ++index) {
        const SceneObject &object = m_setup.objects.list[index];
        if (!object.spout || m_tick > object.spout->until)
            continue;
        const Pose &pose = states[index].pose;
        const std::vector<Point> stream = streamOf(object, pose, m_setup);
        const double units =
            object.spout->litresASecond / 1000 / ticksPerSecond / m_setup.cubicMetresOf(1);
        const Height level = std::max(m_setup.heightOf(pose.position.y) - columnWidth / 2, 0);
        // Fractions of a height unit go to the columns in turn, so that even a trickle adds up to
        // its rate.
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
                m_live.release(place, level, object.spout->material, amount);
                m_volumes[object.spout->material] += amount;
            }
        }
    }
}

} // namespace silt::terrain
