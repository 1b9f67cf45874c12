#pragma once

#include "core/cells/engine/flight/flyer.h"
#include "core/cells/engine/materials/timer.h"
#include "core/cells/engine/properties/property.h"

namespace silt::cells {

/// The property tables of the structs that a material or a reaction is made of. Each calls
/// `add(member, property)` for its members, in the order of the editor's rows.
struct PartProperties
{
    SILT_TEXT_CONTEXT(Tr);

    static constexpr Presence stated = Presence::Stated;
    static constexpr Presence required = Presence::Required;
    static constexpr Limits celsius{minTemperature, maxTemperature, 10, SILT_TEXT("°C")};
    static constexpr Limits speed{0, Flyer::maxSpeed, 0.5, SILT_TEXT("cells/tick")};
    static constexpr Limits blast{0, maxBlast, 2, SILT_TEXT("cells")};
    static constexpr Limits ticks{1, timer::maxTicks, 10, SILT_TEXT("ticks")};

    static void list(Of<Remains> /*owner*/, const auto &add)
    {
        add(&Remains::material,
            {.key = "material", .label = SILT_TEXT("Leaves behind"), .presence = required});
        add(&Remains::chance,
            {.key = "chance", .label = SILT_TEXT("   with chance"), .presence = stated});
    }

    static void list(Of<Emission> /*owner*/, const auto &add)
    {
        add(&Emission::material,
            {.key = "material", .label = SILT_TEXT("Gives off"), .presence = required});
        add(&Emission::chance, {.key = "chance",
                                .label = SILT_TEXT("   with chance"),
                                .presence = stated,
                                .hint = SILT_TEXT("Each tick.")});
        add(&Emission::speed, {.key = "speed",
                               .label = SILT_TEXT("   thrown at"),
                               .limits = speed,
                               .note = "With a speed, the cell is thrown."});
        add(&Emission::toward, {.key = "toward",
                                .label = SILT_TEXT("   on one side only"),
                                .note = "A ray leaves that side as a straight beam.",
                                .valueLabel = SILT_TEXT("Toward")});
    }

    static void list(Of<Burst> /*owner*/, const auto &add)
    {
        add(&Burst::material, {.key = "material", .label = SILT_TEXT("Of"), .presence = required});
        add(&Burst::count, {.key = "count",
                            .label = SILT_TEXT("Cells"),
                            .limits = {1, Burst::largest, 1},
                            .presence = required});
        add(&Burst::speed,
            {.key = "speed", .label = SILT_TEXT("Speed"), .limits = speed, .presence = required});
    }

    static void list(Of<Lifetime> /*owner*/, const auto &add)
    {
        add(&Lifetime::ticks, {.key = "ticks", .limits = ticks, .presence = required});
        add(&Lifetime::leaves,
            {.key = "leaves", .note = "What takes a cell's place when its time is up."});
    }

    static void list(Of<Combustion> /*owner*/, const auto &add)
    {
        add(&Combustion::flammability,
            {.key = "flammability",
             .label = SILT_TEXT("Flammability"),
             .presence = required,
             .hint = SILT_TEXT("The chance each tick of catching from a flame."),
             .note = "It counts for each burning neighbour, and for heat."});
        add(&Combustion::ignitesAt, {.key = "above",
                                     .label = SILT_TEXT("Catches from heat alone"),
                                     .limits = celsius,
                                     .valueLabel = SILT_TEXT("At"),
                                     .initial = 300});
        add(&Combustion::needsAir, {.key = "needs_air",
                                    .label = SILT_TEXT("Needs air"),
                                    .note = "Otherwise it burns buried and under water."});
        add(&Combustion::temperature, {.key = "temperature",
                                       .label = SILT_TEXT("Burns at"),
                                       .limits = celsius,
                                       .presence = stated});
        add(&Combustion::ticks, {.key = "ticks",
                                 .limits = ticks,
                                 .presence = required,
                                 .note = "How long a cell burns."});
        add(&Combustion::colours, {.key = "colours",
                                   .label = SILT_TEXT("Colours"),
                                   .presence = stated,
                                   .hint = SILT_TEXT("From just lit to burnt out.")});
        add(&Combustion::emits,
            {.key = "emits",
             .note = "Each tick, the first to come up puts a new cell in an empty neighbour."});
        add(&Combustion::leaves,
            {.key = "leaves", .note = "What takes a cell's place when its time is up."});
        add(&Combustion::blast, {.key = "blast",
                                 .label = SILT_TEXT("Blast"),
                                 .limits = blast,
                                 .hint = SILT_TEXT("How far it explodes when it has burnt.")});
        add(&Combustion::burst, {.key = "burst",
                                 .label = SILT_TEXT("Ends in a burst"),
                                 .note = "Cells are thrown in all directions when it has burnt."});
    }

