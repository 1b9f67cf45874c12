#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace silt::cells {

/// A grid of texels, in reading order.
template<typename Texel>
class Texels
{
public:
    Texels() = default;
    explicit Texels(Size size)
        : m_size(size)
        , m_texels(size.area())
    {
    }

    Size size() const { return m_size; }
    Texel *row(int y) { return &m_texels[static_cast<std::size_t>(y) * m_size.width]; }
    const Texel *row(int y) const { return &m_texels[static_cast<std::size_t>(y) * m_size.width]; }
    Texel &operator[](Point place) { return row(place.y)[place.x]; }
    const Texel &operator[](Point place) const { return row(place.y)[place.x]; }
    /// Returns the texel at a place, or else the nearest one.
    const Texel &nearest(Point place) const
    {
        return row(
            std::clamp(place.y, 0, m_size.height - 1))[std::clamp(place.x, 0, m_size.width - 1)];
    }

    /// Copies in as much of another grid as fits, with its first texel at `corner`.
    void paste(const Texels &other, Point corner)
    {
        const Box part = Box{corner, other.size()} & Box{{}, m_size};
        for (int y = 0; y < part.size.height; ++y)
            std::copy_n(other.row(y), part.size.width, row(corner.y + y) + corner.x);
    }

    bool operator==(const Texels &) const = default;

private:
    Size m_size;
    std::vector<Texel> m_texels;
};

} // namespace silt::cells
