#pragma once

#include "core/cells/design/cell_simulation.h"
#include "editor/document/document.h"
#include "editor/view/flat_camera.h"

class QPainter;

// These draw what the canvas shows of a design besides its cells. The painter's units are real
// pixels.

namespace silt::cells {

void drawReferences(const Design &design, const FlatCamera &camera, QPainter &painter);
void dimOtherLayers(const Draft &draft, const CellSnapshot &world, const FlatCamera &camera,
                    QPainter &painter);

} // namespace silt::cells
