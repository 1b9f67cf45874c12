#pragma once

#include "core/cells/design/cell_simulation.h"
#include "core/cells/formats/colour_key.h"
#include "core/scene/kind.h"

namespace silt::cells {

struct KeyedPicture
{
    QImage picture;
    ColourKey key; ///< the given key, plus a colour for each material that it lacked
    Warnings warnings;
};

/// How to export a cell that no layer has painted, not even with air.
enum class Unpainted { Empty, Transparent };

/// Draws one pixel per cell in the colours of a key, so that the picture imports back as the same
/// materials. Empty cells are transparent unless the key has a colour for them.
KeyedPicture keyedPictureOf(const CellSnapshot &world, const ColourKey &given,
                            std::span<const ShownLayer> layers = {},
                            Unpainted unpainted = Unpainted::Empty);

} // namespace silt::cells
