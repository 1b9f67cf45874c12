#pragma once

#include <algorithm>
#include <cstdint>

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

constexpr int divideRoundingUp(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

} // namespace silt
