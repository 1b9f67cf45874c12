#pragma once

#include "core/terrain/engine/object.h"

#include <QString>

namespace silt::terrain {

/// A shape that every scene has. Saved scenes refer to it by name, so its mesh never changes.
struct StockShape
{
    ShapePointer shape;
    QString title; ///< in the user's language
    Rgb colour;
    bool walksOrRolls = false;
};

const std::vector<StockShape> &stockShapes();
/// Returns null if no stock shape has that name.
const StockShape *findStockShape(std::string_view name);

} // namespace silt::terrain
