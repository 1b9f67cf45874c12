#pragma once

#include "core/cells/engine/properties/play_properties.h"

namespace silt::cells {

/// The one table of a material's properties. Reading, writing, inheriting, the editor's rows and
/// `docs/material-keys.md` all follow it. Each function is a group of rows in the editor.
struct Properties : PlayProperties
{
    SILT_TEXT_CONTEXT(Tr);

    using PlayProperties::list;

    static void list(Of<Material> /*owner*/, const auto &add)
    {
        description(add);
        look(add);
        movement(add);
        heat(add);
        stateChanges(add);
        fire(add);
        life(add);
        electricity(add);
        radiation(add);
        solid(add);
    }

    template<Phase phase>
    static bool is(const Material &material)
    {
        return material.phase == phase;
    }

    static void description(const auto &add)
    {
        add(&Material::category, {.key = "category",
                                  .label = SILT_TEXT("Category"),
                                  .presence = stated,
                                  .note = "Its group in the palette."});
        add(&Material::description,
            {.key = "description", .label = SILT_TEXT("Description"), .presence = stated});
    }

    static void look(const auto &add)
    {
        add(&Material::colours,
            {.key = "colours",
             .label = SILT_TEXT("Colours"),
             .presence = required,
             .hint = SILT_TEXT("Its shades or, if it has a lifetime, from young to old.")});
        add(&Material::texture, {.key = "texture",
                                 .label = SILT_TEXT("Texture"),
                                 .presence = stated,
                                 .note = "Brick takes the last shade as mortar. Rock, wood and "
                                         "lumps lighten and darken the colours."});
        add(&Material::pattern,
            {.key = "pattern",
             .label = SILT_TEXT("Picture"),
             .hint = SILT_TEXT("It repeats across the world, in place of the texture."),
             .note = "Each digit is a position in `colours`, from 0 to f."});
        add(&Material::opacity,
            {.key = "opacity", .label = SILT_TEXT("Opacity"), .presence = stated});
        add(&Material::glow, {.key = "glow",
                              .label = SILT_TEXT("Glow"),
                              .presence = stated,
                              .note = "A solid or liquid without one glows from 420 °C."});
    }

