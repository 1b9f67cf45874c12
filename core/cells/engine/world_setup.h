#pragma once

#include "core/base/random.h"
#include "core/cells/engine/materials/material_table.h"
#include "core/cells/engine/play/level.h"
#include "core/cells/engine/play/objects.h"

namespace silt::cells {

enum class Edges { Solid, Open };
enum class GravityDirection { Down, Left, Right, Up, None };

constexpr int maxSide = 16384;

/// Returns the nearest place that a scene or a take can hold, which may lie outside the world.
inline Point nearestStorable(Point place)
{
    return {std::clamp(place.x, -maxSide, maxSide), std::clamp(place.y, -maxSide, maxSide)};
}
constexpr Size maxSquare{8192, 8192};

inline bool isAllowed(Size size)
{
    return size.width >= 1 && size.height >= 1 && size.width <= maxSide && size.height <= maxSide
           && size.area() <= maxSquare.area();
}

/// The conditions in a world, which may change while it runs.
struct Settings
{
    static constexpr double minGravity = 0.05;
    static constexpr double maxGravity = 4;
    static constexpr double maxWind = 2;

    Edges edges = Edges::Solid;
    double gravity = 1;
    Celsius ambient = 20;
    double wind = 0; ///< cells per tick, to the right
    ObjectLayer objects;
    LevelSettings level;
    GravityDirection gravityDirection = GravityDirection::Down;
    bool airInsulates = false; ///< whether heat passes only between cells that touch
    bool solidsStay = false;   ///< whether a piece that is cut off stays where it is

    /// The passes that give liquids momentum and heaps their slopes work only if this holds.
    bool fallsDown() const { return gravityDirection == GravityDirection::Down; }
    /// Returns one step along gravity, which is no step if that is off.
    Point down() const
    {
        constexpr std::array<Point, 5> steps{{{0, 1}, {-1, 0}, {1, 0}, {0, -1}, {}}};
        return steps[static_cast<std::size_t>(gravityDirection)];
    }
    Warmth warmthOf(Celsius temperature) const;
    Celsius temperatureOf(Warmth warmth) const;
    /// Clamps a warmth to the range that a cell can have.
    Warmth limited(Warmth warmth) const;

    bool operator==(const Settings &) const = default;
};

class CellTile;

struct WorldSetup
{
    Size size;
    MaterialsPointer materials;
    Settings settings;

    Celsius startingTemperature(MaterialId id) const
    {
        return (*materials)[id].temperature.value_or(settings.ambient);
    }

    /// Makes a new cell, with its shade, heading, temperature and time to live.
    Cell makeCell(MaterialId id, Point place, Random random) const;
    /// Does what `makeCell()` does for a whole span, but much faster. The span has to lie within
    /// `tile`, and still be empty there.
    void makeCells(MaterialId id, Span span, Random random, CellTile &tile) const;
};

} // namespace silt::cells
