// Pressure comes from substeps of a slightly compressible liquid, so nothing has to be solved for a
// whole body at once. The loops are plain, and the compiler turns them into each instruction set's
// vectors. They only add and multiply, so every width gives the same bits.

#include "core/base/kernel.h"
#include "core/cells/engine/liquid/flow_solver.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/liquid/flow_pressure.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

void accelerate(float *HWY_RESTRICT velocities, const float *HWY_RESTRICT gains,
                const float *HWY_RESTRICT thrust, std::ptrdiff_t step, float pull, int count)
{
    constexpr float scale = 1.F / (tuning::liquidSubsteps * LiquidFlow::blockSide);
    for (int x = 0; x < count; ++x)
        velocities[x] +=
            (gains[x] > 0 ? pull : 0) + gains[x] * scale * (thrust[x - step] - thrust[x]);
}

/// The thrust runs a little ahead of the pressure, which damps sound and nothing else.
void compress(const FlowSolver &solver, float *HWY_RESTRICT pressure, float *HWY_RESTRICT thrust,
              int first, int count)
{
    constexpr float scale = tuning::liquidSubsteps * LiquidFlow::blockSide;
    const int width = solver.flow.blocks.width;
    const float *across = &solver.flow.across[first];
    const float *down = &solver.flow.down[first];
    const float *left = &solver.left.aperture[first];
    const float *top = &solver.top.aperture[first];
    const float *height = &solver.left.section[first];
    const float *breadth = &solver.top.section[first];
    const float *stiffness = &solver.stiffness[first];
    for (int x = 0; x < count; ++x) {
        const float inflow = (across[x] * left[x] - across[x + 1] * left[x + 1]) * height[x]
                             + (down[x] * top[x] - down[x + width] * top[x + width]) * breadth[x];
        const float gain = stiffness[x] * scale * inflow;
        pressure[x] += gain;
        thrust[x] = pressure[x] + tuning::soundDamping * gain;
    }
}

} // namespace

void accelerateRows(FlowSolver &solver, std::span<const Span> rows)
{
    const int width = solver.flow.blocks.width;
    for (const auto [y, begin, end] : rows) {
        const int first = y * width + begin;
        accelerate(&solver.flow.across[first], &solver.left.gain[first], &solver.thrust[first], 1,
                   0, end - begin);
        accelerate(&solver.flow.down[first], &solver.top.gain[first], &solver.thrust[first], width,
                   tuning::liquidGravity / tuning::liquidSubsteps, end - begin);
    }
}

void compressRows(FlowSolver &solver, std::span<const Span> rows)
{
    for (const auto [y, begin, end] : rows) {
        const int first = y * solver.flow.blocks.width + begin;
        compress(solver, &solver.flow.pressure[first], &solver.thrust[first], first, end - begin);
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(accelerateRows);
HWY_EXPORT(compressRows);

void solvePressure(LiveState &live)
{
    FlowSolver &solver = *live.flowSolver;
    const std::span<const Span> rows = solver.rows;
    int blocks = 0;
    for (const Span &row : rows)
        blocks += row.end - row.begin;
    const int parts =
        std::clamp(blocks / tuning::blocksWorthSharing, 1, live.workers.threadCount());
    const auto sweep = [&](auto kernel) {
        if (parts == 1) {
            kernel(solver, rows);
            return;
        }
        live.workers.forEach(parts, [&](int part) {
            const std::size_t first = rows.size() * part / parts;
            kernel(solver, rows.subspan(first, rows.size() * (part + 1) / parts - first));
        });
    };
    for (int substep = 0; substep < tuning::liquidSubsteps; ++substep) {
        sweep(SILT_KERNEL(accelerateRows, live.simd));
        sweep(SILT_KERNEL(compressRows, live.simd));
    }
}

} // namespace silt::cells
#endif
