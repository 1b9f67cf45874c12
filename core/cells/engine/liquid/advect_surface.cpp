#include "core/cells/engine/liquid/advect_surface.h"

#include "core/cells/engine/liquid/joined_faces.h"

namespace silt::cells {

namespace {

/// One component of the velocity at the four corners of a block.
struct CornerSpeeds
{
    /// `along` leads to the block's opposite face, and `aside` to the faces beside each. A closed
    /// neighbour is left out, so that liquid slips along a wall.
    CornerSpeeds(const FlowSolver &solver, const FlowSolver::Faces &faces,
                 const std::vector<float> &velocities, int block, int along, int aside)
    {
        for (int index = 0; const int face : {block, block + along}) {
            for (const int other : {face - aside, face + aside})
                speeds[index++] = faces.aperture[face] > 0 && faces.aperture[other] > 0
                                          && areJoined(solver, faces, face, other)
                                      ? (velocities[face] * faces.aperture[face]
                                         + velocities[other] * faces.aperture[other])
                                            / (faces.aperture[face] + faces.aperture[other])
                                      : velocities[face];
        }
    }

    /// Interpolates at shares of the way along and aside.
    RowFloats at(RowFloats along, RowFloats aside) const
    {
        const RowFloats first = speeds[0] + (speeds[1] - speeds[0]) * aside;
        return first + (speeds[2] + (speeds[3] - speeds[2]) * aside - first) * along;
    }

    std::array<float, 4> speeds{};
};

RowFloats toFloats(RowInts values)
{
    return __builtin_convertvector(values, RowFloats);
}

RowInts roundedDown(RowFloats values)
{
    constexpr int reach = 16; // adding it leaves nothing negative
    return __builtin_convertvector(values + reach, RowInts) - reach;
}

/// Interpolates among the cells that take part, at places some cells away from each of a row. It
/// gives zero where there are none.
RowInts distancesNear(const LiquidFlow &flow, std::ptrdiff_t row, RowFloats right, RowFloats down)
{
    const RowInts x = roundedDown(right);
    const RowInts y = roundedDown(down);
    const std::ptrdiff_t stride = flow.surfaceStride();
    const auto addressOf = [&](int lane) {
        return &flow.surface[std::clamp<std::ptrdiff_t>(row + lane + y[lane] * stride + x[lane], 0,
                                                        std::ssize(flow.surface) - stride - 2)];
    };
    const std::array addresses{addressOf(0), addressOf(1), addressOf(2), addressOf(3)};
    // Each lane holds a distance in its low half, and the one to the right of that in its high
    // half.
    const auto pairsAt = [&](std::ptrdiff_t offset) {
        const auto pair = [&](int lane) {
            return numberAt<std::int32_t>(addresses[lane] + offset);
        };
        return RowInts{pair(0), pair(1), pair(2), pair(3)};
    };
    const RowInts upper = pairsAt(0);
    const RowInts lower = pairsAt(stride);
    const RowFloats across = right - toFloats(x);
    const RowFloats below = down - toFloats(y);
    RowFloats sum{};
    RowFloats total{};
    const auto add = [&](RowInts distances, RowFloats weights) {
        sum += weights * toFloats(distances);
        total += distances != 0 ? weights : RowFloats{};
    };
    add(upper << 16 >> 16, (1 - across) * (1 - below));
    add(upper >> 16, across * (1 - below));
    add(lower << 16 >> 16, (1 - across) * below);
    add(lower >> 16, across * below);
    // Rounding to the nearest keeps a distance that is the same all around, and none becomes zero.
    const RowInts isKnown = total > 0.01F;
    const RowFloats mean = sum / (isKnown ? total : total + 1);
    const RowInts rounded = __builtin_convertvector(mean + (mean < 0 ? -0.5F : 0.5F), RowInts);
    const RowInts isInside = mean < 0;
    return (rounded != 0 ? rounded : isInside | 1) & isKnown;
}

} // namespace

BlockDistances advectedSurface(const FlowSolver &solver, int block)
{
    const LiquidFlow &flow = solver.flow;
    const int width = flow.blocks.width;
    const CornerSpeeds across(solver, solver.left, flow.across, block, 1, width);
    const CornerSpeeds down(solver, solver.top, flow.down, block, width, 1);
    const BlockSurface surface(flow, block);
    const CellSet carried = solver.domain[block].carried();
    constexpr RowFloats middles{0.125F, 0.375F, 0.625F, 0.875F};
    const auto rowAt = [&](int y) {
        const RowFloats depth = RowFloats{} + middles[y];
        return std::bit_cast<HalfBlock>(distancesNear(
            flow, surface.indexOf({0, y}), -across.at(middles, depth), -down.at(depth, middles)));
    };
    BlockDistances distances{};
    for (const int half : halves) {
        const HalfBlock found = __builtin_shufflevector(rowAt(2 * half), rowAt(2 * half + 1), 0, 2,
                                                        4, 6, 8, 10, 12, 14);
        distances[half] = (found != 0 ? found : surface.at(half)) & maskOf(carried, half);
    }
    return distances;
}

} // namespace silt::cells
