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

    static void list(Of<Electric> /*owner*/, const auto &add)
    {
        add(&Electric::role, {.key = "role", .label = SILT_TEXT("As a"), .presence = required});
        add(&Electric::toward, {.key = "toward",
                                .label = SILT_TEXT("Toward"),
                                .presence = required,
                                .applies = [](const Electric &part) { return part.isDirected(); },
                                .note = "For a one-way conductor or an inverter."});
        add(&Electric::senses,
            {.key = "above",
             .label = SILT_TEXT("From"),
             .limits = celsius,
             .presence = required,
             .applies = [](const Electric &part) { return part.role == CircuitRole::Sensor; },
             .note = "For a sensor."});
        add(&Electric::becomes, {.key = "becomes",
                                 .label = SILT_TEXT("Thrown, it is"),
                                 .presence = required,
                                 .applies = [](const Electric &part) { return part.isSwitch(); },
                                 .note = "For a switch."});
        add(&Electric::lights, {.key = "lights",
                                .label = SILT_TEXT("Sparks light it up"),
                                .valueLabel = SILT_TEXT("Colour")});
        add(&Electric::heatsTo, {.key = "heats_to",
                                 .label = SILT_TEXT("Sparks heat or cool it"),
                                 .limits = celsius,
                                 .note = "A spark brings a cell up to 100 °C nearer to this.",
                                 .valueLabel = SILT_TEXT("To"),
                                 .initial = 400});
        add(&Electric::ignites,
            {.key = "ignites", .label = SILT_TEXT("Sparks light the fuel it touches")});
        add(&Electric::emits,
            {.key = "emits",
             .note = "Each tick, the first to come up puts a new cell in an empty neighbour."});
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
    }
};

} // namespace silt::cells
