#include "core/terrain/engine/dab.h"

#include "core/terrain/engine/rain.h"
#include "core/terrain/engine/tuning.h"
#include "core/terrain/engine/wind.h"

#include <cmath>
#include <glm/vec2.hpp>
#include <map>

namespace silt::terrain {
namespace {

glm::dvec2 vectorOf(Point point)
{
    return {point.x, point.y};
}

/// The position of a column relative to a dab's line.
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
    double along; ///< the nearest point on the line, as a fraction of its length
};

double levelAt(const Dab &dab, double share)
{
    return dab.from.level + (dab.to.level - dab.from.level) * share;
}

/// Returns the heights in a column that the swept ball covers.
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

/// Returns the mean surface height around a column, using each column's surface nearest to `level`.
Height meanSurface(const SculptTarget &sculptTarget, Point place, Height level)
{
    const Box around = Box{place, {1, 1}}.shrunk(-2) & Box{{}, sculptTarget.size};
    Volume sum = 0;
    around.forEach([&](Point other) { sum += surfaceNear(sculptTarget.read(other), level); });
    return static_cast<Height>(sum / around.size.area());
}

struct Shift
{
    Point place;
    Height surface = 0;
    Height by = 0;
};

Shift shiftOf(const Dab &dab, const SculptTarget &sculptTarget, Point place, const Reach &reach)
{
    const double inward = 1 - reach.squaredDistanceAt(reach.along) / (dab.radius * dab.radius);
    const auto maximum = static_cast<Height>(dab.depth * inward * inward);
    const auto level = static_cast<Height>(levelAt(dab, reach.along));
    const Height surface = surfaceNear(sculptTarget.read(place), level);
    Height wanted = dab.action == Dab::Action::Pour ? highest : 0;
    if (dab.action == Dab::Action::Flatten)
        wanted = level;
    else if (dab.action == Dab::Action::Smooth)
        wanted = meanSurface(sculptTarget, place, surface);
    return {place, surface, std::clamp(wanted - surface, -maximum, maximum)};
}

void moveSurface(const Dab &dab, const SculptTarget &sculptTarget, const Shift &shift)
{
    const auto &[place, surface, by] = shift;
    const bool isPouring = dab.action == Dab::Action::Pour;
    if (isPouring && sculptTarget.drop && sculptTarget.materials.isLoose(dab.material)) {
        const Height room = gapAt(sculptTarget.read(place), surface).length();
        sculptTarget.drop(place, surface + std::min(room - 1, (dab.radius + 12) * columnWidth), by);
        return;
    }
    sculptTarget.change(place, [&](ColumnBuilder &builder) {
        if (shift.by < 0) {
            builder.remove({shift.surface + shift.by, shift.surface});
            return;
        }
        const HeightSpan *own = isPouring ? nullptr : spanAt(builder.spans(), shift.surface - 1);
        const Height room = gapAt(builder.spans(), shift.surface).length();
        builder.heap(shift.surface, own ? own->material : dab.material, std::min(shift.by, room),
                     sculptTarget.materials);
    });
}

void erode(const Dab &dab, const Topsoil &ground, const Box &area)
{
    const auto exposure = [&dab](Point place) {
        const Reach reach(dab, place);
        return std::max(1 - reach.squaredDistanceAt(reach.along) / (dab.radius * dab.radius), 0.0);
    };
    // The dice come from the ground, so that a held tool does not repeat itself.
    Random random(Seed{});
    const Box aim = Box::spanning(dab.from.column, dab.to.column).shrunk(1 - dab.radius) & area;
    aim.forEach([&](Point place) { random = random.at(ground.topAt(place).top); });
    // A depth of a twentieth of the radius stands for a tick of full weather, several times over.
    const double ticks =
        std::min(tuning::weatherOfADab * 20 * dab.depth / columnWidth / std::max(dab.radius, 4),
                 tuning::maxWeatherColumns
                     / static_cast<double>(std::max<std::int64_t>(aim.size.area(), 1024)));
    if (dab.action == Dab::Action::Wind) {
        for (int tick = 0; tick < ticks; ++tick)
            blow(
                ground, area, dab.direction,
                [&](Point place) { return exposure(place) * std::min(ticks - tick, 1.0); },
                random.at(tick));
        return;
    }
    aim.forEach([&](Point place) {
        for (int left = random.round(exposure(place) * 4 * ticks / tuning::columnsARunOff);
             left > 0; --left)
            runOff(ground, area, place, random.at(left));
    });
}

void weather(const Dab &dab, const SculptTarget &sculptTarget)
{
    const Box area = dab.areaIn(sculptTarget.size);
    std::map<MaterialId, Volume> withoutRoom;
    const auto heap = [&](Point place, MaterialId material, Volume amount) {
        sculptTarget.change(place, [&](ColumnBuilder &builder) {
            amount = builder.heap(highest, material, amount, sculptTarget.materials);
        });
        return amount;
    };
    const auto shift = [&](Point place, MaterialId material, Height by) {
        if (by < 0)
            sculptTarget.change(place, [&](ColumnBuilder &builder) {
                builder.thin(builder.spans().size() - 1, -by, 0);
            });
        else if (const Volume left = heap(place, material, by); left > 0)
            withoutRoom[material] += left;
    };
    erode(dab, {sculptTarget.materials, sculptTarget.read, shift}, area);
    // What met the greatest height was taken from this area, so the area has room for it.
    for (auto &rest : withoutRoom)
        area.forEach([&](Point place) {
            if (rest.second > 0)
                rest.second = heap(place, rest.first, rest.second);
        });
}

} // namespace

Box Dab::areaIn(Size world) const
{
    // Weather carries matter beyond the columns that it is aimed at.
    const int reach = radius + (action == Action::Rain ? 96 : (action == Action::Wind ? 16 : 0));
    return Box::spanning(from.column, to.column).shrunk(1 - reach) & Box{{}, world};
}

void sculpt(const Dab &dab, const SculptTarget &sculptTarget)
{
    if (isWeather(dab.action)) {
        if (!dab.areaIn(sculptTarget.size).isEmpty())
            weather(dab, sculptTarget);
        return;
    }
    // Surfaces move only after all shifts are known, because smoothing reads the neighbours.
    std::vector<Shift> shifts;
    dab.areaIn(sculptTarget.size).forEach([&](Point place) {
        const Reach reach(dab, place);
        if (reach.squaredDistanceAt(reach.along) >= dab.radius * dab.radius)
            return;
        if (!isBall(dab.action)) {
            shifts.push_back(shiftOf(dab, sculptTarget, place, reach));
            return;
        }
        const Interval heights = sweptHeights(dab, reach);
        sculptTarget.change(place, [&](ColumnBuilder &builder) {
            if (dab.action == Dab::Action::Build)
                builder.put({heights.bottom, heights.top, dab.material});
            else
                builder.remove(heights);
        });
    });
    for (const Shift &shift : shifts) {
        if (shift.by != 0)
            moveSurface(dab, sculptTarget, shift);
    }
}

} // namespace silt::terrain
