#pragma once

#include "core/cells/engine/materials/changes.h"

namespace silt::cells {

enum class CircuitRole {
    Conductor,
    Battery,
    Sensor,
    OneWay,
    Inverter,
    OpenSwitch,
    ClosedSwitch,
    Insulator,
    TouchSensor,
    PressureSensor,
    Delay,
    Barrier,
    Wireless,
};

struct Electric
{
    static constexpr int maxReach = 2;

    CircuitRole role = CircuitRole::Conductor;
    int reach = 1;                          ///< at 2, its sparks also cross a gap of one cell
    bool isInstant = false;                 ///< whether a spark fills all joined cells at once
    int delay = 8;                          ///< the ticks for which a delay holds a spark
    Direction toward = Direction::Right;    ///< only for a one-way conductor or an inverter
    Celsius senses = 60;                    ///< a sensor sparks at or above this temperature
    double pressure = 1.5;                  ///< a pressure sensor sparks from this many atmospheres
    std::optional<MaterialId> feels;        ///< all that a touch sensor responds to
    std::optional<MaterialId> refuses;      ///< it takes no spark from this material
    std::optional<MaterialId> takesFrom;    ///< the only other material that it takes sparks from
    std::optional<MaterialId> givesTo;      ///< the only other material that it gives sparks to
    std::optional<MaterialId> thrownBy;     ///< a spark from this material throws it
    MaterialId becomes = MaterialId::Empty; ///< what it turns into when it is thrown

    // The members below say what a spark does as it passes through a cell.
    std::optional<Rgb> lights;
    std::optional<Celsius> heatsTo;
    bool ignites = false;
    std::vector<Emission> emits;
    Remains turnsInto;

    /// Whether a spark starts the cell's timer, so that a train of them counts as steady power.
    bool holdsSparks() const { return lights || role == CircuitRole::Inverter; }
    bool usesTimer() const { return holdsSparks() || role == CircuitRole::Delay; }
    bool isSource() const
    {
        return role == CircuitRole::Battery || role == CircuitRole::Sensor
               || role == CircuitRole::Inverter || sparksItself();
    }
    bool sparksItself() const
    {
        return role == CircuitRole::TouchSensor || role == CircuitRole::PressureSensor;
    }
    bool isDirected() const { return role == CircuitRole::OneWay || role == CircuitRole::Inverter; }
    bool isSwitch() const
    {
        return role == CircuitRole::OpenSwitch || role == CircuitRole::ClosedSwitch;
    }

    bool operator==(const Electric &) const = default;
};

} // namespace silt::cells
