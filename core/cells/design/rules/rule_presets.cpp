#include "core/cells/design/rules/rule_presets.h"

namespace silt::cells {

LayerRules grassRules(const MaterialTable &materials)
{
    const LayerRule turf{.ground = materials.find("soil"),
                         .side = LayerRule::Side::Sky,
                         .depth = 4,
                         .colour = Rgb{72, 138, 58}};
    LayerRule blades = turf;
    blades.shape = LayerRule::Shape::Blades;
    blades.chance = 0.55;
    blades.material = materials.find("leaves");
    blades.colour = Rgb{104, 176, 72};
    return {turf, blades};
}

LayerRules mossRules(const MaterialTable &materials)
{
    const LayerRule cushions{.side = LayerRule::Side::Any,
                             .near = materials.find("water"),
                             .reach = 28,
                             .depth = 6,
                             .chance = 0.62,
                             .colour = Rgb{58, 104, 62}};
    LayerRule tips = cushions;
    tips.depth = 2;
    tips.chance = 0.45;
    tips.colour = Rgb{104, 150, 74};
    return {cushions, tips};
}

LayerRules stalactiteRules(const MaterialTable &materials)
{
    return {{.ground = materials.find("rock"),
             .side = LayerRule::Side::Underside,
             .shape = LayerRule::Shape::Spikes,
             .depth = 24,
             .chance = 0.35}};
}

} // namespace silt::cells
