#include "core/terrain/formats/picture/blocks.h"

#include "core/base/random.h"

namespace silt::terrain {
namespace {

constexpr std::array<Point, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// The face of a box that looks along an axis, one way or the other.
void addFace(Model &model, const Bounds &box, glm::ivec3 outward, const Finish &finish)
{
    const int axis = outward.x != 0 ? 0 : (outward.y != 0 ? 1 : 2);
    const int along = 1 << (axis + 1) % 3;
    const int across = 1 << (axis + 2) % 3;
    const std::array corners = box.corners();
    if (const int first = 1 << axis; outward[axis] > 0)
        model.addQuad({corners[first], corners[first | along], corners[first | along | across],
                       corners[first | across]},
                      outward, finish);
    else
        model.addQuad({corners[0], corners[across], corners[along | across], corners[along]},
                      outward, finish);
}

/// One colour from between the two, so that neighbours at the same height can be told apart.
Finish shadeOf(const Finish &finish, Dice dice)
{
    const Rgb colour = blend(finish.dark, finish.light, dice.between(70, 185));
    return {.dark = colour, .light = colour};
}

void addBlocks(const Excerpt &excerpt, Point sample, const Finishes &finishes, Model &model)
{
    const Lattice &lattice = excerpt.lattice();
    const Point first = lattice.columnOf(sample);
    const Point next = lattice.columnOf(sample + Point{1, 1});
    const Box columns =
        Box::between(first, {std::max(next.x, first.x + 1), std::max(next.y, first.y + 1)});
    const Column column = excerpt.at(sample);
    for (const HeightSpan &span : column) {
        const Finish finish = shadeOf(finishes[span.material], Dice(Seed{}).at(first.x, first.y));
        if (!spanAt(column, span.top))
            addFace(model, boxOf(columns, span.heights()), {0, 1, 0}, finish);
        if (span.bottom > 0 && !spanAt(column, span.bottom - 1))
            addFace(model, boxOf(columns, span.heights()), {0, -1, 0}, finish);
        for (const Point side : sides) {
            const auto addWall = [&](Interval heights) {
                if (heights.length() > 0)
                    addFace(model, boxOf(columns, heights), {side.x, 0, side.y}, finish);
            };
            // A coarse excerpt is closed all round, as finer ones beside it may be lower.
            const Box &known = lattice.stride > 1 ? excerpt.own() : excerpt.samples();
            Height from = span.bottom;
            for (const HeightSpan &other :
                 known.contains(sample + side) ? excerpt.at(sample + side) : Column()) {
                addWall({from, std::min(other.bottom, span.top)});
                from = std::max(from, other.top);
            }
            addWall({from, span.top});
        }
    }
}

} // namespace

Model blocksOf(const Excerpt &excerpt, const Finishes &finishes)
{
    Model model;
    excerpt.own().forEach([&](Point sample) { addBlocks(excerpt, sample, finishes, model); });
    return model;
}

Model dotsOf(const Excerpt &excerpt, const Finishes &finishes)
{
    Model model;
    excerpt.own().forEach([&](Point sample) {
        const Column column = excerpt.at(sample);
        // Lit as the ground there is, or its shape would be hard to make out.
        const auto topAt = [&](Point side) {
            return widthsOf(
                excerpt.at(excerpt.samples().contains(sample + side) ? sample + side : sample)
                    .back()
                    .top);
        };
        const glm::vec3 normal =
            glm::normalize(glm::vec3(topAt({-1, 0}) - topAt({1, 0}), 2 * excerpt.lattice().stride,
                                     topAt({0, -1}) - topAt({0, 1})));
        for (const HeightSpan &span : column) {
            if (span.material != plinth || !spanAt(column, span.top))
                model.dots.push_back({excerpt.positionOf(sample, span.top),
                                      &span == &column.back() ? normal : glm::vec3(0, 1, 0),
                                      finishes[span.material]});
        }
    });
    return model;
}

Model modelOf(std::span<const Clod> clods, const Box &area, const Finishes &finishes)
{
    constexpr std::size_t mostDrawn = 100'000;
    constexpr double dotsPerWidth = 14;
    Model model;
    for (std::size_t index = 0; index < clods.size(); index += clods.size() / mostDrawn + 1) {
        const Clod &clod = clods[index];
        if (!area.contains(clod.column))
            continue;
        // By what stays the same while it falls, so that its grains do not flicker.
        Dice dice = Dice(Seed{}).at(clod.column.x, clod.column.y, clod.amount);
        const Bounds box = boxOf({clod.column, {1, 1}}, clod.span().heights());
        if (clod.amount >= 2 * columnWidth) {
            for (const glm::ivec3 outward :
                 {glm::ivec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}})
                addFace(model, box, outward, finishes[clod.material]);
            continue;
        }
        const glm::vec3 room(1, widthsOf(std::max(clod.amount, clod.speed)), 1);
        for (int dots = dice.round(widthsOf(clod.amount) * dotsPerWidth); dots > 0; --dots) {
            const glm::vec3 share =
                glm::vec3{dice.below(256), dice.below(256), dice.below(256)} / 256.F;
            model.dots.push_back({.position = box.low + room * share,
                                  .finish = shadeOf(finishes[clod.material], dice.at(dots))});
        }
    }
    return model;
}

} // namespace silt::terrain
