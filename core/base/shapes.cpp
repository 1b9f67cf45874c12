#include "core/base/shapes.h"

#include <cmath>

namespace silt {

Region ellipseIn(const Box &box)
{
    const auto [width, height] = box.size;
    std::vector<Span> spans;
    for (int y = 0; y < height && width > 0; ++y) {
        const double fromMiddle = (2.0 * y + 1 - height) / height;
        const int inset =
            static_cast<int>(std::lround(width * (1 - std::sqrt(1 - fromMiddle * fromMiddle)) / 2));
        const int kept = std::min(inset, (width - 1) / 2);
        spans.push_back({box.corner.y + y, box.corner.x + kept, box.corner.x + width - kept});
    }
    return Region(std::move(spans));
}

Region polygonOf(std::span<const Point> corners)
{
    std::vector<Point> crossings;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const auto [top, bottom] = std::ranges::minmax(
            corners[index], corners[(index + 1) % corners.size()], {}, &Point::y);
        for (int y = top.y; y < bottom.y; ++y) {
            const double x =
                top.x + static_cast<double>(bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
            crossings.push_back({static_cast<int>(std::ceil(x)), y});
        }
    }
    std::ranges::sort(crossings, {},
                      [](Point crossing) { return std::pair(crossing.y, crossing.x); });
    std::vector<Span> spans;
    for (std::size_t index = 0; index < crossings.size(); index += 2)
        spans.push_back({crossings[index].y, crossings[index].x, crossings[index + 1].x});
    return Region(std::move(spans));
}

Region connectedPart(const Region &region, Point start)
{
    const std::vector<Span> &spans = region.spans();
    std::vector<bool> isTaken(spans.size());
    std::vector<Span> taken;
    const auto takeTouching = [&](Span probe) {
        auto span =
            std::ranges::upper_bound(spans, std::pair(probe.y, probe.begin), {},
                                     [](const Span &each) { return std::pair(each.y, each.end); });
        for (; span != spans.end() && span->y == probe.y && span->begin < probe.end; ++span) {
            if (!isTaken[span - spans.begin()])
                taken.push_back(*span);
            isTaken[span - spans.begin()] = true;
        }
    };
    takeTouching({start.y, start.x, start.x + 1});
    for (std::size_t next = 0; next != taken.size();) {
        const auto [y, begin, end] = taken[next++];
        takeTouching({y - 1, begin, end});
        takeTouching({y + 1, begin, end});
    }
    return Region(std::move(taken));
}

Point alignedEnd(Point from, Point to)
{
    const Point way = to - from;
    if (std::abs(way.x) > 2 * std::abs(way.y))
        return {to.x, from.y};
    if (std::abs(way.y) > 2 * std::abs(way.x))
        return {from.x, to.y};
    return squaredEnd(from, to);
}

Point squaredEnd(Point from, Point to)
{
    const Point way = to - from;
    return from
           + Point{way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1}
                 * std::max(std::abs(way.x), std::abs(way.y));
}

} // namespace silt
