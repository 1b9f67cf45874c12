// These steps work on every face of a body, a run of blocks at a time. The loops are plain and free
// of branches, and the compiler turns them into each instruction set's vectors.

#include "core/base/kernel.h"
#include "core/cells/engine/liquid/flow_solver.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/liquid/flow_faces.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

/// One of the two sets of faces, with the steps from a face to the next.
struct FaceAxis
{
    FlowSolver::Faces &faces;
    float *velocities;
    const FlowSolver::Faces &crossFaces;
    const float *crossVelocities;
    int along; ///< in the direction of the velocity
    int aside;
};

std::array<FaceAxis, 2> axesOf(FlowSolver &solver)
{
    float *across = solver.flow.across.data();
    float *down = solver.flow.down.data();
    const int width = solver.flow.blocks.width;
    return {{{solver.left, across, solver.top, down, 1, width},
             {solver.top, down, solver.left, across, width, 1}}};
}

/// Where liquid speeds up, it is carried at the mean of its old and new speeds. That keeps its
/// energy, so that a jet obeys Bernoulli's law however narrow its hole.
HWY_INLINE float carryingSpeed(float before, float own, float after)
{
    const float upstream = own > 0 ? before : after;
    const float slower = std::abs(upstream) < std::abs(own) ? upstream : own;
    return upstream * own >= 0 ? (own + slower) / 2 : own;
}

/// Returns the mean of four faces around a face, from the sums of the two before it and the two
/// after. Nothing comes from a side that a wall closes.
HWY_INLINE float crossSpeed(float before, float after)
{
    const float speed = (before + after) / 4;
    return (speed > 0 ? before : after) == 0 ? 0 : speed;
}

HWY_INLINE float between(float first, float second, float share)
{
    return first + (second - first) * share;
}

/// Interpolates each face's velocity at the place that its liquid comes from.
void advect(const FaceAxis &axis, BlockRun run, int blockCount, float *HWY_RESTRICT next)
{
    constexpr float back = -1.F / LiquidFlow::blockSide;
    constexpr int reach = 4; // adding it makes the conversion round down
    const float *own = axis.velocities;
    const float *cross = axis.crossVelocities;
    const int along = axis.along;
    const int aside = axis.aside;
    const int last = blockCount - along - aside - 1;
    for (int face = run.first; face < run.end; ++face) {
        const float forward = carryingSpeed(own[face - along], own[face], own[face + along]) * back;
        const float sideways = crossSpeed(cross[face - along] + cross[face],
                                          cross[face + aside - along] + cross[face + aside])
                               * back;
        const int steps = static_cast<int>(forward + reach) - reach;
        const int sideSteps = static_cast<int>(sideways + reach) - reach;
        const int wanted = face + steps * along + sideSteps * aside;
        const int from = wanted < 0 ? 0 : (wanted > last ? last : wanted);
        const float share = forward - static_cast<float>(steps);
        next[face] = between(between(own[from], own[from + along], share),
                             between(own[from + aside], own[from + aside + along], share),
                             sideways - static_cast<float>(sideSteps));
    }
}

void measureApertures(const FlowDomain &domain, BlockRun run, int width, float *HWY_RESTRICT left,
                      float *HWY_RESTRICT top)
{
    const int *bodies = domain.bodyPlane();
    const CellSet *open = domain.openPlane();
    for (int block = run.first; block < run.end; ++block) {
        const int pairs = block_cells::pairsDown(open[block - width], open[block]);
        top[block] = static_cast<float>(bodies[block - width] == bodies[block] ? pairs : 0)
                     / LiquidFlow::blockSide;
        left[block] = static_cast<float>(block_cells::pairsAcross(open[block - 1], open[block]))
                      / LiquidFlow::blockSide;
    }
    left[run.first] = 0;
}

/// The pressure falls to zero at the surface, so the nearer that is, the steeper its slope.
void measureGains(const FlowSolver &solver, const FaceAxis &axis, BlockRun run, float kept,
                  float *HWY_RESTRICT gains, float *HWY_RESTRICT velocities)
{
    const float *fills = solver.domain.fillPlane();
    const float *densities = solver.density.data();
    const float *apertures = axis.faces.aperture.data();
    const float *next = axis.faces.next.data();
    const int along = axis.along;
    for (int face = run.first; face < run.end; ++face) {
        const float own = densities[face];
        const float other = densities[face - along];
        const float sum = fills[face] + fills[face - along] - FlowBlock::liquidFill;
        const float atLeast = sum < tuning::minSurfaceDistance ? tuning::minSurfaceDistance : sum;
        const float distance = atLeast > 1 ? 1 : atLeast;
        const bool isOtherLiquid = fills[face - along] >= FlowBlock::liquidFill;
        const float ifLiquid = isOtherLiquid ? (own + other) / 2 : own * distance;
        const float ifAir = isOtherLiquid ? other * distance : 0;
        const float mass = fills[face] >= FlowBlock::liquidFill ? ifLiquid : ifAir;
        const bool isMoved = mass * apertures[face] > 0;
        const float gain = 1 / (isMoved ? mass : 1);
        const float velocity = next[face] * kept;
        gains[face] = isMoved ? gain : 0;
        velocities[face] = isMoved ? velocity : 0;
    }
}

