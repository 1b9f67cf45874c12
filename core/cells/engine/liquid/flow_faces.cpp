// These steps work on every face of a body, a run of blocks at a time. Most loops are plain and
// free of branches, and the compiler turns them into each instruction set's vectors.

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

using namespace hwy::HWY_NAMESPACE;

/// Where liquid speeds up, it is carried at the mean of its old and new speeds. That keeps its
/// energy, so that a jet obeys Bernoulli's law however narrow its hole.
template<typename D>
HWY_INLINE Vec<D> carryingSpeeds(D floats, const float *velocities, int along)
{
    const auto own = LoadU(floats, velocities);
    const auto upstream = IfThenElse(Gt(own, Zero(floats)), LoadU(floats, velocities - along),
                                     LoadU(floats, velocities + along));
    const auto speedsUp = And(Ge(Mul(upstream, own), Zero(floats)), Lt(Abs(upstream), Abs(own)));
    return IfThenElse(speedsUp, Mul(Add(own, upstream), Set(floats, 0.5F)), own);
}

/// Returns the mean of the four other faces around each. Nothing comes from a side that a wall
/// closes.
template<typename D>
HWY_INLINE Vec<D> crossSpeeds(D floats, const float *velocities, int along, int aside)
{
    const auto before = Add(LoadU(floats, velocities - along), LoadU(floats, velocities));
    const auto after =
        Add(LoadU(floats, velocities + aside - along), LoadU(floats, velocities + aside));
    const auto speeds = Mul(Add(before, after), Set(floats, 0.25F));
    return IfThenZeroElse(Eq(IfThenElse(Gt(speeds, Zero(floats)), before, after), Zero(floats)),
                          speeds);
}

/// Interpolates the velocity of some faces at the places that their liquid comes from.
template<typename D>
HWY_INLINE void advect(D floats, const FaceAxis &axis, int face, int lastFace)
{
    const RebindToSigned<D> ints;
    const auto back = Set(floats, -1.F / LiquidFlow::blockSide);
    const auto forward = Mul(carryingSpeeds(floats, axis.velocities + face, axis.along), back);
    const auto sideways =
        Mul(crossSpeeds(floats, axis.crossVelocities + face, axis.along, axis.aside), back);
    const auto steps = Floor(forward);
    const auto sideSteps = Floor(sideways);
    const auto offsets = Add(Mul(ConvertTo(ints, steps), Set(ints, axis.along)),
                             Mul(ConvertTo(ints, sideSteps), Set(ints, axis.aside)));
    const auto from = Clamp(Add(Iota(ints, face), offsets), Zero(ints), Set(ints, lastFace));
    const auto between = [](Vec<D> first, Vec<D> second, Vec<D> share)
                             HWY_ATTR { return Add(first, Mul(Sub(second, first), share)); };
    const auto alongFrom = [&](const float *velocities) HWY_ATTR {
        return between(GatherIndex(floats, velocities, from),
                       GatherIndex(floats, velocities + axis.along, from), Sub(forward, steps));
    };
    StoreU(between(alongFrom(axis.velocities), alongFrom(axis.velocities + axis.aside),
                   Sub(sideways, sideSteps)),
           floats, &axis.faces.next[face]);
}

