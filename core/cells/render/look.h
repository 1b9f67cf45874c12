#pragma once

#include "core/cells/render/pixel.h"

namespace silt::cells {

/// A figure is an actor or an object, whose picture has its own edges.
enum class Matter : std::uint8_t { Air, Gas, Liquid, Solid, Figure };

/// Foam reaches this many pixels into a liquid.
constexpr int foamDepth = 4;

/// What the picture needs to know of one cell.
struct alignas(8) Look
{
    Rgb colour;
    std::uint8_t opacity = 0;
    std::uint8_t glow = 0;
    Matter matter = Matter::Air;
    /// How much light of every colour it stops. Its own colour filters the rest.
    std::uint8_t blocking = 0;
    /// How readily it turns to foam where it meets air. It is zero only if it never does.
    std::uint8_t froth = 0;

    bool isOpen() const { return matter < Matter::Liquid; }
    bool isFlame() const { return matter == Matter::Gas && glow >= 40; }

    bool operator==(const Look &) const = default;
};

/// The looks of a piece's pixels. Those beyond the world's edge repeat the last within it.
struct PieceLooks
{
    std::array<Look, pieceArea> pixels;
    Box gas;              ///< a box around all the pixels of gas
    bool hasFlow = false; ///< whether the looks depend on the speed of a liquid
};

} // namespace silt::cells
