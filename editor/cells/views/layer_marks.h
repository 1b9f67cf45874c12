#pragma once

#include "core/cells/engine/objects.h"
#include "editor/document/document.h"
#include "editor/view/flat_camera.h"

class QPainter;

// What the canvas shows of a design beyond its cells. The painter's units are real pixels.

namespace silt::cells {

void drawReferences(const Design &design, const FlatCamera &camera, QPainter &painter);
void dimOtherLayers(const Draft &draft, const FlatCamera &camera, QPainter &painter);
void drawObjects(const ObjectLayer &layer, std::optional<std::size_t> chosen,
                 const FlatCamera &camera, QPainter &painter);

} // namespace silt::cells
