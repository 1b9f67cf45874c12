#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace silt {

/// A place on a grid. Y grows downward.
struct Point
{
    int x = 0;
    int y = 0;

    friend bool operator==(Point, Point) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point p, int factor) { return {p.x * factor, p.y * factor}; }
};

struct Size
{
    int width = 0;
    int height = 0;

    std::int64_t area() const { return std::int64_t{width} * height; }
    bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height; }

    friend bool operator==(Size, Size) = default;
};

/// The cells of row `y` from `begin` up to, but not including, `end`.
struct Span
{
    int y = 0;
    int begin = 0;
    int end = 0;

    bool isEmpty() const { return begin >= end; }

    Span clippedTo(Size size) const
    {
        if (y < 0 || y >= size.height)
            return {};
        return {y, std::max(begin, 0), std::min(end, size.width)};
    }

    friend bool operator==(Span, Span) = default;
};

/// A rectangle of cells.
struct Box
{
    Point corner; ///< the upper left cell
    Size size;

    /// Returns the smallest box that holds both cells.
    static Box spanning(Point first, Point second)
    {
        return {{std::min(first.x, second.x), std::min(first.y, second.y)},
                {std::abs(first.x - second.x) + 1, std::abs(first.y - second.y) + 1}};
    }

    /// Returns the box from `first` up to, but not including, `end`.
    static Box between(Point first, Point end)
    {
        return {first, {std::max(end.x - first.x, 0), std::max(end.y - first.y, 0)}};
    }

    Point end() const { return corner + Point{size.width, size.height}; }
    bool isEmpty() const { return size.width <= 0 || size.height <= 0; }
    /// Returns the index, in reading order, of a cell that lies inside the box.
    std::size_t indexOf(Point cell) const
    {
        return static_cast<std::size_t>(cell.y - corner.y) * size.width + (cell.x - corner.x);
    }

    bool contains(Point cell) const { return size.contains(cell - corner); }
    Point centre() const { return corner + Point{size.width / 2, size.height / 2}; }
    Box shrunk(int by) const
    {
        return {corner + Point{by, by}, {size.width - 2 * by, size.height - 2 * by}};
    }

    /// Visits the cells in reading order.
    template<typename Visit>
    void forEach(const Visit &visit) const
    {
        for (int y = corner.y; y < corner.y + size.height; ++y) {
            for (int x = corner.x; x < corner.x + size.width; ++x)
                visit(Point{x, y});
        }
    }

    friend bool operator==(const Box &, const Box &) = default;

    friend Box operator&(const Box &a, const Box &b)
    {
        return between({std::max(a.corner.x, b.corner.x), std::max(a.corner.y, b.corner.y)},
                       {std::min(a.end().x, b.end().x), std::min(a.end().y, b.end().y)});
    }

    /// The smallest box that holds both.
    friend Box operator|(const Box &a, const Box &b)
    {
        if (a.isEmpty() || b.isEmpty())
            return a.isEmpty() ? b : a;
        return between({std::min(a.corner.x, b.corner.x), std::min(a.corner.y, b.corner.y)},
                       {std::max(a.end().x, b.end().x), std::max(a.end().y, b.end().y)});
    }
};

constexpr int divideRoundingUp(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

} // namespace silt
