#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace silt {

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
