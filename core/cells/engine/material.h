#pragma once

#include "core/cells/engine/cell.h"

#include <optional>
#include <string>
#include <vector>

namespace silt::cells {

enum class Phase { Fixed, Powder, Liquid, Gas };

/// How shades are laid out where a material is placed.
enum class Texture { Speckle, Grain, Brick };

/// A cell draws its own time from this range of ticks.
struct Duration
{
    int shortest = 1;
    int longest = 1;
};

/// What takes the place of a cell whose time is up. Otherwise it leaves nothing.
struct Remains
{
    MaterialId material = MaterialId::Empty;
    double chance = 1;
};

/// New cells given off into an empty neighbour.
struct Emission
{
    MaterialId material = MaterialId::Empty;
    double chance = 1; ///< each tick
    double speed = 0;  ///< cells a tick; with any, the new cell is thrown
};

/// Cells thrown in all directions at once.
struct Burst
{
    MaterialId material = MaterialId::Empty;
    int count = 1;
    double speed = 1; ///< cells a tick
};

struct Lifetime
{
    Duration ticks;
    Remains leaves;
};

struct Combustion
{
    double flammability = 0; ///< the chance each tick of catching from a hot neighbour
    Duration ticks;
    std::vector<Rgb> colours; ///< from just lit to burnt out
    std::vector<Emission> emits;
    Remains leaves;
    std::optional<Burst> burst;
};

struct Material
{
    static constexpr double airDensity = 1.2;
    static constexpr double flattestRepose = 27;
    static constexpr double steepestRepose = 45;

    std::string id;
    std::string name;
    std::string category;
    std::string description;

    std::vector<Rgb> colours; ///< its shades; with a lifetime, from young to old
    Texture texture = Texture::Speckle;
    double opacity = 1;
    double glow = 0;

    Phase phase = Phase::Fixed;
    double density = 1000; ///< of a liquid or a gas, in kg/m³
    double repose = 34;    ///< a powder's slope, in degrees
    double mobility = 1;   ///< how readily a liquid flows or a gas rises, up to 1

    bool ignites = false;
    bool quenches = false;
    std::optional<Lifetime> lifetime;
    std::optional<Combustion> burns;
    std::vector<Emission> emits;
};

/// Where two materials touch, each may become another.
struct Reaction
{
    std::array<MaterialId, 2> between{};
    std::array<MaterialId, 2> gives{};
    double chance = 1; ///< each tick
};

} // namespace silt::cells
