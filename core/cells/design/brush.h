#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace silt::cells {

struct Brush
{
    enum class Shape { Round, Square };

    static constexpr int maxSize = 256;

    Shape shape = Shape::Round;
    int size = 9; ///< the width, in cells

    /// Returns the cells under the brush, one span per row, from the top. With an even size,
    /// `centre` is the upper left of the four in the middle.
    std::vector<Span> dab(Point centre) const;

    /// Returns the cells that the brush covers on a straight line between two places, both
    /// included.
    std::vector<Span> sweep(Point from, Point to) const;
};

} // namespace silt::cells
