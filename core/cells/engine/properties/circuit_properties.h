#pragma once

#include "core/cells/engine/properties/part_properties.h"

namespace silt::cells {

/// The property table of a material's part in circuits.
struct CircuitProperties : PartProperties
{
    SILT_TEXT_CONTEXT(Tr);

    using PartProperties::list;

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
        add(&Electric::pressure,
            {.key = "pressure",
             .label = SILT_TEXT("From"),
             .limits = {1, 100, 0.1, SILT_TEXT("atm")},
             .presence = required,
             .applies =
                 [](const Electric &part) { return part.role == CircuitRole::PressureSensor; },
             .note = "For a pressure sensor."});
        add(&Electric::feels,
            {.key = "feels",
             .label = SILT_TEXT("Feels one material only"),
             .applies = [](const Electric &part) { return part.role == CircuitRole::TouchSensor; },
             .note = "For a touch sensor.",
             .valueLabel = SILT_TEXT("Material")});
        add(&Electric::delay,
            {.key = "ticks",
             .label = SILT_TEXT("Delay"),
             .limits = ticks,
             .presence = required,
             .applies = [](const Electric &part) { return part.role == CircuitRole::Delay; },
             .note = "For a delay."});
        add(&Electric::reach,
            {.key = "reach",
             .label = SILT_TEXT("Reach"),
             .limits = {1, Electric::maxReach, 1, blast.unit},
             .hint = SILT_TEXT("At 2, its sparks cross corners, and a gap without a barrier.")});
        add(&Electric::isInstant,
            {.key = "instant", .label = SILT_TEXT("A spark fills it at once")});
        add(&Electric::takesFrom, {.key = "takes_from",
                                   .label = SILT_TEXT("Takes sparks from one material only"),
                                   .valueLabel = SILT_TEXT("Material")});
        add(&Electric::givesTo, {.key = "gives_to",
                                 .label = SILT_TEXT("Gives sparks to one material only"),
                                 .valueLabel = SILT_TEXT("Material")});
        add(&Electric::refuses, {.key = "refuses",
                                 .label = SILT_TEXT("Refuses one material's sparks"),
                                 .valueLabel = SILT_TEXT("Material")});
        add(&Electric::thrownBy, {.key = "thrown_by",
                                  .label = SILT_TEXT("One material's sparks throw it"),
                                  .valueLabel = SILT_TEXT("Material")});
        add(&Electric::becomes,
            {.key = "becomes",
             .label = SILT_TEXT("Thrown, it is"),
             .presence = required,
             .applies = [](const Electric &part) { return part.isSwitch() || part.thrownBy; },
             .note = "For a switch, or with `thrown_by`."});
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
        add(&Electric::turnsInto,
            {.key = "leaves", .note = "Each spark has the chance of turning the cell into this."});
    }
};

} // namespace silt::cells