    static void list(Of<StateChange> /*owner*/, const auto &add)
    {
        add(&StateChange::at,
            {.key = "at", .label = SILT_TEXT("At"), .limits = celsius, .presence = required});
        add(&StateChange::into, {.key = "into", .label = SILT_TEXT("Into"), .presence = required});
        add(&StateChange::latent,
            {.key = "latent",
             .label = SILT_TEXT("Latent heat"),
             .limits = {0, 10'000, 10, SILT_TEXT("°C")},
             .presence = stated,
             .hint = SILT_TEXT("The change takes as much heat as this many degrees would.")});
        add(&StateChange::releases,
            {.key = "releases",
             .label = SILT_TEXT("And"),
             .hint = SILT_TEXT("A second cell that it gives, such as the steam of drying.")});
    }

    static void list(Of<Solution> /*owner*/, const auto &add)
    {
        add(&Solution::solute, {.key = "solute", .label = SILT_TEXT("Of"), .presence = required});
        add(&Solution::solvent,
            {.key = "solvent", .label = SILT_TEXT("Dissolved in"), .presence = required});
        add(&Solution::saturation,
            {.key = "saturation",
             .label = SILT_TEXT("Saturation"),
             .limits = {0.01, 1, 0.05},
             .presence = stated,
             .hint = SILT_TEXT("How many cells of solute one of solvent can take up.")});
        add(&Solution::chance, {.key = "chance",
                                .label = SILT_TEXT("Chance"),
                                .presence = stated,
                                .hint = SILT_TEXT("Each tick.")});
    }

    static void list(Of<Wicking> /*owner*/, const auto &add)
    {
        add(&Wicking::chance,
            {.key = "chance",
             .label = SILT_TEXT("Pace"),
             .presence = stated,
             .hint = SILT_TEXT("The chance each tick that a burning cell uses up a cell of it.")});
        add(&Wicking::emits,
            {.key = "emits", .note = "The wick gives these off, and not its own."});
    }

    static void list(Of<Fracture> /*owner*/, const auto &add)
    {
        add(&Fracture::strength,
            {.key = "strength",
             .label = SILT_TEXT("Strength"),
             .limits = blast,
             .presence = required,
             .hint = SILT_TEXT("How much of a blast's reach each cell uses up."),
             .note = "Each cell of a wall also holds this many atmospheres."});
        add(&Fracture::into, {.key = "into", .label = SILT_TEXT("Into"), .presence = required});
    }

    static void list(Of<Fan> /*owner*/, const auto &add)
    {
        add(&Fan::toward, {.key = "toward", .label = SILT_TEXT("Toward"), .presence = required});
        add(&Fan::speed, {.key = "speed",
                          .label = SILT_TEXT("Speed"),
                          .limits = {0, Fan::fastest, 0.5, speed.unit},
                          .presence = required});
    }

    static void list(Of<Growth> /*owner*/, const auto &add)
    {
        add(&Growth::stem, {.key = "stem", .label = SILT_TEXT("Leaving"), .presence = required});
        add(&Growth::chance, {.key = "chance",
                              .label = SILT_TEXT("Pace"),
                              .presence = stated,
                              .hint = SILT_TEXT("The chance of a step, each tick.")});
        add(&Growth::branching, {.key = "branching",
                                 .label = SILT_TEXT("Branching"),
                                 .presence = stated,
                                 .note = "The chance that a step forks."});
        add(&Growth::upright, {.key = "upright",
                               .label = SILT_TEXT("Uprightness"),
                               .presence = stated,
                               .note = "The share of steps that climb."});
    }

    static void list(Of<Reaction> /*owner*/, const auto &add)
    {
        add(&Reaction::chance, {.key = "chance",
                                .label = SILT_TEXT("Chance"),
                                .presence = stated,
                                .hint = SILT_TEXT("Each tick.")});
        add(&Reaction::from, {.key = "above",
                              .label = SILT_TEXT("Above"),
                              .limits = celsius,
                              .hint = SILT_TEXT("The temperature of the warmer of the two.")});
        add(&Reaction::to, {.key = "below",
                            .label = SILT_TEXT("Below"),
                            .limits = celsius,
                            .hint = SILT_TEXT("The temperature of the warmer of the two.")});
        add(&Reaction::heat, {.key = "heat",
                              .label = SILT_TEXT("Heat"),
                              .limits = {-maxTemperature, maxTemperature, 10, celsius.unit},
                              .hint = SILT_TEXT("Added to both.")});
        add(&Reaction::blast, {.key = "blast", .label = SILT_TEXT("Blast"), .limits = blast});
        add(&Reaction::needsLight,
            {.key = "needs_light",
             .label = SILT_TEXT("Needs light"),
             .hint = SILT_TEXT("The sky, or something that shines, has to be straight above.")});
        add(&Reaction::sparks, {.key = "sparks",
                                .label = SILT_TEXT("Gives a spark"),
                                .note = "It enters whichever of the two conducts."});
        add(&Reaction::burst, {.key = "burst", .label = SILT_TEXT("Ends in a burst")});
    }
};

} // namespace silt::cells
