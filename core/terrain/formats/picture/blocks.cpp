#include "core/terrain/formats/picture/blocks.h"

#include "core/base/random.h"

namespace silt::terrain {
namespace {

constexpr std::array<Point, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// Adds the face of a box whose normal is `outward`, which lies along an axis.
void addFace(Model &model, const Bounds &box, glm::ivec3 outward, const Shading &shading)
{
    const int axis = outward.x != 0 ? 0 : (outward.y != 0 ? 1 : 2);
    const int along = 1 << (axis + 1) % 3;
    const int across = 1 << (axis + 2) % 3;
    const std::array corners = box.corners();
    if (const int first = 1 << axis; outward[axis] > 0)
        model.addQuad({corners[first], corners[first | along], corners[first | along | across],
                       corners[first | across]},
                      outward, shading);
    else
        model.addQuad({corners[0], corners[across], corners[along | across], corners[along]},
                      outward, shading);
}

/// Picks one colour between the dark and the light, so that neighbours at the same height can be
/// told apart.
Shading shadeOf(const Shading &shading, Random random)
{
    const Rgb colour = blend(shading.dark, shading.light, random.between(70, 185));
    return {.dark = colour, .light = colour};
}

void addBlocks(const Chunk &chunk, Point sample, const Shadings &shadings, Model &model)
{
    const Lattice &lattice = chunk.lattice();
    const Point first = lattice.columnOf(sample);
    const Point next = lattice.columnOf(sample + Point{1, 1});
    const Box columns =
        Box::between(first, {std::max(next.x, first.x + 1), std::max(next.y, first.y + 1)});
    const Column column = chunk.at(sample);
    for (const HeightSpan &span : column) {
        const Shading shading =
            shadeOf(shadings[span.material], Random(Seed{}).at(first.x, first.y));
        if (!spanAt(column, span.top))
            addFace(model, boxOf(columns, span.heights()), {0, 1, 0}, shading);
        if (span.bottom > 0 && !spanAt(column, span.bottom - 1))
            addFace(model, boxOf(columns, span.heights()), {0, -1, 0}, shading);
        for (const Point side : sides) {
            const auto addWall = [&](Interval heights) {
                if (heights.length() > 0)
                    addFace(model, boxOf(columns, heights), {side.x, 0, side.y}, shading);
            };
            // A coarse chunk is closed on all sides, as finer chunks beside it may be lower.
            const Box &known = lattice.stride > 1 ? chunk.own() : chunk.samples();
            Height from = span.bottom;
            for (const HeightSpan &other :
                 known.contains(sample + side) ? chunk.at(sample + side) : Column()) {
                addWall({from, std::min(other.bottom, span.top)});
                from = std::max(from, other.top);
            }
            addWall({from, span.top});
        }
    }
}

} // namespace

Model blocksOf(const Chunk &chunk, const Shadings &shadings)
{
    Model model;
    chunk.own().forEach([&](Point sample) { addBlocks(chunk, sample, shadings, model); });
    return model;
}

Model dotsOf(const Chunk &chunk, const Shadings &shadings)
{
    Model model;
    chunk.own().forEach([&](Point sample) {
        const Column column = chunk.at(sample);
        // Dots take the ground's normal, as its shape would otherwise be hard to make out.
        const auto topAt = [&](Point side) {
            return widthsOf(
                chunk.at(chunk.samples().contains(sample + side) ? sample + side : sample)
                    .back()
                    .top);
        };
        const glm::vec3 normal =
            glm::normalize(glm::vec3(topAt({-1, 0}) - topAt({1, 0}), 2 * chunk.lattice().stride,
                                     topAt({0, -1}) - topAt({0, 1})));
        for (const HeightSpan &span : column) {
            if (span.material != plinth || !spanAt(column, span.top))
                model.dots.push_back({chunk.positionOf(sample, span.top),
                                      &span == &column.back() ? normal : glm::vec3(0, 1, 0),
                                      shadings[span.material]});
        }
    });
    return model;
}

Model modelOf(std::span<const Clod> clods, const Box &area, const Shadings &shadings)
{
    constexpr std::size_t maxDrawn = 100'000;
    constexpr double dotsPerWidth = 14;
    Model model;
    for (std::size_t index = 0; index < clods.size(); index += clods.size() / maxDrawn + 1) {
        const Clod &clod = clods[index];
        if (!area.contains(clod.column))
            continue;
        // The random numbers use only what stays the same during a fall, so that the dots do not
        // flicker.
        Random random = Random(Seed{}).at(clod.column.x, clod.column.y, clod.amount);
        const Bounds box = boxOf({clod.column, {1, 1}}, clod.span().heights());
        if (clod.amount >= 2 * columnWidth) {
            for (const glm::ivec3 outward :
                 {glm::ivec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}})
                addFace(model, box, outward, shadings[clod.material]);
            continue;
        }
        const glm::vec3 room(1, widthsOf(std::max(clod.amount, clod.speed)), 1);
        for (int dots = random.round(widthsOf(clod.amount) * dotsPerWidth); dots > 0; --dots) {
            const glm::vec3 share =
                glm::vec3{random.below(256), random.below(256), random.below(256)} / 256.F;
            model.dots.push_back({.position = box.low + room * share,
                                  .shading = shadeOf(shadings[clod.material], random.at(dots))});
        }
    }
    return model;
}

} // namespace silt::terrain
