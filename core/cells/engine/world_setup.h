#pragma once

#include "core/cells/engine/material_table.h"

#include <memory>

namespace silt::cells {

enum class Edges { Solid, Open };

constexpr int longestSide = 16384;
constexpr Size largestSquare{8192, 8192};

inline bool isAllowed(Size size)
{
    return size.width >= 1 && size.height >= 1 && size.width <= longestSide
           && size.height <= longestSide && size.area() <= largestSquare.area();
}

/// What stays the same throughout a run.
struct WorldSetup
{
    Size size;
    Edges edges = Edges::Solid;
    std::shared_ptr<const MaterialTable> materials;
};

} // namespace silt::cells