    static void movement(const auto &add)
    {
        add(&Material::phase, {.key = "phase", .label = SILT_TEXT("Phase"), .presence = required});
        add(&Material::isPorous,
            {.key = "porous", .label = SILT_TEXT("Lets air through"), .applies = is<Phase::Fixed>});
        add(&Material::repose,
            {.key = "repose",
             .label = SILT_TEXT("Repose"),
             .limits = {27, 90, 1, "°"},
             .presence = stated,
             .applies = is<Phase::Powder>,
             .hint = SILT_TEXT("The slope of its heaps. At 90° it stands as a wall."),
             .note = "Above 45° it is sticky, and airtight. From 75° it is watertight, and holds a "
                     "cliff of any height."});
        add(&Material::windage, {.key = "windage",
                                 .label = SILT_TEXT("Windage"),
                                 .applies = is<Phase::Powder>,
                                 .hint = SILT_TEXT("How easily the air carries it off.")});
        add(&Material::density,
            {.key = "density",
             .label = SILT_TEXT("Density"),
             .limits = {0, 100'000, 10, SILT_TEXT("kg/m³")},
             .presence = stated,
             .hint = SILT_TEXT("Water has 1000, and air 1.2. A fixed solid with 0 never falls."),
             .note = "A liquid or a gas must have one. For a powder it is that of one grain. A "
                     "fixed solid without one is an [anchor](physics.md#rigid-bodies)."});
        add(&Material::friction, {.key = "friction",
                                  .label = SILT_TEXT("Friction"),
                                  .limits = {0, 2, 0.05},
                                  .applies = is<Phase::Fixed>,
                                  .hint = SILT_TEXT("Ice has 0.03, and rubber 1.2."),
                                  .note = "Two solids that touch take the geometric mean."});
        add(&Material::viscosity,
            {.key = "viscosity",
             .label = SILT_TEXT("Viscosity"),
             .limits = {0.01, 1e7, 10, SILT_TEXT("mPa·s")},
             .presence = stated,
             .applies = is<Phase::Liquid>,
             .hint = SILT_TEXT("Water has 1, and honey 10000."),
             .note =
                 "It is [exaggerated](physics.md#liquids), so that honey is slow at this scale."});
        add(&Material::mobility, {.key = "mobility",
                                  .label = SILT_TEXT("Mobility"),
                                  .presence = stated,
                                  .applies = is<Phase::Gas>,
                                  .hint = SILT_TEXT("How readily it rises or sinks.")});
        add(&Material::bounce,
            {.key = "bounce",
             .label = SILT_TEXT("Bounce"),
             .limits = {0, 0.98, 0.05},
             .hint = SILT_TEXT("The share of its speed that a grain or a drop keeps in a rebound."),
             .note = "Of the two that meet, the higher counts."});
    }

    static void heat(const auto &add)
    {
        add(&Material::conductivity,
            {.key = "conductivity",
             .label = SILT_TEXT("Conductivity"),
             .limits = {0, 5000, 0.5, SILT_TEXT("W/(m·K)")},
             .presence = stated,
             .hint = SILT_TEXT("Wood has 0.15, and iron 80. At 0 no heat passes."),
             .note = "It is taken on a logarithmic scale of 15 steps from air to copper."});
        add(&Material::capacity,
            {.key = "capacity",
             .label = SILT_TEXT("Capacity"),
             .limits = {0.001, Material::maxCapacity, 0.1, SILT_TEXT("MJ/(m³·K)")},
             .presence = stated,
             .hint = SILT_TEXT("Water has 4.2, and sand 1.3."),
             .note = "It is rounded to 1, ½, ⅓ … ⅛ of water's."});
        add(&Material::temperature, {.key = "temperature",
                                     .label = SILT_TEXT("Starts at its own temperature"),
                                     .limits = celsius,
                                     .note = "Otherwise a new cell has the ambient one.",
                                     .valueLabel = SILT_TEXT("At"),
                                     .initial = 20});
    }

    static void stateChanges(const auto &add)
    {
        add(&Material::whenHot,
            {.key = "hot", .label = SILT_TEXT("Melts or boils"), .initial = 2000});
        add(&Material::whenCold,
            {.key = "cold", .label = SILT_TEXT("Freezes or condenses"), .initial = -200});
        add(&Material::solution, {.key = "solution",
                                  .label = SILT_TEXT("Is a solution"),
                                  .applies = is<Phase::Liquid>,
                                  .note = "Its colours run from weak to saturated, and `hot` and "
                                          "`cold` hold for the latter."});
    }

    static void fire(const auto &add)
    {
        add(&Material::ignites, {.key = "ignites", .label = SILT_TEXT("Lights what it touches")});
        add(&Material::quenches, {.key = "quenches",
                                  .label = SILT_TEXT("Puts fire out"),
                                  .note = "It also soaks up to 8 cells down into fuel."});
        add(&Material::burns, {.key = "burns", .label = SILT_TEXT("Burns")});
        add(&Material::wicks, {.key = "wicks",
                               .label = SILT_TEXT("Feeds a wick"),
                               .note = "A burning solid that stands in it burns this instead."});
    }

    static void life(const auto &add)
    {
        add(&Material::emits,
            {.key = "emits",
             .note = "Each tick, the first to come up puts a new cell in an empty neighbour."});
        add(&Material::harm,
            {.key = "harm",
             .label = SILT_TEXT("Harm"),
             .limits = {0, 10'000, 5, SILT_TEXT("a second")},
             .hint = SILT_TEXT("The health that its touch takes. The player has 100."),
             .note = "Heat and cold [hurt](playing.md#harm) whatever this is."});
        add(&Material::smothers, {.key = "smothers",
                                  .label = SILT_TEXT("Cannot be breathed"),
                                  .applies = is<Phase::Gas>});
        add(&Material::lifetime, {.key = "lifetime", .label = SILT_TEXT("Has a lifetime")});
    }

    static void electricity(const auto &add)
    {
        add(&Material::electric, {.key = "electric", .label = SILT_TEXT("Takes part in circuits")});
        add(&Material::needsPower,
            {.key = "needs_power",
             .label = SILT_TEXT("Works only while sparks reach it"),
             .applies = [](const Material &material) { return material.electric.has_value(); },
             .note = "That goes for emitting, cloning, draining, blowing, carrying, pushing and "
                     "attracting."});
    }

    static void radiation(const auto &add)
    {
        add(&Material::ray,
            {.key = "ray", .label = SILT_TEXT("Is a ray"), .applies = is<Phase::Gas>});
        add(&Material::optics, {.key = "optics", .label = SILT_TEXT("Acts on rays")});
        add(&Material::decays, {.key = "decays", .label = SILT_TEXT("Decays")});
        add(&Material::attracts, {.key = "attracts", .label = SILT_TEXT("Attracts or repels")});
    }

    static void solid(const auto &add)
    {
        add(&Material::breaks, {.key = "breaks",
                                .label = SILT_TEXT("Breaks in a blast or a fall"),
                                .applies = is<Phase::Fixed>});
        add(&Material::blows,
            {.key = "blows", .label = SILT_TEXT("Blows air"), .applies = is<Phase::Fixed>});
        add(&Material::grows, {.key = "grows",
                               .label = SILT_TEXT("Grows while it lives"),
                               .applies = is<Phase::Fixed>,
                               .note = "It needs a lifetime."});
        add(&Material::clones,
            {.key = "clones",
             .label = SILT_TEXT("Clones"),
             .applies = is<Phase::Fixed>,
             .hint = SILT_TEXT("The chance each tick of repeating what first touched it.")});
        const auto isCloner = [](const Material &material) { return material.clones > 0; };
        add(&Material::repeats, {.key = "repeats",
                                 .label = SILT_TEXT("Clones one material only"),
                                 .applies = isCloner,
                                 .valueLabel = SILT_TEXT("Material")});
        add(&Material::converts,
            {.key = "converts",
             .label = SILT_TEXT("Converts"),
             .applies = isCloner,
             .hint = SILT_TEXT(
                 "Its clones take the place of what touches it, unless that is an anchor.")});
        add(&Material::drains,
            {.key = "drains",
             .label = SILT_TEXT("Drains"),
             .applies = is<Phase::Fixed>,
             .hint = SILT_TEXT("The chance each tick of removing what touches it.")});
        add(&Material::takesOnly,
            {.key = "only",
             .label = SILT_TEXT("Acts on one material only"),
             .applies = [](const Material &each) { return each.converts || each.drains > 0; },
             .note = "For a converter or a drain. Its heirs count too.",
             .valueLabel = SILT_TEXT("Material")});
        add(&Material::isAdhesive, {.key = "adhesive",
                                    .label = SILT_TEXT("Grains stick to it"),
                                    .applies = is<Phase::Fixed>});
        add(&Material::carries, {.key = "carries",
                                 .label = SILT_TEXT("Passes on what touches it"),
                                 .applies = is<Phase::Fixed>});
        add(&Material::pushes,
            {.key = "pushes", .label = SILT_TEXT("Is a piston"), .applies = is<Phase::Fixed>});
        add(&Material::projects, {.key = "projects",
                                  .label = SILT_TEXT("Writes a line when sparked"),
                                  .applies = is<Phase::Fixed>,
                                  .note = "The line leads away from the spark."});
    }
};

/// Calls `visit(member, property)` for each property of a struct.
template<typename Owner, typename Visit>
void forEachProperty(const Visit &visit)
{
    Properties::list(Of<Owner>(), [&](auto member, const Property<Owner> &property) {
        visit(member, property);
    });
}

} // namespace silt::cells
