#pragma once

#include "core/base/geometry.h"

#include <span>
#include <vector>

namespace silt::cells {

/// A small picture that repeats across the world. Each pixel is a position in a list of colours.
class Pattern
{
public:
    static constexpr int maxSide = 256;

    Pattern() = default;
    /// The pixels are in reading order.
    Pattern(Size size, std::vector<std::uint8_t> pixels)
        : m_size(size)
        , m_pixels(std::move(pixels))
    {
    }

    Size size() const { return m_size; }
    bool isEmpty() const { return m_pixels.empty(); }
    /// Returns the row that falls on a row of the world.
    std::span<const std::uint8_t> row(int y) const
    {
        return std::span(m_pixels).subspan(
            static_cast<std::size_t>(y % m_size.height) * m_size.width, m_size.width);
    }

    bool operator==(const Pattern &) const = default;

private:
    Size m_size;
    std::vector<std::uint8_t> m_pixels;
};

} // namespace silt::cells
