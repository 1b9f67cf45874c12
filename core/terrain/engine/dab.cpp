#include "core/terrain/engine/dab.h"

#include <cmath>
#include <glm/vec2.hpp>

namespace silt::terrain {
namespace {

glm::dvec2 vectorOf(Point point)
{
    return {point.x, point.y};
}

/// How a column lies to a dab's line.
struct Reach
{
    Reach(const Dab &dab, Point place)
        : line(vectorOf(dab.to.column - dab.from.column))
        , offset(vectorOf(place - dab.from.column))
        , along(line == glm::dvec2()
                    ? 0
                    : std::clamp(glm::dot(offset, line) / glm::dot(line, line), 0.0, 1.0))
    {
    }

    double squaredDistanceAt(double share) const
    {
        return glm::dot(offset - line * share, offset - line * share);
    }

    glm::dvec2 line;
    glm::dvec2 offset;
    double along; ///< the share of the line at which it comes nearest
};

double levelAt(const Dab &dab, double share)
{
    return dab.from.level + (dab.to.level - dab.from.level) * share;
}

/// The heights of a column that the swept ball takes.
Interval sweptHeights(const Dab &dab, const Reach &reach)
{
    const double length = glm::length(reach.line);
    const double window = length > 0 ? dab.radius / length : 1;
    double low = highest;
    double high = 0;
    constexpr int samples = 8;
    for (int sample = -samples; sample <= samples; ++sample) {
        const double share = std::clamp(reach.along + window * sample / samples, 0.0, 1.0);
        if (const double square = dab.radius * dab.radius - reach.squaredDistanceAt(share);
            square > 0) {
            low = std::min(low, levelAt(dab, share) - std::sqrt(square) * columnWidth);
            high = std::max(high, levelAt(dab, share) + std::sqrt(square) * columnWidth);
        }
    }
    return {static_cast<Height>(std::max(low, 0.0)),
            static_cast<Height>(std::min<double>(high, highest))};
}

/// Of the surfaces around a column, as they are near its own.
Height meanSurface(const Medium &medium, Point place, Height level)
{
    const Box around = Box{place, {1, 1}}.shrunk(-2) & Box{{}, medium.size};
    Volume sum = 0;
    around.forEach([&](Point other) { sum += surfaceNear(medium.read(other), level); });
    return static_cast<Height>(sum / around.size.area());
}

struct Shift
{
    Point place;
    Height surface = 0;
    Height by = 0;
};

Shift shiftOf(const Dab &dab, const Medium &medium, Point place, const Reach &reach)
{
    const double inward = 1 - reach.squaredDistanceAt(reach.along) / (dab.radius * dab.radius);
    const auto most = static_cast<Height>(dab.depth * inward * inward);
    const auto level = static_cast<Height>(levelAt(dab, reach.along));
    const Height surface = surfaceNear(medium.read(place), level);
    Height wanted = dab.action == Dab::Action::Pour ? highest : 0;
    if (dab.action == Dab::Action::Flatten)
        wanted = level;
    else if (dab.action == Dab::Action::Smooth)
        wanted = meanSurface(medium, place, surface);
    return {place, surface, std::clamp(wanted - surface, -most, most)};
}

void moveSurface(const Dab &dab, const Medium &medium, const Shift &shift)
{
    const auto &[place, surface, by] = shift;
    const bool isPouring = dab.action == Dab::Action::Pour;
    if (isPouring && medium.drop && medium.materials.isLoose(dab.material)) {
        const Height room = gapAt(medium.read(place), surface).length();
        medium.drop(place, surface + std::min(room - 1, (dab.radius + 12) * columnWidth), by);
        return;
    }
    medium.change(place, [&](Stack &stack) {
        if (shift.by < 0) {
            stack.remove({shift.surface + shift.by, shift.surface});
            return;
        }
        const HeightSpan *own = isPouring ? nullptr : spanAt(stack.spans(), shift.surface - 1);
        const Height room = gapAt(stack.spans(), shift.surface).length();
        stack.heap(shift.surface, own ? own->material : dab.material, std::min(shift.by, room),
                   medium.materials);
    });
}

} // namespace

Box Dab::areaIn(Size world) const
{
    return Box::spanning(from.column, to.column).shrunk(1 - radius) & Box{{}, world};
}

void sculpt(const Dab &dab, const Medium &medium)
{
    // Surfaces move only once all are known, as smoothing looks at the neighbours.
    std::vector<Shift> shifts;
    dab.areaIn(medium.size).forEach([&](Point place) {
        const Reach reach(dab, place);
        if (reach.squaredDistanceAt(reach.along) >= dab.radius * dab.radius)
            return;
        if (!isBall(dab.action)) {
            shifts.push_back(shiftOf(dab, medium, place, reach));
            return;
        }
        const Interval heights = sweptHeights(dab, reach);
        medium.change(place, [&](Stack &stack) {
            if (dab.action == Dab::Action::Build)
                stack.put({heights.bottom, heights.top, dab.material});
            else
                stack.remove(heights);
        });
    });
    for (const Shift &shift : shifts) {
        if (shift.by != 0)
            moveSurface(dab, medium, shift);
    }
}

} // namespace silt::terrain
