#pragma once

#include "core/terrain/engine/object.h"

#include "core/base/object_layer.h"
#include <cmath>

namespace silt::terrain {

constexpr int longestSide = 4096;
constexpr double narrowestCell = 0.0005;
constexpr double widestCell = 1000;
constexpr int mostObjects = 256;

using ObjectLayer = ObjectLayerOf<SceneObject>;

/// All that a world is made with, but for its matter. X runs along its rows of columns, Z from row
/// to row, and Y up.
struct WorldSetup
{
    Size size;
    double cell = 0.01; ///< a column's width, in metres
    MaterialsPointer materials;
    ObjectLayer objects;

    double metresOf(Height height) const { return height * cell / columnWidth; }
    Height heightOf(double metres) const
    {
        return static_cast<Height>(
            std::clamp<double>(std::round(metres / cell * columnWidth), 0, highest));
    }
    double cubicMetresOf(Volume volume) const
    {
        return static_cast<double>(volume) * cell * cell * cell / columnWidth;
    }
};

} // namespace silt::terrain
