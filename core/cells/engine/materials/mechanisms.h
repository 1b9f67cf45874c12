#pragma once

#include "core/cells/engine/materials/changes.h"

// These structs say how a material acts beyond the cells that it touches.

namespace silt::cells {

/// Light, or a fast particle. It is a flyer that has no weight, and can enter matter.
struct Radiation
{
    double speed = 4; ///< cells per tick
    bool isLight = false;
    double range = 20; ///< the cells of water that a particle gets through on average
    double heat = 0;   ///< the degrees that it adds to the cell that absorbs it

    bool operator==(const Radiation &) const = default;
};

/// What a material does to rays.
struct Optics
{
    static constexpr double maxRefraction = 3;

    std::optional<double> refraction; ///< without an index, light cannot enter
    double dispersion = 0; ///< how much higher the index is for a ray's last shade than its first
    double reflectance = 0;
    bool filters = false;
    double scattering = 0; ///< the chance that a cell turns a particle in a random direction

    bool operator==(const Optics &) const = default;
};

struct Attraction
{
    static constexpr int maxReach = 512;

    /// At 1, a hundred cells pull as hard as the usual gravity from a hundred cells away.
    double strength = 1;
    int reach = 100;
    std::optional<MaterialId> only;

    bool operator==(const Attraction &) const = default;
};

/// An entrance that passes what touches it on to an exit.
struct Conveyance
{
    MaterialId exit = MaterialId::Empty;
    /// The pipe that has to join the two. Without one, they are joined by having the same tint.
    std::optional<MaterialId> through;
    double chance = 1; ///< each tick

    bool operator==(const Conveyance &) const = default;
};

struct Piston
{
    static constexpr int maxStroke = 256;

    Direction toward = Direction::Right;
    MaterialId arm = MaterialId::Empty;
    int stroke = 16; ///< cells

    bool operator==(const Piston &) const = default;
};

struct Fan
{
    static constexpr double fastest = 3;

    Direction toward = Direction::Right;
    double speed = 1; ///< cells per tick

    bool operator==(const Fan &) const = default;
};

/// A spark beside a cell makes it write a line of cells away from that spark.
struct Projection
{
    static constexpr int maxLength = 1024;

    /// Without a material, it repeats the cells that lie in front of it, further on.
    std::optional<MaterialId> material;
    /// Without a length, a line runs on until it is stopped, and a copy ends at the first gap.
    std::optional<int> length;
    int gap = 0;         ///< the cells that are left out before the line
    bool sparks = false; ///< whether the line sparks the conductor that stops it
    std::optional<MaterialId> overwrittenBy; ///< with this material's sparks, nothing stops it

    bool operator==(const Projection &) const = default;
};

} // namespace silt::cells
