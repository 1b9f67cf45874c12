#pragma once

#include "core/base/scenery.h"
#include "core/cells/engine/play/play_state.h"
#include "core/cells/render/light_sweep.h"

namespace silt::cells {

/// What light does to the surfaces in one texel.
struct Light
{
    /// A factor of one in `factor`.
    static constexpr unsigned unit = 64;

    Pixel factor = 0; ///< its alpha says how dark a liquid is at this depth
    Pixel haze = 0;   ///< the glow in the air

    bool operator==(const Light &) const = default;
};

/// Where a grid of texels lies in the world.
struct TexelGrid
{
    Point corner;  ///< its first cell
    int cells = 1; ///< the side of a texel
};

/// Returns the lamps that are switched on.
std::vector<SceneObject> shiningLamps(const ObjectLayer &layer, const PlayState *play);
void addLamps(std::span<const SceneObject> lamps, const TexelGrid &grid, Texels<Medium> &medium);
Texels<Light> lightIn(const Texels<Medium> &medium, int texelCells, const Scenery &scenery,
                      const SkyBorder &border = {});

} // namespace silt::cells
