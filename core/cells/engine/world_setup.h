#pragma once

#include "core/base/random.h"
#include "core/cells/engine/material_table.h"
#include "core/cells/engine/objects.h"

namespace silt::cells {

enum class Edges { Solid, Open };

constexpr int longestSide = 16384;
constexpr Size largestSquare{8192, 8192};

inline bool isAllowed(Size size)
{
    return size.width >= 1 && size.height >= 1 && size.width <= longestSide
           && size.height <= longestSide && size.area() <= largestSquare.area();
}

/// The conditions in a world, which may change while it runs.
struct Settings
{
    static constexpr double weakestGravity = 0.05;
    static constexpr double strongestGravity = 4;
    static constexpr double strongestWind = 2;

    Edges edges = Edges::Solid;
    double gravity = 1;
    Celsius ambient = 20;
    double wind = 0; ///< cells a tick, to the right
    ObjectLayer objects;

    Warmth warmthOf(Celsius temperature) const;
    Celsius temperatureOf(Warmth warmth) const;
    /// The nearest warmth that a cell can have.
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

    /// A new cell, with its shade, heading, temperature and time to live.
    Cell makeCell(MaterialId id, Point place, Dice dice) const;
    /// The same for a span that lies within a tile, and is still empty there. Much faster.
    void makeCells(MaterialId id, Span span, Dice dice, CellTile &tile) const;
};

} // namespace silt::cells
