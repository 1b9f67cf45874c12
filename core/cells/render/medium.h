#pragma once

#include "core/cells/render/look.h"

#include <bit>
#include <vector>

namespace silt::cells {

/// What a square of pixels does to light, which is worked out on a grid of such texels.
struct Medium
{
    /// The share of each colour that passes through. The fourth channel is the share of the texel
    /// that is liquid.
    Channels transmission{1, 1, 1, 0};
    /// The light that it adds to a ray. The fourth channel is the share that is solid.
    Channels emission{};

    float liquidShare() const { return transmission[3]; }
    float solidShare() const { return emission[3]; }
    float opaqueness() const
    {
        return 1 - std::max({transmission[0], transmission[1], transmission[2]});
    }

    friend bool operator==(const Medium &first, const Medium &second)
    {
        using Floats = std::array<float, 8>;
        return std::bit_cast<Floats>(first) == std::bit_cast<Floats>(second);
    }
};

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

    bool operator==(const Texels &) const = default;

private:
    Size m_size;
    std::vector<Texel> m_texels;
};

/// Sums up the looks of a piece in texels of `side` pixels, each of which is `step` cells wide.
Texels<Medium> mediumOf(const PieceLooks &looks, int side, int step);

} // namespace silt::cells
