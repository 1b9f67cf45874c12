#pragma once

#include "core/cells/engine/properties/circuit_properties.h"

namespace silt::cells {

/// The property tables of rays, of decay, and of the parts that act at a distance.
struct MachineProperties : CircuitProperties
{
    SILT_TEXT_CONTEXT(Tr);

    using CircuitProperties::list;

    static constexpr Limits degrees{-maxTemperature, maxTemperature, 10, celsius.unit};

    static void list(Of<Radiation> /*owner*/, const auto &add)
    {
        add(&Radiation::speed, {.key = "speed",
                                .label = SILT_TEXT("Speed"),
                                .limits = {1, Flyer::maxSpeed, 0.5, speed.unit},
                                .presence = stated});
        add(&Radiation::isLight,
            {.key = "light",
             .label = SILT_TEXT("Is light"),
             .note = "Its colours are then its spectrum, from red to violet."});
        add(&Radiation::range, {.key = "range",
                                .label = SILT_TEXT("Range"),
                                .limits = {0.01, 100'000, 1, blast.unit},
                                .presence = stated,
                                .applies = [](const Radiation &ray) { return !ray.isLight; },
                                .hint = SILT_TEXT("How far it gets through water, on average."),
                                .note = "In other matter that goes against the density."});
        add(&Radiation::heat, {.key = "heat",
                               .label = SILT_TEXT("Heat"),
                               .limits = degrees,
                               .hint = SILT_TEXT("Added to the cell that absorbs it.")});
    }

    static void list(Of<Optics> /*owner*/, const auto &add)
    {
        const auto isClear = [](const Optics &optics) { return optics.refraction.has_value(); };
        add(&Optics::refraction, {.key = "refraction",
                                  .label = SILT_TEXT("Lets light through"),
                                  .limits = {1, Optics::maxRefraction, 0.05},
                                  .valueLabel = SILT_TEXT("Refractive index"),
                                  .initial = 1.5});
        add(&Optics::dispersion,
            {.key = "dispersion",
             .label = SILT_TEXT("Dispersion"),
             .applies = isClear,
             .hint = SILT_TEXT("How much higher the index is for violet than for red.")});
        add(&Optics::filters, {.key = "filters",
                               .label = SILT_TEXT("Passes only its own colour"),
                               .applies = isClear,
                               .note = "That is its tint, if it has one."});
        add(&Optics::reflectance,
            {.key = "reflectance",
             .label = SILT_TEXT("Reflectance"),
             .hint = SILT_TEXT("The share of the light that its surface sends back.")});
        add(&Optics::scattering,
            {.key = "scattering",
             .label = SILT_TEXT("Scattering"),
             .hint = SILT_TEXT("The chance that a cell turns a particle aside.")});
    }

    static void list(Of<Decay> /*owner*/, const auto &add)
    {
        add(&Decay::halfLife, {.key = "half_life",
                               .label = SILT_TEXT("Half-life"),
                               .limits = {1, 100'000'000, 60, ticks.unit},
                               .presence = required});
        add(&Decay::into, {.key = "into", .label = SILT_TEXT("Into"), .presence = required});
        add(&Decay::heat, {.key = "heat", .label = SILT_TEXT("Heat"), .limits = degrees});
        add(&Decay::burst, {.key = "burst", .label = SILT_TEXT("Ends in a burst")});
    }

    static void list(Of<Attraction> /*owner*/, const auto &add)
    {
        add(&Attraction::strength,
            {.key = "strength",
             .label = SILT_TEXT("Strength"),
             .limits = {-100, 100, 0.5},
             .presence = required,
             .hint = SILT_TEXT("Below zero it repels."),
             .note = "At 1, a hundred cells pull as hard as gravity from a hundred cells away."});
        add(&Attraction::reach, {.key = "reach",
                                 .label = SILT_TEXT("Reach"),
                                 .limits = {1, Attraction::maxReach, 10, blast.unit},
                                 .presence = stated});
        add(&Attraction::only, {.key = "only",
                                .label = SILT_TEXT("Acts on one material only"),
                                .note = "Its heirs count too.",
                                .valueLabel = SILT_TEXT("Material")});
    }

    static void list(Of<Conveyance> /*owner*/, const auto &add)
    {
        add(&Conveyance::exit, {.key = "to", .label = SILT_TEXT("To"), .presence = required});
        add(&Conveyance::through,
            {.key = "through",
             .label = SILT_TEXT("Needs a pipe"),
             .hint = SILT_TEXT("Without a pipe, it leads to the exits that have its tint."),
             .valueLabel = SILT_TEXT("Material")});
        add(&Conveyance::chance, {.key = "chance",
                                  .label = SILT_TEXT("Chance"),
                                  .presence = stated,
                                  .hint = SILT_TEXT("Each tick.")});
    }

    static void list(Of<Projection> /*owner*/, const auto &add)
    {
        add(&Projection::material,
            {.key = "material",
             .label = SILT_TEXT("Writes one material"),
             .hint = SILT_TEXT("Otherwise it copies the cells in front of it."),
             .valueLabel = SILT_TEXT("Material")});
        add(&Projection::length,
            {.key = "length",
             .label = SILT_TEXT("Has a length"),
             .limits = {1, Projection::maxLength, 4, blast.unit},
             .note =
                 "Otherwise a line runs on until it is stopped, and a copy ends at the first gap.",
             .valueLabel = SILT_TEXT("Length"),
             .initial = 16});
        add(&Projection::gap, {.key = "gap",
                               .label = SILT_TEXT("Gap"),
                               .limits = {0, Projection::maxLength, 4, blast.unit},
                               .hint = SILT_TEXT("The cells that it leaves out first.")});
        add(&Projection::sparks, {.key = "sparks", .label = SILT_TEXT("Sparks what it hits")});
        add(&Projection::overwrittenBy,
            {.key = "overwrites_from",
             .label = SILT_TEXT("One material's sparks clear its way"),
             .note = "A copy then replaces what is there, and any other line erases it.",
             .valueLabel = SILT_TEXT("Material")});
    }

    static void list(Of<Piston> /*owner*/, const auto &add)
    {
        add(&Piston::toward, {.key = "toward", .label = SILT_TEXT("Toward"), .presence = required});
        add(&Piston::arm, {.key = "arm", .label = SILT_TEXT("Its arm is"), .presence = required});
        add(&Piston::stroke, {.key = "stroke",
                              .label = SILT_TEXT("Stroke"),
                              .limits = {1, Piston::maxStroke, 4, blast.unit},
                              .presence = stated});
    }
};

} // namespace silt::cells
