#pragma once

#include "core/base/colour.h"
#include "core/cells/engine/state/cell.h"

#include <optional>
#include <vector>

namespace silt::cells {

/// Says what a rule layer puts on the surfaces of other layers.
struct LayerRule
{
    static constexpr int maxPerLayer = 16;
    static constexpr int maxDepth = 48;
    static constexpr int maxReach = 48;
    static constexpr int maxSeed = 999'999;

    /// `Sky` is a top with no solid and no liquid anywhere above it.
    enum class Side { Sky, Top, Underside, Walls, Any };
    /// A coat goes into the solid. The others grow out of it.
    enum class Shape { Coat, Crust, Blades, Spikes };

    std::optional<MaterialId> ground; ///< empty for any solid or powder
    Side side = Side::Top;
    std::optional<MaterialId> near;
    int reach = 12; ///< how far away `near` may be
    Shape shape = Shape::Coat;
    int depth = 3;
    double chance = 1;
    std::optional<MaterialId> material; ///< empty for that of the ground
    std::optional<Rgb> colour;
    int seed = 1;

    bool operator==(const LayerRule &) const = default;
};

/// A later rule paints over an earlier one.
using LayerRules = std::vector<LayerRule>;

} // namespace silt::cells
