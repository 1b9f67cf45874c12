#include "core/cells/design/generators/cell_mask.h"

#include <cmath>

namespace silt::cells {

CellMask maskOf(const Region &region)
{
    CellMask mask(region.bounds());
    for (const Span &span : region.spans())
        std::fill_n(&mask[{span.begin, span.y}], span.end - span.begin, 1);
    return mask;
}

Region regionOf(const CellMask &mask)
{
    std::vector<Span> spans;
    mask.box().forEach([&](Point place) {
        if (mask[place] == 0)
            return;
        if (spans.empty() || spans.back().y != place.y || spans.back().end != place.x)
            spans.push_back({place.y, place.x, place.x});
        ++spans.back().end;
    });
    return Region(std::move(spans));
}

void markDisc(CellMask &mask, double x, double y, double radius)
{
    const Point middle{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
    mask.set(middle, 1);
    (Box{middle, {1, 1}}.shrunk(-static_cast<int>(radius) - 1) & mask.box())
        .forEach([&](Point place) {
            const double across = place.x + 0.5 - x;
            const double down = place.y + 0.5 - y;
            if (across * across + down * down <= radius * radius)
                mask[place] = 1;
        });
}

BoxOf<std::uint8_t> distancesTo(const CellMask &mask)
{
    constexpr int far = 255;
    const Box &box = mask.box();
    BoxOf<std::uint8_t> distances(box, far);
    bool isAnyMarked = false;
    box.forEach([&](Point place) { isAnyMarked = isAnyMarked || mask[place] != 0; });
    if (!isAnyMarked)
        return distances;
    const auto takeFromEarlier = [&](Point place, int way) {
        const auto via = [&](Point step, int length) {
            return distances.at(place - step * way, far) + length;
        };
        distances[place] = static_cast<std::uint8_t>(
            mask[place] != 0 ? 0
                             : std::min({int{distances[place]}, via({1, 0}, distanceUnit),
                                         via({0, 1}, distanceUnit), via({1, 1}, distanceUnit + 1),
                                         via({-1, 1}, distanceUnit + 1)}));
    };
    box.forEach([&](Point place) { takeFromEarlier(place, 1); });
    box.forEach(
        [&](Point place) { takeFromEarlier(box.corner + box.end() - Point{1, 1} - place, -1); });
    return distances;
}

} // namespace silt::cells
