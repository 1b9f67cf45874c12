#pragma once

#include "core/base/geometry.h"
#include "core/cells/engine/state/cell.h"

#include <cmath>
#include <optional>
#include <vector>

// These structs say how the cells of a material change, and what they give off.

namespace silt::cells {

using Celsius = double;
constexpr Celsius minTemperature = -273;
constexpr Celsius maxTemperature = 3500;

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
    std::optional<Direction> toward; ///< the only side that gives them off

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
    MaterialId releases = MaterialId::Empty; ///< a second cell, such as the steam of drying

    bool operator==(const StateChange &) const = default;
};

/// A liquid that is another one with something dissolved in it. A cell's shade is its strength.
struct Solution
{
    /// A saturated cell holds this many units of solute, and the weakest holds one.
    static constexpr int maxUnits = marks::shadeCount;

    MaterialId solvent = MaterialId::Empty;
    MaterialId solute = MaterialId::Empty;
    double saturation = 0.25; ///< the cells of solute that one of solvent can take up
    double chance = 0.3;      ///< each tick, that a cell of solvent takes up what touches it

    int unitsPerSolute() const { return static_cast<int>(std::lround(maxUnits / saturation)); }

    bool operator==(const Solution &) const = default;
};

/// A fuel that burns only through a burning solid that stands in it.
struct Wicking
{
    double chance = 0.01; ///< each tick, that a burning cell uses up a cell of it
    std::vector<Emission> emits;

    bool operator==(const Wicking &) const = default;
};

struct Decay
{
    int halfLife = 3600; ///< in ticks
    MaterialId into = MaterialId::Empty;
    double heat = 0; ///< degrees
    std::optional<Burst> burst;

    bool operator==(const Decay &) const = default;
};

/// How a fixed solid gives way to a blast.
struct Fracture
{
    Blast strength = 10;
    MaterialId into = MaterialId::Empty;

    bool operator==(const Fracture &) const = default;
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

} // namespace silt::cells
