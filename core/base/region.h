#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace silt {

/// A rectangle of cells.
struct Box
{
    Point corner; ///< the upper left
    Size size;

    /// With both cells in it.
    static Box spanning(Point first, Point second)
    {
        return {{std::min(first.x, second.x), std::min(first.y, second.y)},
                {std::abs(first.x - second.x) + 1, std::abs(first.y - second.y) + 1}};
    }

    bool contains(Point cell) const { return size.contains(cell - corner); }
    Point centre() const { return corner + Point{size.width / 2, size.height / 2}; }
    Box shrunk(int by) const
    {
        return {corner + Point{by, by}, {size.width - 2 * by, size.height - 2 * by}};
    }

    friend bool operator==(const Box &, const Box &) = default;
};

/// Any set of cells.
class Region
{
public:
    Region() = default;
    /// In any order, and they may overlap.
    explicit Region(std::vector<Span> spans);
    explicit Region(const Box &box);

    /// In reading order, with a gap between any two of a row.
    const std::vector<Span> &spans() const { return m_spans; }
    bool isEmpty() const { return m_spans.empty(); }
    bool contains(Point cell) const;
    std::int64_t area() const;
    Box bounds() const;

    Region moved(Point by) const;
    /// As in a mirror down the middle of a world, or along it.
    Region flippedAcross(int width) const;
    Region flippedDown(int height) const;

    friend Region operator|(const Region &a, const Region &b);
    friend Region operator&(const Region &a, const Region &b) { return a - (a - b); }
    friend Region operator-(const Region &a, const Region &b);
    friend bool operator==(const Region &, const Region &) = default;

private:
    std::vector<Span> m_spans;
};

} // namespace silt
