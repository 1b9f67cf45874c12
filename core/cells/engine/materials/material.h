#pragma once

#include "core/base/geometry.h"
#include "core/cells/engine/materials/pattern.h"
#include "core/cells/engine/state/cell.h"

#include <optional>
#include <string>
#include <vector>

namespace silt::cells {

using Celsius = double;
constexpr Celsius minTemperature = -273;
constexpr Celsius maxTemperature = 3500;

enum class Phase { Fixed, Powder, Liquid, Gas };

/// How shades are laid out where a material is placed.
enum class Texture { Speckle, Grain, Brick, Rock, Wood, Lumps };

enum class Direction { Up, Left, Right, Down };

/// One step in each direction, in their order.
constexpr std::array<Point, 4> sides{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

constexpr Point stepOf(Direction direction)
{
    return sides[static_cast<std::size_t>(direction)];
}

/// Each cell picks a random time from this range of ticks.
struct Duration
{
    int shortest = 60;
    int longest = 120;

    bool operator==(const Duration &) const = default;
};

/// What replaces a cell whose time is up. If the chance fails, the cell leaves nothing.
struct Remains
{
    MaterialId material = MaterialId::Empty;
    double chance = 1;

    bool operator==(const Remains &) const = default;
};

/// New cells given off into an empty neighbour.
struct Emission
{
    static constexpr std::size_t maxCount = 8;

    MaterialId material = MaterialId::Empty;
    double chance = 1; ///< each tick
    double speed = 0;  ///< cells per tick; if it is above zero, the new cell is thrown

    bool operator==(const Emission &) const = default;
};

/// Cells thrown in all directions at once.
struct Burst
{
    static constexpr int largest = 32;

    MaterialId material = MaterialId::Empty;
    int count = 1;
    double speed = 1; ///< cells per tick

    bool operator==(const Burst &) const = default;
};

/// The force of an explosion, as the number of cells that it reaches.
using Blast = int;
constexpr Blast maxBlast = 120;

struct Lifetime
{
    Duration ticks;
    Remains leaves;

    bool operator==(const Lifetime &) const = default;
};

struct Combustion
{
    double flammability = 0.1; ///< the chance each tick of catching fire from flame or heat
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

    Celsius at = 100;
    MaterialId into = MaterialId::Empty;
    /// The heat that the change absorbs or releases, in the degrees that the cell would otherwise
    /// gain or lose.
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
    double speed = 1; ///< cells per tick

    bool operator==(const Fan &) const = default;
};

enum class CircuitRole { Conductor, Battery, Sensor, OneWay, Inverter, OpenSwitch, ClosedSwitch };

struct Electric
{
    CircuitRole role = CircuitRole::Conductor;
    Direction toward = Direction::Right;    ///< only for a one-way conductor or an inverter
    Celsius senses = 60;                    ///< a sensor sparks at or above this temperature
    MaterialId becomes = MaterialId::Empty; ///< what a switch turns into when it is thrown

    // The members below say what a spark does as it passes through a cell.
    std::optional<Rgb> lights;
    std::optional<Celsius> heatsTo;
    bool ignites = false;
    std::vector<Emission> emits;

    /// Whether a spark starts the cell's timer, so that a train of them counts as steady power.
    bool usesTimer() const { return lights || role == CircuitRole::Inverter; }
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

/// A growing tip moves on for as long as it lives, and leaves a trail of `stem`.
struct Growth
{
    MaterialId stem = MaterialId::Empty;
    double chance = 0.2;    ///< the chance of a step, each tick
    double branching = 0.1; ///< the chance that a step forks
    double upright = 1;     ///< the share of steps that go upward rather than anywhere

    bool operator==(const Growth &) const = default;
};

/// Each property is described once, in `material_properties.h`.
struct Material
{
    /// Only a fixed solid can go without weight, and next to none would leave a body without mass.
    static constexpr double minDensity = 0.001;
    static constexpr double airDensity = 1.2;
    static constexpr double waterDensity = 1000;
    static constexpr double mineralDensity = 2650;
    static constexpr double usualFriction = 0.6;
    static constexpr double maxCapacity = 100;

    std::string id;
    std::optional<MaterialId> parent; ///< this material inherits the parent's reactions
    std::string name;
    std::string category = "Other";
    std::string description;

    std::vector<Rgb> colours; ///< its shades; with a lifetime, from young to old
    Texture texture = Texture::Speckle;
    Pattern pattern; ///< unless it is empty, it takes the place of `texture`
    double opacity = 1;
    double glow = 0;

    Phase phase = Phase::Fixed;
    /// In kg/m³. For a powder it is that of a grain, and a fixed solid without one is an anchor.
    double density = 0;
    double friction = usualFriction; ///< for a fixed solid
    double viscosity = 1;            ///< mPa·s, for a liquid
    double mobility = 1;             ///< how readily a gas rises or sinks, up to 1
    double repose = 34;              ///< a powder's slope, in degrees
    double windage = 0;              ///< the share of the air's speed that a powder takes on
    bool isPorous = false;           ///< whether a fixed solid lets air through

    std::optional<Celsius> temperature; ///< a new cell's temperature; ambient if empty
    double conductivity = 0.5;          ///< W/(m·K)
    double capacity = 2;                ///< MJ/(m³·K)
    std::optional<StateChange> whenHot;
    std::optional<StateChange> whenCold;

    double harm = 0;       ///< the health that it takes from an actor in a second
    bool smothers = false; ///< whether a gas cannot be breathed

    bool ignites = false;
    bool quenches = false;
    std::optional<Lifetime> lifetime;
    std::optional<Combustion> burns;
    std::vector<Emission> emits;
    std::optional<Electric> electric;

    // The properties below apply only to fixed solids.
    std::optional<Fracture> breaks;
    std::optional<Fan> blows;
    std::optional<Growth> grows;
    double clones = 0; ///< the chance each tick of giving off what first touched it
    double drains = 0; ///< the chance each tick of removing what touches it

    /// Whether it never moves, and holds up whatever solid is joined to it.
    bool isAnchor() const { return phase == Phase::Fixed && density == 0; }
    /// Whether it can be part of a rigid body.
    bool isRigid() const { return phase == Phase::Fixed && density > 0; }
    bool isFluid() const { return phase == Phase::Liquid || phase == Phase::Gas; }
    bool isSticky() const { return phase == Phase::Powder && repose > 45; }
    bool isLoose() const { return phase == Phase::Powder || phase == Phase::Liquid; }

    bool operator==(const Material &) const = default;
};

/// Where two materials touch, each may become another.
struct Reaction
{
    static constexpr std::size_t maxPerScene = 4096;

    std::array<MaterialId, 2> between{};
    std::array<MaterialId, 2> gives{};
    double chance = 1; ///< each tick
    /// The temperature of the warmer of the two cells has to lie in this range.
    Celsius from = minTemperature;
    Celsius to = maxTemperature;
    double heat = 0; ///< degrees added to both
    Blast blast = 0;

    bool operator==(const Reaction &) const = default;
};

} // namespace silt::cells
