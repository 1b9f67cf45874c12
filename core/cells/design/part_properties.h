#pragma once

#include "core/cells/design/property.h"
#include "core/cells/engine/flight/flyer.h"
#include "core/cells/engine/materials/timer.h"

namespace silt::cells {

/// The property tables of the structs that a material or a reaction is made of. Each calls
/// `add(member, property)` for its members, in the order of the editor's rows.
struct PartProperties
{
    Q_DECLARE_TR_FUNCTIONS(Tr)

public:
    static constexpr Presence stated = Presence::Stated;
    static constexpr Presence required = Presence::Required;
    static constexpr Limits celsius{minTemperature, maxTemperature, 10, QT_TR_NOOP("°C")};
    static constexpr Limits speed{0, Flyer::maxSpeed, 0.5, QT_TR_NOOP("cells/tick")};
    static constexpr Limits blast{0, maxBlast, 2, QT_TR_NOOP("cells")};
    static constexpr Limits ticks{1, timer::maxTicks, 10, QT_TR_NOOP("ticks")};

    static void list(Of<Remains> /*owner*/, const auto &add)
    {
        add(&Remains::material,
            {.key = "material", .label = QT_TR_NOOP("Leaves behind"), .presence = required});
        add(&Remains::chance,
            {.key = "chance", .label = QT_TR_NOOP("   with chance"), .presence = stated});
    }

    static void list(Of<Emission> /*owner*/, const auto &add)
    {
        add(&Emission::material,
            {.key = "material", .label = QT_TR_NOOP("Gives off"), .presence = required});
        add(&Emission::chance, {.key = "chance",
                                .label = QT_TR_NOOP("   with chance"),
                                .presence = stated,
                                .hint = QT_TR_NOOP("Each tick.")});
        add(&Emission::speed, {.key = "speed",
                               .label = QT_TR_NOOP("   thrown at"),
                               .limits = speed,
                               .note = "With a speed, the cell is thrown."});
    }

