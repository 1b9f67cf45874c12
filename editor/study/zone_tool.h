#pragma once

#include "editor/document/document.h"
#include "editor/view/tool.h"

namespace silt {

/// Drags out the region or the line of a probe, and hands it over at the end of the drag.
std::unique_ptr<Tool> createZoneTool(Document &document, const Camera &camera, Probe probe,
                                     QColor colour, std::function<void(const Probe &)> finish);

/// Returns the probe with its zone made a region or a line, as its quantity needs. A line lies
/// across `axis`, or else across the zone's shortest side.
Probe shaped(Probe probe, const Space &space, std::optional<Axis> axis = {});

} // namespace silt
