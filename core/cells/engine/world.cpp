#include "core/cells/engine/world.h"

#include "core/base/assert.h"
#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/field/held_cells.h"
#include "core/cells/engine/invariants.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/play/actors.h"
#include "core/cells/engine/play/play_level.h"
#include "core/cells/engine/reconfigure.h"
#include "core/cells/engine/rules/effects.h"

#include <cmath>

namespace silt::cells {
namespace {

bool touchesTile(const PatchFlags &patches, Point tile)
{
    constexpr int bandsPerTile = tileSide / bandHeight;
    const int end = std::min((tile.y + 1) * bandsPerTile, patches.bands());
    for (int band = tile.y * bandsPerTile; band < end; ++band) {
        if (patches.band(band)[tile.x] != 0)
            return true;
    }
    return false;
}

void eraseFlyers(std::vector<Flyer> &flyers, std::vector<Span> spans)
{
    std::ranges::sort(spans, {}, &Span::y);
    std::erase_if(flyers, [&](const Flyer &flyer) {
        const Point place = flyer.place();
        return std::ranges::any_of(
            std::ranges::equal_range(spans, place.y, {}, &Span::y),
            [=](const Span &span) { return span.begin <= place.x && place.x < span.end; });
    });
}

/// Under other gravity things move just as before, but faster or slower by its square root. So
/// gravity sets how many rounds of movement a tick gets.
std::int64_t roundsBefore(Tick tick, const Settings &settings)
{
    constexpr std::int64_t precision = 256;
    const auto pace = static_cast<std::int64_t>(std::sqrt(settings.gravity) * precision);
    return tick / precision * pace + tick % precision * pace / precision;
}

template<void (*move)(LiveState &)>
void aroundHeldCells(LiveState &live)
{
    const HeldCells held(live);
    move(live);
}

} // namespace

World::World(const WorldSetup &setup, Seed seed, const StepOptions &options)
    : m_live(setup, seed, options)
    , m_captured(setup.size)
{
}

void World::step(StepMetrics &metrics)
{
    // A level counts what crosses its own lines, whoever else is measuring.
    const bool tracksGoals = readsStudy(m_live.settings());
    std::vector<FlowCounter> &counters = metrics.flowCounters;
    const std::size_t measuredLines = counters.size();
    if (tracksGoals)
        std::ranges::copy(m_live.goalTracker.flowCounters(), std::back_inserter(counters));
    const auto observeGoals = [&] {
        if (m_live.play && tracksGoals && !m_live.goalTracker.study()->isEmpty())
            m_live.goalTracker.observe(m_live.setup, captureCells(), counts(),
                                       std::span(counters).subspan(measuredLines), *m_live.play);
    };
    if (m_live.tick == 0)
        observeGoals();
    m_live.flowTracker.setFlowCounters(counters);
    m_live.rayStepsLeft = maxRayStepsPerTick(m_live.setup.size);
    m_live.bodies().ageGrip();
    runPass(metrics, Pass::Machines, attract);
    runPass(metrics, Pass::Machines, launchBouncers);
    moveCells(metrics);
    if (m_live.settings().fallsDown())
        runPass(metrics, Pass::Pressure, seep);
    runPass(metrics, Pass::Heat, conductHeat);
    runPass(metrics, Pass::Heat, warmRooms);
    runPass(metrics, Pass::Air, burstRooms);
    runPass(metrics, Pass::Air, moveAir);
    runPass(metrics, Pass::Drift, drift);
    runPass(metrics, Pass::Rules, react);
    for (const auto pass : {broadcast, transport, movePistons, launchRays})
        runPass(metrics, Pass::Machines, pass);
    runPass(metrics, Pass::Flight, fly);
    runPass(metrics, Pass::Objects, runObjects);
    if (m_live.play)
        runPass(metrics, Pass::Objects, moveActors);
    m_live.blasts.clear();
    runPass(metrics, Pass::Objects, drainEdges);
    runPass(metrics, Pass::Bodies, updateBodies);
    m_live.flowTracker.setFlowCounters({});
    ++m_live.tick;
    if (!m_live.play)
        return;
    metrics.time(Pass::Objects, [&] {
        observeGoals();
        finishPlayTick(m_live);
    });
    counters.resize(measuredLines);
}

void World::setStudy(StudyPointer study)
{
    m_live.goalTracker = GoalTracker(std::move(study), m_live.materials());
}

void World::hold(const Input &input)
{
    if (!m_live.play)
        return;
    Input &held = m_live.play->input;
    held = {held.buttons | input.buttons, input.aim ? input.aim : held.aim};
}

void World::push(BodyId id, Vector place, Vector impulse)
{
    RigidBody &body = m_live.bodies()[id];
    Load load;
    load.add(place - body.pose.position, impulse / std::sqrt(m_live.settings().gravity));
    body.wake();
    body.push(load);
    const double maxSpin = tuning::maxSpinOf(body.shape->radius());
    body.velocity /= std::max(1.0, length(body.velocity) / tuning::maxBodySpeed);
    body.spin = std::clamp(body.spin, -maxSpin, maxSpin);
}

void World::makeMove(const Move &move)
{
    cells::makeMove(m_live, move);
    updateBodies(m_live);
}

void World::noteAssistance()
{
    if (m_live.play && m_live.play->ending.result == Ending::Result::Open)
        m_live.play->ending.isAssisted = true;
}

void World::step()
{
    StepMetrics unread;
    step(unread);
}

void World::moveCells(StepMetrics &metrics)
{
    const std::int64_t end = roundsBefore(m_live.tick + 1, m_live.settings());
    // Nothing may fall asleep in a tick in which it had no chance to move.
    if (m_live.moveRound < end)
        m_live.activity.beginTick();
    else
        runPass(metrics, Pass::Air, findRooms);
    const auto moveAlong = [&](Axis axis, Pass pass, void (*move)(LiveState &)) {
        m_live.flowTracker.watch(axis, [&] { runPass(metrics, pass, move); });
    };
    const bool fallsDown = m_live.settings().fallsDown();
    for (; m_live.moveRound < end; ++m_live.moveRound) {
        if (fallsDown)
            moveAlong(Axis::X, Pass::Slump, aroundHeldCells<slump>);
        runPass(metrics, Pass::Air, findRooms);
        runPass(metrics, Pass::Bodies, moveBodies);
        if (fallsDown) {
            runPass(metrics, Pass::Pressure, moveLiquids);
            runPass(metrics, Pass::Fall, plunge);
            moveAlong(Axis::Y, Pass::Fall, aroundHeldCells<fall>);
            moveAlong(Axis::X, Pass::Spread, aroundHeldCells<spread>);
        } else {
            runPass(metrics, Pass::Fall, aroundHeldCells<followField>);
        }
        runPass(metrics, Pass::Bodies, placeBodies);
    }
}

void World::runPass(StepMetrics &metrics, Pass pass, void (*run)(LiveState &))
{
    metrics.time(pass, [&] { run(m_live); });
    // A check after every pass would make the tests many times slower, so the passes take turns.
    constexpr int ticksPerTurn = 12;
    constexpr int turns = std::tuple_size_v<PassTimes>;
    if (assertionsAreOn
        && m_live.tick % (ticksPerTurn * turns) == ticksPerTurn * static_cast<int>(pass) + 1)
        assertInvariants(m_live);
}

void World::paint(const Paint &paint)
{
    const MaterialId material = paint.ink.value_or(MaterialId::Empty);
    if (material == MaterialId::Empty && !m_live.flyers.empty())
        eraseFlyers(m_live.flyers, paint.spans);
    const bool replaces = paint.mode == PaintMode::Replace || material == MaterialId::Empty;
    const Material &ink = m_live.materials()[material];
    const bool isWire =
        ink.phase == Phase::Fixed && ink.electric && ink.electric->role == CircuitRole::Conductor;
    const Random random = paintRandom();
    paint.forEachCell(m_live.setup.size, random, [&](Point place) {
        const MaterialId present = m_live.grid.materialAt(place);
        if ((present == material && !paint.dye) || (!replaces && present != MaterialId::Empty))
            return;
        const Cell cell = m_live.setup.makeCell(material, place, random);
        m_live.put(place, paint.dye && !cell.isEmpty()
                              ? cell.tinted(paint.dye->colourAt(place, m_live.tick))
                              : cell);
        if (isWire)
            dischargeAround(m_live, place);
    });
    updateBodies(m_live);
}

void World::put(std::span<const std::pair<Point, Cell>> cells)
{
    for (const auto &[place, cell] : cells)
        m_live.put(place, cell);
    updateBodies(m_live);
}

void World::tint(const Tinting &tinting)
{
    forEachCell(tinting.spans, m_live.setup.size, [&](Point place) {
        Cell cell = m_live.grid.at(place);
        cell.marks &= ~marks::tinted;
        cell.tint = {};
        if (!cell.isEmpty())
            m_live.put(place,
                       tinting.dye ? cell.tinted(tinting.dye->colourAt(place, m_live.tick)) : cell);
    });
}

void World::warm(const Warming &warming)
{
    const auto gain = static_cast<Warmth>(warming.degrees * warmthPerDegree);
    forEachCell(warming.spans, m_live.setup.size,
                [&](Point place) { setWarmth(m_live, place, m_live.grid.warmthAt(place) + gain); });
}

void World::blow(const Gust &gust)
{
    forEachCell(gust.spans, m_live.setup.size,
                [&](Point place) { m_live.air.blow(place, gust.velocity); });
}

void World::reconfigure(const WorldSetup &setup)
{
    m_live.moveRound = roundsBefore(m_live.tick, setup.settings);
    cells::reconfigure(m_live, setup);
}

State World::captureCells()
{
    const PatchFlags changed = m_live.activity.takeChanged();
    const auto refresh = [&](Point place, const CellTiles::Pointer &old) {
        if (!touchesTile(changed, place))
            return old;
        const CellTiles::Pointer fresh = readTile(place);
        return old && fresh && *old == *fresh ? old : fresh;
    };
    m_live.forEach(m_captured.rows(), [&](int y) { m_captured.updateRow(y, refresh); });
    return {m_live.tick, m_captured, m_live.flyers};
}

State World::capture()
{
    captureCells();
    m_live.air.trim();
    return {m_live.tick,
            m_captured,
            m_live.flyers,
            m_live.air.moving.isEmpty() ? nullptr : std::make_shared<Airflow>(m_live.air.flow),
            m_live.flowSolver && !m_live.flowSolver->isAtRest()
                ? std::make_shared<LiquidFlow>(m_live.liquidFlow())
                : nullptr,
            m_live.rooms().list.empty() ? nullptr : std::make_shared<Rooms>(m_live.rooms()),
            m_live.bodies().isEmpty() ? nullptr : std::make_shared<Bodies>(m_live.bodies()),
            std::make_shared<PatchFlags>(m_live.activity.awake()),
            m_live.overruns,
            m_live.play ? std::make_shared<PlayState>(*m_live.play) : nullptr,
            m_live.residues != Residues() ? std::make_shared<Residues>(m_live.residues) : nullptr};
}

void World::restore(const State &state, const WorldSetup &setup)
{
    m_live.setSetup(setup);
    restore(state);
}

void World::restore(const State &state)
{
    state.tiles.forEachTile([this](Point, const CellTile &tile) {
        if (tile.hasTint())
            m_live.grid.addTint();
        if (tile.hasWarmth())
            m_live.grid.addWarmth();
    });
    const CellTile empty;
    m_live.workers.forEach(state.tiles.rows(), [&](int y) {
        for (int x = 0; x < state.tiles.columns(); ++x) {
            const CellTiles::Pointer &tile = state.tiles.at({x, y});
            writeTile({x, y}, tile ? *tile : empty);
        }
    });
    m_live.tick = state.tick;
    m_live.moveRound = roundsBefore(state.tick, m_live.settings());
    m_live.flyers = state.flyers;
    m_live.overruns = state.overruns;
    m_live.residues = state.residues ? *state.residues : Residues();
    m_live.play = state.play ? *state.play : startPlay(m_live.setup);
    m_live.bodyTracker.restore(state.bodies.get());
    m_live.air.restore(state.air.get());
    if (state.liquid || m_live.flowSolver)
        m_live.ensureFlowSolver().restore(state.liquid.get());
    m_live.roomTracker.restore(state.rooms.get());
    std::ranges::fill(m_live.carried, 0);
    m_live.counts = countCells(state.tiles);
    m_live.activity.markAllActive();
    m_captured = state.tiles;
}

Counts World::counts() const
{
    Counts counts = m_live.counts;
    addFlyers(counts, m_live.flyers);
    addHiddenCells(counts, m_live.bodies());
    return counts;
}

CellTiles::Pointer World::readTile(Point place) const
{
    const Grid &grid = m_live.grid;
    const Point origin = originOf(place);
    const int height = m_captured.extentOf(place).height;
    CellTile tile;
    if (grid.hasTint())
        tile.addTint();
    for (int index = 0; index < tile.planes(); ++index) {
        const auto plane = static_cast<Plane>(index);
        std::uint8_t *target = tile.plane(plane);
        for (int y = 0; y < height; ++y, target += tileSide)
            std::copy_n(grid.row(plane, origin.y + y) + origin.x, tileSide, target);
    }
    return CellTile::share(std::move(tile));
}

void World::writeTile(Point place, const CellTile &tile)
{
    Grid &grid = m_live.grid;
    const Point origin = originOf(place);
    const Size extent = m_captured.extentOf(place);
    const int planes = grid.hasTint() ? storedPlaneCount : plainPlaneCount;
    for (int y = 0; y < extent.height; ++y) {
        for (int index = 0; index < planes; ++index) {
            const auto plane = static_cast<Plane>(index);
            std::uint8_t *target = grid.row(plane, origin.y + y) + origin.x;
            if (index < tile.planes())
                std::copy_n(tile.plane(plane) + std::ptrdiff_t{y} * tileSide, extent.width, target);
            else
                std::fill_n(target, extent.width, 0);
        }
        grid.derive({origin.y + y, origin.x, origin.x + extent.width});
    }
}

} // namespace silt::cells
