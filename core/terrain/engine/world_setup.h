#pragma once

#include "core/base/object_layer.h"
#include "core/terrain/engine/object.h"

#include <cmath>

namespace silt::terrain {

constexpr int maxSide = 4096;
constexpr double minCellWidth = 0.0005;
constexpr double maxCellWidth = 1000;
constexpr int maxObjects = 256;

using ObjectLayer = ObjectLayerOf<SceneObject>;

struct Weather
{
    // Both strengths go up to 1.
    double rain = 0;
    double wind = 0;
    double direction = 0; ///< that the wind blows toward, in degrees, as an object's yaw
    Tick until = lastTick;

    bool operator==(const Weather &) const = default;
};

/// Everything that defines a world apart from its matter. X runs along a row of columns, Z from row
/// to row, and Y up.
struct WorldSetup
{
    Size size;
    double cell = 0.01; ///< a column's width, in metres
    MaterialsPointer materials;
    ObjectLayer objects;
    Weather weather;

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
