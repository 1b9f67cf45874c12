#pragma once

#include "core/cells/design/clip.h"

class QImage;

// On a backdrop a tinted cell shows only its tint, so its material is no more than a carrier.

namespace silt::cells {

/// Returns the cells of a backdrop that look like the one at `place`.
Region regionLike(const CellLayer &backdrop, Point place);

/// Moves the tinted cells of a material to another, so that a picture outlasts that material.
std::shared_ptr<const CellLayer> withTintsMoved(const CellLayer &layer, MaterialId from,
                                                MaterialId to);

/// Turns a picture into cells that keep its colours and its opacity. Throws `Error`.
Clip backdropClipOf(const QImage &picture, const MaterialsPointer &materials);

} // namespace silt::cells
