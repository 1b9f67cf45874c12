#include "core/cells/design/brush.h"

#include <climits>
#include <cmath>

namespace silt::cells {

std::vector<Span> Brush::dab(Point centre) const
{
    const Point corner = centre + Point{-(size - 1) / 2, -(size - 1) / 2};
    // Distances are in half cells from the middle. Staying a little under the full radius keeps
    // small circles round.
    const auto isInside = [this](int x, int y) {
        const int across = 2 * x + 1 - size;
        const int down = 2 * y + 1 - size;
        return shape == Shape::Square
               || across * across + down * down <= size * size - size / 2 - size % 2;
    };
    std::vector<Span> spans;
    for (int y = 0; y < size; ++y) {
        int inset = 0;
        while (2 * inset + 2 < size && !isInside(inset, y))
            ++inset;
        spans.push_back({corner.y + y, corner.x + inset, corner.x + size - inset});
    }
    return spans;
}

std::vector<Span> Brush::sweep(Point from, Point to) const
{
    const std::vector<Span> shapeSpans = dab({});
    const int top = std::min(from.y, to.y) + shapeSpans.front().y;
    std::vector<Span> spans(std::abs(to.y - from.y) + size, {0, INT_MAX, INT_MIN});

    // The brush is convex, so each row of its trail is one span.
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int start, int end) {
            return start
                   + static_cast<int>(std::lround(static_cast<double>(end - start) * step / steps));
        };
        const Point centre{along(from.x, to.x), along(from.y, to.y)};
        for (const Span &part : shapeSpans) {
            Span &span = spans[centre.y + part.y - top];
            span = {centre.y + part.y, std::min(span.begin, centre.x + part.begin),
                    std::max(span.end, centre.x + part.end)};
        }
    }
    return spans;
}

} // namespace silt::cells