    static void list(Of<Burst> /*owner*/, const auto &add)
    {
        add(&Burst::material, {.key = "material", .label = QT_TR_NOOP("Of"), .presence = required});
        add(&Burst::count, {.key = "count",
                            .label = QT_TR_NOOP("Cells"),
                            .limits = {1, Burst::largest, 1},
                            .presence = required});
        add(&Burst::speed,
            {.key = "speed", .label = QT_TR_NOOP("Speed"), .limits = speed, .presence = required});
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
             .label = QT_TR_NOOP("Flammability"),
             .presence = required,
             .hint = QT_TR_NOOP("The chance each tick of catching from a flame."),
             .note = "It counts for each burning neighbour, and for heat."});
        add(&Combustion::ignitesAt, {.key = "above",
                                     .label = QT_TR_NOOP("Catches from heat alone"),
                                     .limits = celsius,
                                     .valueLabel = QT_TR_NOOP("At"),
                                     .initial = 300});
        add(&Combustion::needsAir, {.key = "needs_air",
                                    .label = QT_TR_NOOP("Needs air"),
                                    .note = "Otherwise it burns buried and under water."});
        add(&Combustion::temperature, {.key = "temperature",
                                       .label = QT_TR_NOOP("Burns at"),
                                       .limits = celsius,
                                       .presence = stated});
        add(&Combustion::ticks, {.key = "ticks",
                                 .limits = ticks,
                                 .presence = required,
                                 .note = "How long a cell burns."});
        add(&Combustion::colours, {.key = "colours",
                                   .label = QT_TR_NOOP("Colours"),
                                   .presence = stated,
                                   .hint = QT_TR_NOOP("From just lit to burnt out.")});
        add(&Combustion::emits,
            {.key = "emits",
             .note = "Each tick, the first to come up puts a new cell in an empty neighbour."});
        add(&Combustion::leaves,
            {.key = "leaves", .note = "What takes a cell's place when its time is up."});
        add(&Combustion::blast, {.key = "blast",
                                 .label = QT_TR_NOOP("Blast"),
                                 .limits = blast,
                                 .hint = QT_TR_NOOP("How far it explodes when it has burnt.")});
        add(&Combustion::burst, {.key = "burst",
                                 .label = QT_TR_NOOP("Ends in a burst"),
                                 .note = "Cells are thrown in all directions when it has burnt."});
    }

    static void list(Of<StateChange> /*owner*/, const auto &add)
    {
        add(&StateChange::at,
            {.key = "at", .label = QT_TR_NOOP("At"), .limits = celsius, .presence = required});
        add(&StateChange::into, {.key = "into", .label = QT_TR_NOOP("Into"), .presence = required});
        add(&StateChange::latent,
            {.key = "latent",
             .label = QT_TR_NOOP("Latent heat"),
             .limits = {0, 10'000, 10, QT_TR_NOOP("°C")},
             .presence = stated,
             .hint = QT_TR_NOOP("The change takes as much heat as this many degrees would.")});
    }

    static void list(Of<Fracture> /*owner*/, const auto &add)
    {
        add(&Fracture::strength,
            {.key = "strength",
             .label = QT_TR_NOOP("Strength"),
             .limits = blast,
             .presence = required,
             .hint = QT_TR_NOOP("How much of a blast's reach each cell uses up."),
             .note = "Each cell of a wall also holds this many atmospheres."});
        add(&Fracture::into, {.key = "into", .label = QT_TR_NOOP("Into"), .presence = required});
    }

    static void list(Of<Fan> /*owner*/, const auto &add)
    {
        add(&Fan::toward, {.key = "toward", .label = QT_TR_NOOP("Toward"), .presence = required});
        add(&Fan::speed, {.key = "speed",
                          .label = QT_TR_NOOP("Speed"),
                          .limits = {0, Fan::fastest, 0.5, speed.unit},
                          .presence = required});
    }

    static void list(Of<Growth> /*owner*/, const auto &add)
    {
        add(&Growth::stem, {.key = "stem", .label = QT_TR_NOOP("Leaving"), .presence = required});
        add(&Growth::chance, {.key = "chance",
                              .label = QT_TR_NOOP("Pace"),
                              .presence = stated,
                              .hint = QT_TR_NOOP("The chance of a step, each tick.")});
        add(&Growth::branching, {.key = "branching",
                                 .label = QT_TR_NOOP("Branching"),
                                 .presence = stated,
                                 .note = "The chance that a step forks."});
        add(&Growth::upright, {.key = "upright",
                               .label = QT_TR_NOOP("Uprightness"),
                               .presence = stated,
                               .note = "The share of steps that climb."});
    }

    static void list(Of<Electric> /*owner*/, const auto &add)
    {
        add(&Electric::role, {.key = "role", .label = QT_TR_NOOP("As a"), .presence = required});
        add(&Electric::toward, {.key = "toward",
                                .label = QT_TR_NOOP("Toward"),
                                .presence = required,
                                .applies = [](const Electric &part) { return part.isDirected(); },
                                .note = "For a one-way conductor or an inverter."});
        add(&Electric::senses,
            {.key = "above",
             .label = QT_TR_NOOP("From"),
             .limits = celsius,
             .presence = required,
             .applies = [](const Electric &part) { return part.role == CircuitRole::Sensor; },
             .note = "For a sensor."});
        add(&Electric::becomes, {.key = "becomes",
                                 .label = QT_TR_NOOP("Thrown, it is"),
                                 .presence = required,
                                 .applies = [](const Electric &part) { return part.isSwitch(); },
                                 .note = "For a switch."});
        add(&Electric::lights, {.key = "lights",
                                .label = QT_TR_NOOP("Sparks light it up"),
                                .valueLabel = QT_TR_NOOP("Colour")});
        add(&Electric::heatsTo, {.key = "heats_to",
                                 .label = QT_TR_NOOP("Sparks heat or cool it"),
                                 .limits = celsius,
                                 .note = "A spark brings a cell up to 100 °C nearer to this.",
                                 .valueLabel = QT_TR_NOOP("To"),
                                 .initial = 400});
        add(&Electric::ignites,
            {.key = "ignites", .label = QT_TR_NOOP("Sparks light the fuel it touches")});
        add(&Electric::emits,
            {.key = "emits",
             .note = "Each tick, the first to come up puts a new cell in an empty neighbour."});
    }

    static void list(Of<Reaction> /*owner*/, const auto &add)
    {
        add(&Reaction::chance, {.key = "chance",
                                .label = QT_TR_NOOP("Chance"),
                                .presence = stated,
                                .hint = QT_TR_NOOP("Each tick.")});
        add(&Reaction::from, {.key = "above",
                              .label = QT_TR_NOOP("Above"),
                              .limits = celsius,
                              .hint = QT_TR_NOOP("The temperature of the warmer of the two.")});
        add(&Reaction::to, {.key = "below",
                            .label = QT_TR_NOOP("Below"),
                            .limits = celsius,
                            .hint = QT_TR_NOOP("The temperature of the warmer of the two.")});
        add(&Reaction::heat, {.key = "heat",
                              .label = QT_TR_NOOP("Heat"),
                              .limits = {-maxTemperature, maxTemperature, 10, celsius.unit},
                              .hint = QT_TR_NOOP("Added to both.")});
        add(&Reaction::blast, {.key = "blast", .label = QT_TR_NOOP("Blast"), .limits = blast});
    }
};

} // namespace silt::cells
