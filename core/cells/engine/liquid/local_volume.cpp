#include "core/cells/engine/liquid/local_volume.h"

#include "core/cells/engine/tuning.h"

namespace silt::cells {

namespace {

constexpr int unit = LiquidFlow::surfaceUnit;

struct Strip
{
    float excess = 0; ///< in cells
    int surfaceCells = 0;
};

} // namespace

void keepLocalVolume(const FlowSolver &solver, const FlowBody &body, std::span<const int> blocks,
                     std::span<BlockDistances> distances, Random random)
{
    const LiquidFlow &flow = solver.flow;
    // The borders move from round to round, so that they leave no marks.
    const int offset = random.below(tuning::volumeStripBlocks) + LiquidFlow::margin;
    const auto columnOf = [&](int block) {
        return flow.cornerOf(block).x / LiquidFlow::blockSide + offset;
    };
    std::vector<Strip> strips(flow.blocks.width / tuning::volumeStripBlocks + 2);
    // Each block beside a border accounts for half of what crosses it.
    const auto pass = [&](int block, int column, float wetShare) {
        const int place = column % tuning::volumeStripBlocks;
        if (place != 0 && place != tuning::volumeStripBlocks - 1)
            return;
        const int face = place == 0 ? block : block + 1;
        const float cells =
            flow.across[face] * solver.left.aperture[face] * LiquidFlow::blockSide * wetShare / 2;
        const int right = (column + 1) / tuning::volumeStripBlocks;
        strips[right].excess -= cells;
        strips[std::max(right - 1, 0)].excess += cells;
    };
    for (const auto [first, end] : body.runs) {
        for (int block = first, column = columnOf(first); block < end; ++block, ++column)
            pass(block, column, solver.domain[block].fill);
    }
    for (std::size_t index = 0; const int block : blocks) {
        const int column = columnOf(block);
        Strip &strip = strips[column / tuning::volumeStripBlocks];
        const BlockSurface before(flow, block);
        int gain = 0;
        for (const int half : halves) {
            const HalfBlock after = distances[index][half];
            gain += sumOf(wetSharesAt(after)) - sumOf(wetSharesAt(before.at(half)));
            strip.surfaceCells += sumOf((after != 0) & (after == within(after, -unit, unit)) & 1);
        }
        ++index;
        const float cells = static_cast<float>(gain) / unit;
        strip.excess += cells + (solver.hasDrains ? solver.overflowOf(block) : 0);
        pass(block, column,
             cells / static_cast<float>(2 * block_cells::sizeOf(solver.domain[block].open)));
    }
    for (std::size_t index = 0; const int block : blocks) {
        const Strip &strip = strips[columnOf(block) / tuning::volumeStripBlocks];
        // The cells within a cell of the surface lie two deep.
        const float depth = 2 * strip.excess / static_cast<float>(strip.surfaceCells + 1);
        const int shift = static_cast<int>(std::clamp(depth, -0.5F, 0.5F) * unit);
        for (HalfBlock &half : distances[index++])
            half = shiftedBy(half, shift);
    }
}

} // namespace silt::cells
