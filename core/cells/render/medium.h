#pragma once

#include "core/cells/render/look.h"
#include "core/cells/render/texels.h"

#include <bit>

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

/// Sums up the looks of a piece in texels of `side` pixels, each of which is `step` cells wide.
Texels<Medium> mediumOf(const PieceLooks &looks, int side, int step);

} // namespace silt::cells
