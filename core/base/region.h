#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace silt {

/// Any set of cells.
class Region
{
public:
    Region() = default;
    /// The spans may come in any order, and may overlap.
    explicit Region(std::vector<Span> spans);
    explicit Region(const Box &box);

    /// The spans are in reading order, and no two in a row touch.
    const std::vector<Span> &spans() const { return m_spans; }
    bool isEmpty() const { return m_spans.empty(); }
    bool contains(Point cell) const;
    std::int64_t area() const;
    Box bounds() const;

    Region moved(Point by) const;
    /// These mirror the region left to right, or top to bottom, in a world of the given size.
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
