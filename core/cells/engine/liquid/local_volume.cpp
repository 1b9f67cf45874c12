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

int wetShareAt(int distance)
{
    return std::clamp(unit / 2 - distance, 0, unit);
}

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
    for (const int block : body.blocks)
        pass(block, columnOf(block), solver.domain[block].fill);
    for (std::size_t index = 0; const int block : blocks) {
        const int column = columnOf(block);
        Strip &strip = strips[column / tuning::volumeStripBlocks];
        const std::int16_t *before = &flow.surface[flow.surfaceIndexOf(flow.cornerOf(block))];
        const BlockDistances &after = distances[index++];
        int gain = 0;
        for (int cell = 0; cell < block_cells::count; ++cell) {
            const auto [x, y] = block_cells::offsetOf(cell);
            gain += wetShareAt(after[cell]) - wetShareAt(before[y * flow.surfaceStride() + x]);
            strip.surfaceCells += after[cell] != 0 && std::abs(after[cell]) <= unit ? 1 : 0;
        }
        const float cells = static_cast<float>(gain) / unit;
        strip.excess += cells;
        pass(block, column,
             cells / static_cast<float>(2 * block_cells::sizeOf(solver.domain[block].open)));
    }
    for (std::size_t index = 0; const int block : blocks) {
        const Strip &strip = strips[columnOf(block) / tuning::volumeStripBlocks];
        // The cells within a cell of the surface lie two deep.
        const float depth = 2 * strip.excess / static_cast<float>(strip.surfaceCells + 1);
        const int shift = static_cast<int>(std::clamp(depth, -0.5F, 0.5F) * unit);
        for (std::int16_t &distance : distances[index++]) {
            if (std::abs(distance) < LiquidFlow::maxDistance)
                distance = static_cast<std::int16_t>(std::clamp(
                    distance + shift, 1 - LiquidFlow::maxDistance, LiquidFlow::maxDistance - 1));
        }
    }
}

} // namespace silt::cells