void measureStiffness(const FlowSolver &solver, BlockRun run, float *HWY_RESTRICT stiffness,
                      float *HWY_RESTRICT pressure, float *HWY_RESTRICT thrust)
{
    const float *fills = solver.domain.fillPlane();
    const float *densities = solver.density.data();
    const float *leftGain = solver.left.gain.data();
    const float *topGain = solver.top.gain.data();
    const float *left = solver.left.aperture.data();
    const float *top = solver.top.aperture.data();
    const int width = solver.flow.blocks.width;
    for (int block = run.first; block < run.end; ++block) {
        const float ease =
            leftGain[block] * left[block] + leftGain[block + 1] * left[block + 1]
            + (topGain[block] * top[block] + topGain[block + width] * top[block + width]);
        const bool isLiquid = fills[block] >= FlowBlock::liquidFill;
        const float density = densities[block];
        const float minEase = 4 / (isLiquid ? density : 1);
        const float own = tuning::liquidStiffness / (ease > minEase ? ease : minEase);
        const float held = pressure[block];
        stiffness[block] = isLiquid ? own : 0;
        thrust[block] = pressure[block] = isLiquid ? held : 0;
    }
}

/// A closed face holds its neighbours back, as a wall does, and one in the air does not.
void diffuse(const FlowSolver &solver, const FaceAxis &axis, BlockRun run, float share,
             float *HWY_RESTRICT next)
{
    const float *fills = solver.domain.fillPlane();
    const float *viscosities = solver.viscosity.data();
    const float *apertures = axis.faces.aperture.data();
    const float *ways = axis.crossFaces.aperture.data();
    const float *gains = axis.faces.gain.data();
    const float *velocities = axis.velocities;
    const int along = axis.along;
    const int aside = axis.aside;
    for (int face = run.first; face < run.end; ++face) {
        const float own = velocities[face];
        const auto pullOf = [&](int other, float way) HWY_ATTR {
            const float difference = velocities[other] - own;
            const float ifOpen = gains[other] > 0 ? difference : 0;
            return apertures[other] * way > 0 ? ifOpen : -own;
        };
        const float pull =
            pullOf(face - along, 1) + pullOf(face + along, 1)
            + (pullOf(face - aside, ways[face] + ways[face - along])
               + pullOf(face + aside, ways[face + aside] + ways[face + aside - along]));
        const float ownViscosity = viscosities[face];
        const float otherViscosity = viscosities[face - along];
        const float change =
            (fills[face] >= FlowBlock::liquidFill ? ownViscosity : otherViscosity) * share * pull;
        next[face] = gains[face] > 0 ? own + change : 0;
    }
}

} // namespace

void advectFaces(FlowSolver &solver, const FlowBody &body)
{
    const auto blockCount = static_cast<int>(solver.flow.blocks.area());
    for (const FaceAxis &axis : axesOf(solver)) {
        for (const BlockRun run : body.runs)
            advect(axis, run, blockCount, axis.faces.next.data());
    }
}

void measureFaces(FlowSolver &solver, const FlowBody &body, float kept)
{
    for (const BlockRun run : body.runs) {
        measureApertures(solver.domain, run, solver.flow.blocks.width, solver.left.aperture.data(),
                         solver.top.aperture.data());
        for (const FaceAxis &axis : axesOf(solver))
            measureGains(solver, axis, run, kept, axis.faces.gain.data(), axis.velocities);
    }
    for (const BlockRun run : body.runs)
        measureStiffness(solver, run, solver.stiffness.data(), solver.flow.pressure.data(),
                         solver.thrust.data());
}

void diffuseFaces(FlowSolver &solver, const FlowBody &body, float share)
{
    for (const FaceAxis &axis : axesOf(solver)) {
        float *next = axis.faces.next.data();
        for (const BlockRun run : body.runs)
            diffuse(solver, axis, run, share, next);
        for (const auto [first, end] : body.runs)
            std::copy(next + first, next + end, axis.velocities + first);
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(advectFaces);
HWY_EXPORT(measureFaces);
HWY_EXPORT(diffuseFaces);

void advectVelocity(LiveState &live, const FlowBody &body)
{
    SILT_KERNEL(advectFaces, live.simd)(*live.flowSolver, body);
}

void prepareFaces(LiveState &live, const FlowBody &body)
{
    // The friction that ends the last ripples would also stop convection from ever starting.
    const bool isDriven = body.isUnbalanced && body.isUnevenlyWarm;
    const float kept =
        1 - tuning::liquidFriction
        - (isDriven ? 0 : tuning::stoppingFriction / (body.agitation * body.agitation));
    SILT_KERNEL(measureFaces, live.simd)(*live.flowSolver, body, kept);
}

void applyViscosity(LiveState &live, const FlowBody &body)
{
    if (body.maxViscosity < tuning::minViscosity)
        return;
    constexpr float maxPerPass = 0.2F;
    const int passes = static_cast<int>(body.maxViscosity / maxPerPass) + 1;
    for (int pass = 0; pass < passes; ++pass)
        SILT_KERNEL(diffuseFaces, live.simd)(*live.flowSolver, body,
                                             1.F / static_cast<float>(passes));
}

} // namespace silt::cells
#endif
