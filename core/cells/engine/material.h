#pragma once

#include "core/base/geometry.h"
#include "core/cells/engine/cell.h"

#include <optional>
#include <string>
#include <vector>

namespace silt::cells {

using Celsius = double;
constexpr Celsius coldest = -273;
constexpr Celsius hottest = 3500;

enum class Phase { Fixed, Powder, Liquid, Gas };

/// How shades are laid out where a material is placed.
enum class Texture { Speckle, Grain, Brick };

enum class Direction { Up, Left, Right, Down };

/// One step in each direction, in their order.
constexpr std::array<Point, 4> sides{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

constexpr Point stepOf(Direction direction)
{
    return sides[static_cast<std::size_t>(direction)];
}

/// A cell draws its own time from this range of ticks.
struct Duration
{
    int shortest = 60;
    int longest = 120;

    bool operator==(const Duration &) const = default;
};

/// What takes the place of a cell whose time is up. Otherwise it leaves nothing.
struct Remains
{
    MaterialId material = MaterialId::Empty;
    double chance = 1;

    bool operator==(const Remains &) const = default;
};

/// New cells given off into an empty neighbour.
struct Emission
{
    static constexpr std::size_t mostInList = 8;

    MaterialId material = MaterialId::Empty;
    double chance = 1; ///< each tick
    double speed = 0;  ///< cells a tick; with any, the new cell is thrown

    bool operator==(const Emission &) const = default;
};

/// Cells thrown in all directions at once.
struct Burst
{
    static constexpr int largest = 32;

    MaterialId material = MaterialId::Empty;
    int count = 1;
    double speed = 1; ///< cells a tick

    bool operator==(const Burst &) const = default;
};

/// The force of an explosion, as the number of cells that it reaches.
using Blast = int;
constexpr Blast strongestBlast = 120;

struct Lifetime
{
    Duration ticks;
    Remains leaves;

    bool operator==(const Lifetime &) const = default;
};

struct Combustion
{
    double flammability = 0.1; ///< the chance each tick of catching from a flame, or from heat
    std::optional<Celsius> ignitesAt;
    Celsius temperature = 600;
    bool needsAir = true; ///< otherwise it burns buried, and under water
    Duration ticks;
    std::vector<Rgb> colours{{255, 208, 90}, {214, 66, 15}}; ///< from just lit to burnt out
    std::vector<Emission> emits;
    Remains leaves;
    std::optional<Burst> burst;
    Blast blast = 0;

    bool operator==(const Combustion &) const = default;
};

/// Melting, boiling, freezing or condensing.
struct StateChange
{
    static constexpr double mostLatent = 10'000;

    Celsius at = 100;
    MaterialId into = MaterialId::Empty;
    /// The heat that the change takes or gives, as the degrees that the cell would else gain or
    /// lose.
    double latent = 0;

    bool operator==(const StateChange &) const = default;
};

/// How a fixed solid gives way to a blast.
struct Fracture
{
    Blast strength = 10;
    MaterialId into = MaterialId::Empty;

    bool operator==(const Fracture &) const = default;
};

struct Fan
{
    static constexpr double fastest = 3;

    Direction toward = Direction::Right;
    double speed = 1; ///< cells a tick

    bool operator==(const Fan &) const = default;
};

enum class CircuitRole { Conductor, Battery, Sensor, OneWay, Inverter, OpenSwitch, ClosedSwitch };

struct Electric
{
    CircuitRole role = CircuitRole::Conductor;
    Direction toward = Direction::Right;    ///< of a one-way conductor or an inverter
    Celsius senses = 60;                    ///< a sensor sparks from here up
    MaterialId becomes = MaterialId::Empty; ///< a switch, when it is thrown

    // What a spark does on its way through.
    std::optional<Rgb> lights;
    std::optional<Celsius> heatsTo;
    bool ignites = false;
    std::vector<Emission> emits;

    /// Whether a spark starts the cell's timer, so that a train of them counts as steady power.
    bool holds() const { return lights || role == CircuitRole::Inverter; }
    bool isSource() const
    {
        return role == CircuitRole::Battery || role == CircuitRole::Sensor
               || role == CircuitRole::Inverter;
    }
    bool isDirected() const { return role == CircuitRole::OneWay || role == CircuitRole::Inverter; }
    bool isSwitch() const
    {
        return role == CircuitRole::OpenSwitch || role == CircuitRole::ClosedSwitch;
    }

    bool operator==(const Electric &) const = default;
};

/// A tip that moves on for as long as it lives, and leaves a trail.
struct Growth
{
    MaterialId stem = MaterialId::Empty;
    double chance = 0.2;    ///< of a step, each tick
    double branching = 0.1; ///< the chance that a step forks
    double upright = 1;     ///< the share of steps that go upward rather than anywhere

    bool operator==(const Growth &) const = default;
};

/// A new member has to join the list in material_edits.cpp, or it would not be inherited.
struct Material
{
    static constexpr double airDensity = 1.2;
    static constexpr double leastDensity = 0.001;
    static constexpr double mostDensity = 100'000;
    static constexpr double flattestRepose = 27;
    static constexpr double steepestRepose = 90;
    static constexpr double leastViscosity = 0.01;
    static constexpr double mostViscosity = 1e7;
    static constexpr double mostConductivity = 5000;
    static constexpr double leastCapacity = 0.001;
    static constexpr double mostCapacity = 100;

    std::string id;
    std::optional<MaterialId> parent; ///< it takes part in that one's reactions
    std::string name;
    std::string category = "Other";
    std::string description;

    std::vector<Rgb> colours; ///< its shades; with a lifetime, from young to old
    Texture texture = Texture::Speckle;
    double opacity = 1;
    double glow = 0;

    Phase phase = Phase::Fixed;
    double density = 1000; ///< of a liquid or a gas, in kg/m³
    double viscosity = 1;  ///< of a liquid, in mPa·s
    double mobility = 1;   ///< how readily a gas rises or sinks, up to 1
    double repose = 34;    ///< a powder's slope, in degrees
    double windage = 0;    ///< the share of the air's speed that a powder takes on
    bool isPorous = false; ///< a fixed solid that lets air through

    std::optional<Celsius> temperature; ///< of a new cell, unless that is the air's
    double conductivity = 0.5;          ///< W/(m·K)
    double capacity = 2;                ///< MJ/(m³·K)
    std::optional<StateChange> whenHot;
    std::optional<StateChange> whenCold;

    bool ignites = false;
    bool quenches = false;
    std::optional<Lifetime> lifetime;
    std::optional<Combustion> burns;
    std::vector<Emission> emits;
    std::optional<Electric> electric;

    // Of fixed solids.
    std::optional<Fracture> breaks;
    std::optional<Fan> blows;
    std::optional<Growth> grows;
    double clones = 0; ///< the chance each tick of giving off what first touched it
    double drains = 0; ///< the chance each tick of removing what touches it

    bool isFluid() const { return phase == Phase::Liquid || phase == Phase::Gas; }
    bool isLoose() const { return phase == Phase::Powder || phase == Phase::Liquid; }

    bool operator==(const Material &) const = default;
};

/// Where two materials touch, each may become another.
struct Reaction
{
    static constexpr std::size_t mostInScene = 4096;

    std::array<MaterialId, 2> between{};
    std::array<MaterialId, 2> gives{};
    double chance = 1; ///< each tick
    /// The warmer of the two has to lie in this range.
    Celsius from = coldest;
    Celsius to = hottest;
    double heat = 0; ///< degrees added to both
    Blast blast = 0;

    bool operator==(const Reaction &) const = default;
};

} // namespace silt::cells
