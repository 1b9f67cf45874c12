#include "core/cells/engine/liquid/flow_liquids.h"

#include "core/cells/engine/liquid/flow_solver.h"
#include "core/cells/engine/liquid/trapped_air.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/tuning.h"

#include <cmath>
#include <cstring>

namespace silt::cells {

namespace {

float speedIn(const FlowSolver &solver, int block)
{
    const auto [across, down] = solver.velocityIn(block);
    return std::max(std::abs(across), std::abs(down));
}

/// Turns a cell into a flyer with the velocity of the flow around it.
void throwWithFlow(LiveState &live, Point place, Random &random)
{
    const int block = live.liquidFlow().blockOf(place);
    const auto [across, down] = live.flowSolver->velocityIn(block);
    // Flyers move once a tick, while gravity sets how many rounds a tick has.
    const double pace = std::sqrt(live.settings().gravity);
    const Point velocity{static_cast<int>(across * pace * Flyer::unit),
                         static_cast<int>(down * pace * Flyer::unit)};
    live.throwCell(
        place, place,
        velocity
            + anyVelocity(speedIn(*live.flowSolver, block) * pace * tuning::sprayScatter, random));
}

/// Throws the cells that the flow has drawn out too thin to stay in a body.
void throwSpray(LiveState &live, int block)
{
    FlowSolver &solver = *live.flowSolver;
    if (speedIn(solver, block) < tuning::minSpraySpeed)
        return;
    Random random = live.randomFor(RandomStream::Spray).at(block);
    block_cells::forEach(solver.domain[block].wet, [&](int cell) {
        const Point place = solver.flow.cornerOf(block) + block_cells::offsetOf(cell);
        if (solver.flow.surface[solver.flow.surfaceIndexOf(place)] < 0)
            throwWithFlow(live, place, random);
    });
}

/// The tip of a fast tongue breaks up into drops.
void shedDrops(LiveState &live, std::span<const Point> gained)
{
    Random random = live.randomFor(RandomStream::Spray);
    for (const Point place : gained) {
        const float excess =
            speedIn(*live.flowSolver, live.liquidFlow().blockOf(place)) - tuning::sheddingSpeed;
        if (excess <= 0 || !live.setup.size.contains(place) || live.grid.isAiry(place))
            continue;
        const auto openSides = std::ranges::count_if(
            sides, [&](Point side) { return live.grid.isAiry(place + side * 2); });
        if (openSides >= 3 && random.chance(excess * tuning::sheddingShare))
            throwWithFlow(live, place, random);
    }
}

void markCarried(LiveState &live, int block, bool isCarried)
{
    if (const Point corner = live.liquidFlow().cornerOf(block); live.setup.size.contains(corner)) {
        std::fill_n(live.carriedRow(corner.y) + corner.x, LiquidFlow::blockSide,
                    isCarried ? UINT8_MAX : 0);
        live.activity.markActive(corner);
    }
}

void stopBlock(LiveState &live, int block)
{
    FlowSolver &solver = *live.flowSolver;
    LiquidFlow &flow = solver.flow;
    for (const LiquidFlow::BlockPlane &plane : LiquidFlow::planes())
        (flow.*plane.values)[block] = 0;
    for (std::vector<float> *values :
         {&solver.left.aperture, &solver.left.section, &solver.left.gain, &solver.top.aperture,
          &solver.top.section, &solver.top.gain, &solver.stiffness, &solver.thrust})
        (*values)[block] = 0;
    for (int y = 0; y < LiquidFlow::blockSide; ++y)
        std::fill_n(&flow.surface[flow.surfaceIndexOf(flow.cornerOf(block) + Point{0, y})],
                    LiquidFlow::blockSide, 0);
    markCarried(live, block, false);
}

/// Near the surface the flow alone moves liquid into empty space, so the cells there do not fall.
/// Nor do they where it runs down faster than a bubble rises.
void takeOverCells(LiveState &live, const FlowBody &body)
{
    FlowSolver &solver = *live.flowSolver;
    LiquidFlow &flow = solver.flow;
    const Size size = live.setup.size;
    for (const auto [first, end] : body.runs) {
        std::fill(&flow.agitation[first], &flow.agitation[end], body.agitation);
        for (float &pressure : std::span(&flow.pressure[first], end - first))
            pressure = std::clamp(pressure, -LiquidFlow::maxPressure, LiquidFlow::maxPressure);
        const Point corner = flow.cornerOf(first);
        const Span span =
            Span{corner.y, corner.x, corner.x + (end - first) * LiquidFlow::blockSide}.clippedTo(
                size);
        if (!span.isEmpty()) {
            std::fill(live.carriedRow(span.y) + span.begin, live.carriedRow(span.y) + span.end, 0);
            live.activity.markSpanActive(span);
        }
    }
    for (const int block : body.blocks) {
        const FlowBlock known = solver.domain[block];
        if (known.band > 0 && flow.down[block] < tuning::bubbleSpeed)
            continue;
        markCarried(live, block, true);
        if (known.band > 0 && known.wet == known.open)
            continue;
        const Point corner = flow.cornerOf(block);
        block_cells::forEach(known.wet, [&](int cell) {
            const Point place = corner + block_cells::offsetOf(cell);
            live.grid.row(Plane::Motion, place.y)[place.x] &= ~motion::speed;
        });
    }
}

/// Returns how fast a body's surface moves or, while warmth may drive it, its inside.
float speedOf(const FlowSolver &solver, const FlowBody &body, const SurfaceMoves &moves)
{
    float inside = 0;
    for (const int block : body.isUnevenlyWarm ? std::span(body.blocks) : std::span<const int>())
        inside = std::max(inside, solver.domain[block].ring == 0 ? speedIn(solver, block) : 0);
    return std::max(static_cast<float>(2 * moves.gained.size())
                        / static_cast<float>(moves.surfaceCells + 1),
                    inside / 2);
}

/// Moves a body's cells by the velocities that have been solved for.
void followFlow(LiveState &live, FlowBody &body, const TrappedAir &air)
{
    FlowSolver &solver = *live.flowSolver;
    extendVelocity(solver, body);
    rebuildSurface(solver, body);
    std::vector<SurfaceMoves> pools = moveSurface(live, body);
    SurfaceMoves moves;
    for (SurfaceMoves &pool : pools) {
        air.squeeze(live, pool);
        moves.gained.insert(moves.gained.end(), pool.gained.begin(), pool.gained.end());
        moves.surfaceCells += pool.surfaceCells;
    }
    body.agitation += (std::clamp(speedOf(solver, body, moves), tuning::restingAgitation / 2, 1.F)
                       - body.agitation)
                      * tuning::agitationResponse;
    takeOverCells(live, body);
    // A fast front outruns the blocks that lay beside it, and would otherwise crumble.
    for (const Point place : moves.gained) {
        for (const int block :
             {solver.flow.blockOf(place), solver.flow.blockOf(place + Point{0, 1})}) {
            if (solver.domain.contains(block) && solver.domain[block].ring > 1)
                markCarried(live, block, true);
        }
    }
    for (const SurfaceMoves &pool : pools)
        carryCells(live, body, pool);
    if (body.isMixed)
        turnEddies(live, body);
    shedDrops(live, moves.gained);
}

} // namespace

void flowLiquids(LiveState &live, std::span<const Point> unbalanced)
{
    if (unbalanced.empty() && (!live.flowSolver || live.flowSolver->isAtRest()))
        return;
    FlowSolver &solver = live.ensureFlowSolver();
    solver.hasDrains = std::ranges::any_of(live.materials().ids(), [&](MaterialId id) {
        return live.counts[indexOf(id)] > 0 && live.materials()[id].drains >= tuning::openDrain;
    });
    FlowDomain &domain = solver.domain;
    std::vector<int> seeds(unbalanced.size());
    std::ranges::transform(unbalanced, seeds.begin(),
                           [&](Point cell) { return solver.flow.blockOf(cell); });
    const std::vector<BlockRun> flowing = solver.flowingRuns();
    domain.find(live, seeds, flowing);

    std::vector<int> stopping;
    for (const auto [first, end] : flowing) {
        for (int block = first; block < end; ++block) {
            if (!domain.contains(block))
                stopping.push_back(block);
            if (!domain.contains(block) || domain[block].ring > 1)
                throwSpray(live, block);
        }
    }
    solver.mixedBlocks = 0;
    for (FlowBody &body : domain.bodies()) {
        weighBlocks(live, body);
        solver.mixedBlocks += body.isMixed ? body.liquidBlocks : 0;
        advectVelocity(live, body);
        absorbNewCells(live, body);
        startBlocks(live, body);
    }
    for (const int block : stopping)
        stopBlock(live, block);
    solver.rows.clear();
    for (const FlowBody &body : domain.bodies()) {
        for (const BlockRun run : body.runs)
            solver.include(run);
        openFaces(live, body);
    }
    std::vector<TrappedAir> airs;
    for (const FlowBody &body : domain.bodies()) {
        prepareFaces(live, body);
        applyViscosity(live, body);
        airs.emplace_back(live, body);
    }
    solvePressure(live);
    for (std::size_t index = 0; FlowBody & body : domain.bodies())
        followFlow(live, body, airs[index++]);
    // A grain that moves changes what the flow knows of the blocks, so this comes last.
    for (const FlowBody &body : live.has(Phase::Powder) ? domain.bodies() : std::span<FlowBody>())
        erodeBed(live, body);
}

bool isFlowingFast(const LiveState &live, Point place)
{
    if (!live.flowSolver)
        return false;
    const int block = live.liquidFlow().blockOf(place);
    const auto [across, down] = live.flowSolver->velocityIn(block);
    return live.liquidFlow().agitation[block] > tuning::levellingAgitation
           || std::abs(across) + std::abs(down) > tuning::maxLevellingSpeed;
}

void addMomentum(LiveState &live, Point place, Point flyerVelocity)
{
    if (!live.flowSolver)
        return;
    FlowSolver &solver = *live.flowSolver;
    const int block = solver.flow.blockOf(place);
    const auto scale = static_cast<float>(1 / (std::sqrt(live.settings().gravity) * Flyer::unit));
    const auto push = [&](std::vector<float> &velocities, int face, int speed) {
        const float wanted = std::clamp(static_cast<float>(speed) * scale, -LiquidFlow::maxSpeed,
                                        LiquidFlow::maxSpeed);
        if (velocities[face] != 0)
            velocities[face] += (wanted - velocities[face]) / (2 * block_cells::count);
    };
    for (const int face : {block, block + 1})
        push(solver.flow.across, face, flyerVelocity.x);
    for (const int face : {block, block + solver.flow.blocks.width})
        push(solver.flow.down, face, flyerVelocity.y);
}

} // namespace silt::cells
