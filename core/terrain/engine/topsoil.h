#pragma once

#include "core/terrain/engine/material.h"

#include <functional>

namespace silt::terrain {

/// The ground as weather meets it, from straight above.
struct Topsoil
{
    const MaterialTable &materials;
    /// The result is valid until the next call of either function.
    std::function<Column(Point)> read;
    /// Lays matter on top of a column. A negative amount thins the top span, which has to be of
    /// that material and at least so thick.
    std::function<void(Point, MaterialId, Height)> shift;

    /// An object counts too. An empty column gives an empty span of air.
    HeightSpan topAt(Point place) const
    {
        const Column column = read(place);
        return column.empty() ? HeightSpan{0, 0, MaterialId::Air} : column.back();
    }
};

/// How strong weather is at each column, from 0 to 1.
using Exposure = std::function<double(Point)>;

} // namespace silt::terrain
