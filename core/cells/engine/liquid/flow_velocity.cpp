#include "core/cells/engine/liquid/flow_solver.h"
#include "core/cells/engine/liquid/joined_faces.h"
#include "core/cells/engine/liquid/trapped_air.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#include <map>

namespace silt::cells {

namespace {

/// Interpolates a plane at a place some blocks away from one of its values.
float sampled(const std::vector<float> &values, Size blocks, int block, float right, float down)
{
    // The offset makes the conversion round down.
    constexpr int reach = 4;
    const int x = static_cast<int>(right + reach) - reach;
    const int y = static_cast<int>(down + reach) - reach;
    const float *upper = &values[std::clamp<std::int64_t>(block + y * blocks.width + x, 0,
                                                          blocks.area() - blocks.width - 2)];
    const float *lower = upper + blocks.width;
    const float across = right - static_cast<float>(x);
    const float first = upper[0] + (upper[1] - upper[0]) * across;
    return first
           + (lower[0] + (lower[1] - lower[0]) * across - first) * (down - static_cast<float>(y));
}

/// Where liquid speeds up, it is carried at the mean of its old and new speeds. That keeps its
/// energy, so that a jet obeys Bernoulli's law however narrow its hole.
float carryingSpeed(const float *velocity, int step)
{
    const float upstream = velocity[*velocity > 0 ? -step : step];
    const bool speedsUp = upstream * *velocity >= 0 && std::abs(upstream) < std::abs(*velocity);
    return speedsUp ? (*velocity + upstream) / 2 : *velocity;
}

/// Returns the mean of four faces around a face, from the sums of the two before it and the two
/// after. Nothing comes from a side that a wall closes.
float crossSpeed(float before, float after)
{
    const float speed = (before + after) / 4;
    return (speed > 0 ? before : after) == 0 ? 0 : speed;
}

/// The pressure falls to zero at the surface, so the nearer that is, the steeper its slope.
float gainBetween(const FlowSolver &solver, int first, int second)
{
    const FlowBlock &one = solver.domain[first];
    const FlowBlock &other = solver.domain[second];
    if (one.isLiquid() == other.isLiquid())
        return one.isLiquid() ? 2 / (solver.density[first] + solver.density[second]) : 0;
    const float distance =
        std::clamp(one.fill + other.fill - 0.5F, tuning::minSurfaceDistance, 1.F);
    return 1 / (solver.density[one.isLiquid() ? first : second] * distance);
}

struct FaceSet
{
    FlowSolver::Faces &faces;
    std::vector<float> &velocities;
    int step = 0; ///< from a face's own block to the one on its other side
};

std::array<FaceSet, 2> faceSetsOf(FlowSolver &solver)
{
    return {{{solver.left, solver.flow.across, -1},
             {solver.top, solver.flow.down, -solver.flow.blocks.width}}};
}

/// Cells that other passes have put into a block share its momentum, rather than add to it.
void slowByNewCells(FlowSolver &solver, const FlowBody &body)
{
    const LiquidFlow &flow = solver.flow;
    for (const int block : body.blocks) {
        const FlowBlock &known = solver.domain[block];
        if (known.band > 0 || known.wet == 0 || flow.agitation[block] == 0)
            continue;
        const Point corner = flow.cornerOf(block);
        int added = 0;
        block_cells::forEach(known.wet, [&](int cell) {
            added += flow.surface[flow.surfaceIndexOf(corner + block_cells::offsetOf(cell))]
                             > LiquidFlow::surfaceUnit / 4
                         ? 1
                         : 0;
        });
        // Each face belongs half to this block.
        const float kept =
            1 - static_cast<float>(added) / static_cast<float>(2 * block_cells::sizeOf(known.wet));
        for (float *velocity :
             {&solver.left.next[block], &solver.left.next[block + 1], &solver.top.next[block],
              &solver.top.next[block + flow.blocks.width]})
            *velocity *= kept;
    }
}

/// Lets as much leave each block of air beside the liquid as enters it, through its faces toward
/// further air. Otherwise a sheet that is stretched would gain liquid, and one that piles up lose
/// it.
void balanceOuterFaces(FlowSolver &solver, const FlowBody &body)
{
    struct Side
    {
        float *velocity;
        float aperture; ///< it is negative where a positive velocity leads into the block
        int neighbour;
    };
    LiquidFlow &flow = solver.flow;
    for (const int block : body.blocks) {
        if (solver.domain[block].ring != 1)
            continue;
        const int below = block + flow.blocks.width;
        const std::array<Side, 4> around{
            {{&flow.across[block], -solver.left.aperture[block], block - 1},
             {&flow.across[block + 1], solver.left.aperture[block + 1], block + 1},
             {&flow.down[block], -solver.top.aperture[block], block - flow.blocks.width},
             {&flow.down[below], solver.top.aperture[below], below}}};
        const auto isOuter = [&](const Side &side) {
            return side.aperture != 0 && solver.domain[side.neighbour].ring > 1;
        };
        float outflow = 0;
        float opening = 0;
        for (const Side &side : around) {
            outflow += *side.velocity * side.aperture;
            opening += isOuter(side) ? std::abs(side.aperture) : 0;
        }
        for (const Side &side : around) {
            if (isOuter(side)) {
                *side.velocity = std::clamp(*side.velocity
                                                - std::copysign(1.F, side.aperture) * outflow
                                                      / std::max(opening, 1.F),
                                            -LiquidFlow::maxSpeed, LiquidFlow::maxSpeed);
            }
        }
    }
}

} // namespace

void advectVelocity(FlowSolver &solver, const FlowBody &body)
{
    const std::vector<float> &across = solver.flow.across;
    const std::vector<float> &down = solver.flow.down;
    const Size blocks = solver.flow.blocks;
    const int width = blocks.width;
    constexpr float back = -1.F / LiquidFlow::blockSide;
    for (const int block : body.blocks) {
        if (solver.domain[block].ring > 1)
            continue;
        const float sinking = crossSpeed(down[block - 1] + down[block],
                                         down[block + width - 1] + down[block + width]);
        const float passing = crossSpeed(across[block - width] + across[block],
                                         across[block - width + 1] + across[block + 1]);
        solver.left.next[block] =
            sampled(across, blocks, block, carryingSpeed(&across[block], 1) * back, sinking * back);
        solver.top.next[block] =
            sampled(down, blocks, block, passing * back, carryingSpeed(&down[block], width) * back);
    }
    slowByNewCells(solver, body);
}

void startBlocks(LiveState &live, const FlowBody &body)
{
    FlowSolver &solver = *live.flowSolver;
    LiquidFlow &flow = solver.flow;
    const int width = flow.blocks.width;
    std::map<int, std::vector<int>> rows;
    for (const int block : body.blocks) {
        if (flow.agitation[block] > 0 || solver.domain[block].ring > 1)
            continue;
        int speeds = 0;
        block_cells::forEach(solver.domain[block].wet, [&](int cell) {
            const Point place = flow.cornerOf(block) + block_cells::offsetOf(cell);
            std::uint8_t &own = live.grid.row(Plane::Motion, place.y)[place.x];
            speeds += std::max((own & motion::speed) / motion::speedUnit - 1, 0);
            own &= ~motion::speed;
        });
        // A falling cell counts its speed in quarters of a cell.
        const float speed = static_cast<float>(speeds) / (4 * block_cells::count);
        if (speed > 0)
            solver.top.next[block] = solver.top.next[block + width] = speed;
        if (solver.domain[block].ring == 0)
            rows[block / width].push_back(block);
    }
    // Liquid in free fall has no weight.
    const auto standsOnAir = [&](int block) {
        return solver.domain.contains(block + width) && solver.domain.topAperture(block + width) > 0
               && !solver.domain[block + width].isLiquid();
    };
    if (rows.empty())
        return;
    const float gravity =
        std::ranges::all_of(rows.rbegin()->second, standsOnAir) ? 0 : tuning::liquidGravity;
    float pressure = pressureOver(live, body);
    for (const auto &[y, blocks] : rows) {
        float weight = 0;
        for (const int block : blocks)
            weight += solver.density[block] * LiquidFlow::blockSide * gravity
                      / static_cast<float>(blocks.size());
        for (const int block : blocks)
            flow.pressure[block] = pressure + weight / 2;
        pressure += weight;
    }
}

void prepareFaces(FlowSolver &solver, const FlowBody &body)
{
    const FlowDomain &domain = solver.domain;
    // The friction that ends the last ripples would also stop convection from ever starting.
    const bool isDriven = body.isUnbalanced && body.isUnevenlyWarm;
    const float kept =
        1 - tuning::liquidFriction
        - (isDriven ? 0 : tuning::stoppingFriction / (body.agitation * body.agitation));
    const int width = solver.flow.blocks.width;
    const std::array faceSets = faceSetsOf(solver);
    for (const int block : body.blocks) {
        solver.left.aperture[block] = domain.leftAperture(block);
        solver.top.aperture[block] = domain.topAperture(block);
        for (const auto &[faces, velocities, step] : faceSets) {
            faces.gain[block] =
                faces.aperture[block] > 0 ? gainBetween(solver, block, block + step) : 0;
            velocities[block] = faces.gain[block] > 0 ? faces.next[block] * kept : 0;
        }
    }
    for (const int block : body.blocks) {
        const auto ease = [](const FlowSolver::Faces &faces, int face) {
            return faces.gain[face] * faces.aperture[face];
        };
        const float total = ease(solver.left, block) + ease(solver.left, block + 1)
                            + (ease(solver.top, block) + ease(solver.top, block + width));
        const bool isLiquid = domain[block].isLiquid();
        solver.stiffness[block] =
            isLiquid ? tuning::liquidStiffness / std::max(total, 4 / solver.density[block]) : 0;
        solver.flow.pressure[block] = isLiquid ? solver.flow.pressure[block] : 0;
        solver.thrust[block] = solver.flow.pressure[block];
    }
}

/// A closed face holds its neighbours back, as a wall does, and one in the air does not.
void applyViscosity(FlowSolver &solver, const FlowBody &body)
{
    if (body.maxViscosity < tuning::minViscosity)
        return;
    constexpr float maxPerPass = 0.2F;
    const int passes = static_cast<int>(body.maxViscosity / maxPerPass) + 1;
    const int width = solver.flow.blocks.width;
    for (const auto &[faces, velocities, step] : faceSetsOf(solver)) {
        std::vector<std::pair<int, float>> shares;
        for (const int face : body.blocks) {
            if (faces.gain[face] > 0)
                shares.emplace_back(
                    face, solver.viscosity[solver.domain[face].isLiquid() ? face : face + step]
                              / static_cast<float>(passes));
        }
        for (int pass = 0; pass < passes; ++pass) {
            for (const auto &[face, share] : shares) {
                float pull = 0;
                for (const int other : {face - 1, face + 1, face - width, face + width}) {
                    if (faces.aperture[other] == 0 || !areJoined(solver, faces, face, other))
                        pull -= velocities[face];
                    else if (faces.gain[other] > 0)
                        pull += velocities[other] - velocities[face];
                }
                faces.next[face] = velocities[face] + share * pull;
            }
            for (const auto &[face, share] : shares)
                velocities[face] = faces.next[face];
        }
    }
}

void extendVelocity(FlowSolver &solver, const FlowBody &body)
{
    const int width = solver.flow.blocks.width;
    for (const auto &[faces, velocities, step] : faceSetsOf(solver)) {
        // A face lies one layer further out for each ring of its two blocks.
        const auto layerOf = [&, &faces = faces, step = step](int face) {
            return faces.aperture[face] > 0
                       ? solver.domain[face].ring + solver.domain[face + step].ring
                       : INT32_MAX;
        };
        std::array<std::vector<int>, 2 * FlowBlock::lastRing + 1> layers;
        for (const int face : body.blocks) {
            velocities[face] =
                std::clamp(velocities[face], -LiquidFlow::maxSpeed, LiquidFlow::maxSpeed);
            if (faces.aperture[face] > 0 && faces.gain[face] == 0)
                layers[layerOf(face)].push_back(face);
        }
        for (int layer = 0; layer < std::ssize(layers); ++layer) {
            for (const int face : layers[layer]) {
                float sum = 0;
                float count = 0;
                for (const int other : {face - 1, face + 1, face - width, face + width}) {
                    if (layerOf(other) < layer && areJoined(solver, faces, face, other)) {
                        sum += velocities[other];
                        ++count;
                    }
                }
                velocities[face] = count > 0 ? sum / count : 0;
            }
        }
    }
    balanceOuterFaces(solver, body);
}

} // namespace silt::cells