/// The last vector overlaps the one before, which does no harm as nothing that it reads has
/// changed.
template<typename D>
HWY_INLINE void advectRun(D floats, const FaceAxis &axis, BlockRun run, int lastFace)
{
    const auto lanes = static_cast<int>(Lanes(floats));
    for (int face = run.first; face < run.end; face += lanes)
        advect(floats, axis, std::min(face, run.end - lanes), lastFace);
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

/// Counting whole blocks would round a body's depth and width, and shift its middle to one side.
void measureSections(const FlowSolver &solver, const FaceAxis &axis, BlockRun run,
                     float *HWY_RESTRICT sections)
{
    const float *fills = solver.domain.fillPlane();
    const float *ways = axis.crossFaces.aperture.data();
    const float *apertures = axis.faces.aperture.data();
    const int along = axis.along;
    const int aside = axis.aside;
    constexpr float minOpening = 1.F / LiquidFlow::blockSide;
    for (int block = run.first; block < run.end; ++block) {
        const float fillBefore = fills[block - aside];
        const float fillAfter = fills[block + aside];
        const float before = ways[block] > 0 ? fillBefore : 1;
        const float after = ways[block + aside] > 0 ? fillAfter : 1;
        const float inAir = (before < FlowBlock::liquidFill ? before * ways[block] : 0)
                            + (after < FlowBlock::liquidFill ? after * ways[block + aside] : 0);
        const float opening = (apertures[block] + apertures[block + along]) / 2;
        const float wetted = fills[block] + inAir / (opening > minOpening ? opening : minOpening);
        sections[block] = (before < after ? before : after) < FlowBlock::liquidFill ? wetted : 1;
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
    const float *height = solver.left.section.data();
    const float *breadth = solver.top.section.data();
    const int width = solver.flow.blocks.width;
    for (int block = run.first; block < run.end; ++block) {
        const float ease =
            (leftGain[block] * left[block] + leftGain[block + 1] * left[block + 1]) * height[block]
            + (topGain[block] * top[block] + topGain[block + width] * top[block + width])
                  * breadth[block];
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

void advectFaces(FlowSolver &solver, BlockRuns runs)
{
    constexpr int lanes = 8;
    const int lastFace = static_cast<int>(solver.flow.blocks.area()) - solver.flow.blocks.width - 2;
    for (const BlockRun run : runs) {
        for (const FaceAxis &axis : axesOf(solver)) {
            if (run.end - run.first >= lanes)
                advectRun(CappedTag<float, lanes>(), axis, run, lastFace);
            else
                advectRun(CappedTag<float, 1>(), axis, run, lastFace);
        }
    }
}

void measureOpenings(FlowSolver &solver, BlockRuns runs)
{
    for (const BlockRun run : runs)
        measureApertures(solver.domain, run, solver.flow.blocks.width, solver.left.aperture.data(),
                         solver.top.aperture.data());
}

void measureFaces(FlowSolver &solver, BlockRuns runs, float kept)
{
    for (const BlockRun run : runs) {
        for (const FaceAxis &axis : axesOf(solver)) {
            measureGains(solver, axis, run, kept, axis.faces.gain.data(), axis.velocities);
            measureSections(solver, axis, run, axis.faces.section.data());
        }
    }
}

void measureBlocks(FlowSolver &solver, BlockRuns runs)
{
    for (const BlockRun run : runs)
        measureStiffness(solver, run, solver.stiffness.data(), solver.flow.pressure.data(),
                         solver.thrust.data());
}

void diffuseFaces(FlowSolver &solver, BlockRuns runs, float share)
{
    for (const BlockRun run : runs) {
        for (const FaceAxis &axis : axesOf(solver))
            diffuse(solver, axis, run, share, axis.faces.next.data());
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(advectFaces);
HWY_EXPORT(measureOpenings);
HWY_EXPORT(measureFaces);
HWY_EXPORT(measureBlocks);
HWY_EXPORT(diffuseFaces);

namespace {

template<typename Kernel, typename... Arguments>
void runOnBody(LiveState &live, const FlowBody &body, Kernel kernel, Arguments... arguments)
{
    shareRuns(live, body.runs,
              [&](int, BlockRuns runs) { kernel(*live.flowSolver, runs, arguments...); });
}

void takeNextVelocities(FlowSolver &solver, BlockRuns runs)
{
    for (const auto [first, end] : runs) {
        std::copy_n(&solver.left.next[first], end - first, &solver.flow.across[first]);
        std::copy_n(&solver.top.next[first], end - first, &solver.flow.down[first]);
    }
}

} // namespace

void advectVelocity(LiveState &live, const FlowBody &body)
{
    runOnBody(live, body, SILT_KERNEL(advectFaces, live.simd));
}

void openFaces(LiveState &live, const FlowBody &body)
{
    runOnBody(live, body, SILT_KERNEL(measureOpenings, live.simd));
}

void prepareFaces(LiveState &live, const FlowBody &body)
{
    // The friction that ends the last ripples would also stop convection from ever starting.
    const bool isDriven = body.isUnbalanced && body.isUnevenlyWarm;
    const float kept =
        1 - tuning::liquidFriction
        - (isDriven ? 0 : tuning::stoppingFriction / (body.agitation * body.agitation));
    runOnBody(live, body, SILT_KERNEL(measureFaces, live.simd), kept);
    runOnBody(live, body, SILT_KERNEL(measureBlocks, live.simd));
}

void applyViscosity(LiveState &live, const FlowBody &body)
{
    if (body.maxViscosity < tuning::minViscosity)
        return;
    constexpr float maxPerPass = 0.2F;
    const int passes = static_cast<int>(body.maxViscosity / maxPerPass) + 1;
    for (int pass = 0; pass < passes; ++pass) {
        runOnBody(live, body, SILT_KERNEL(diffuseFaces, live.simd),
                  1.F / static_cast<float>(passes));
        runOnBody(live, body, takeNextVelocities);
    }
}

} // namespace silt::cells
#endif
