#include "core/terrain/formats/picture/picking.h"

#include "core/terrain/formats/picture/look.h"

namespace silt::terrain {
namespace {

/// Returns the distances at which a ray enters and leaves a box, or nothing if it misses.
std::optional<std::pair<float, float>> passage(const Ray &ray, const Bounds &box)
{
    float enters = 0;
    float leaves = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        const float speed = ray.direction[axis] == 0 ? 1e-20F : ray.direction[axis];
        const float one = (box.low[axis] - ray.origin[axis]) / speed;
        const float other = (box.high[axis] - ray.origin[axis]) / speed;
        enters = std::max(enters, std::min(one, other));
        leaves = std::min(leaves, std::max(one, other));
    }
    return enters <= leaves ? std::optional(std::pair(enters, leaves)) : std::nullopt;
}

std::optional<float> distanceTo(Column column, Point place, const Ray &ray)
{
    std::optional<float> nearest;
    const auto consider = [&](Interval heights) {
        if (const auto inside = passage(ray, boxOf({place, {1, 1}}, heights)))
            nearest = std::min(inside->first, nearest.value_or(inside->first));
    };
    consider({-columnWidth, 0});
    for (const HeightSpan &span : column) {
        if (isMatter(span.material))
            consider(span.heights());
    }
    return nearest;
}

} // namespace

std::optional<GroundHit> firstHit(const ColumnTiles &tiles, const Box &area, const Ray &ray)
{
    const auto inside = passage(ray, boxOf(area, {-columnWidth, highest}));
    if (!inside)
        return std::nullopt;
    const glm::vec3 entry = ray.at(inside->first);
    Point place{std::clamp(static_cast<int>(entry.x), area.corner.x, area.end().x - 1),
                std::clamp(static_cast<int>(entry.z), area.corner.y, area.end().y - 1)};
    const Point way{ray.direction.x < 0 ? -1 : 1, ray.direction.z < 0 ? -1 : 1};
    while (area.contains(place)) {
        if (const std::optional<float> distance = distanceTo(columnAt(tiles, place), place, ray)) {
            const double level = std::clamp<double>(
                std::round(ray.at(*distance).y * double{columnWidth}), 0, highest);
            return GroundHit{{place, static_cast<Height>(level)}, *distance};
        }
        // Step across whichever of the column's two far sides the ray reaches first.
        const float toX = std::abs(static_cast<float>(place.x + std::max(way.x, 0)) - ray.origin.x);
        const float toZ = std::abs(static_cast<float>(place.y + std::max(way.y, 0)) - ray.origin.z);
        if (toX * std::abs(ray.direction.z) < toZ * std::abs(ray.direction.x))
            place.x += way.x;
        else
            place.y += way.y;
    }
    return std::nullopt;
}

} // namespace silt::terrain
