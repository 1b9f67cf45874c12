#pragma once

#include "core/cells/design/cell_simulation.h"
#include "editor/document/document.h"
#include "editor/view/flat_camera.h"

class QPainter;

// These draw what the canvas shows of a design besides its cells. The painter's units are real
// pixels.

namespace silt::cells {

/// Says which objects have their marks drawn.
struct ShownObjects
{
    std::optional<std::size_t> chosen;
    bool includesOthers = true;
};

void drawReferences(const Design &design, const FlatCamera &camera, QPainter &painter);
void dimOtherLayers(const Draft &draft, const CellSnapshot &world, const FlatCamera &camera,
                    QPainter &painter);
/// Draws joints where they are in `world`.
void drawObjects(const ObjectLayer &layer, ShownObjects shown, const CellSnapshot &world,
                 const FlatCamera &camera, QPainter &painter);

} // namespace silt::cells
