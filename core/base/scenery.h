#pragma once

#include "core/base/colour.h"

#include <vector>

namespace silt {

/// The sky and the daylight of a flat world. They change only its picture.
struct Scenery
{
    /// Whether a material's texture shows through a tint, or the tint is the cell's very colour.
    enum class Tints { Textured, Exact };

    static constexpr std::size_t maxSkyColours = 8;

    double daylight = 1;
    Rgb daylightColour{255, 255, 255};
    /// The share of the daylight that comes straight from the sky. The rest reaches everywhere.
    double shadows = 0.2;
    std::vector<Rgb> sky; ///< from the top of the world to its bottom; empty for none
    Tints tints = Tints::Textured;

    bool operator==(const Scenery &) const = default;
};

/// How a layer is shown that is only seen, and is no part of the world.
struct Backdrop
{
    enum class Side { Behind, InFront };

    static constexpr double maxParallax = 2;

    Side side = Side::Behind;
    double opacity = 1;
    /// How far it moves with the world when the view pans: 0 not at all, and 1 just as far. The
    /// nearer this is to 0, the less of the world's light and shadow reaches it.
    double parallax = 1;
    bool glows = false; ///< if set, it keeps its colours in any light
    /// If set, one in front shows only on solids and powders, and so goes when they do.
    bool clings = false;

    bool operator==(const Backdrop &) const = default;
};

} // namespace silt
