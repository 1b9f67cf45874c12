#pragma once

#include "core/cells/formats/levels/tiled/properties.h"
#include "core/scene/import_report.h"

namespace silt::cells {

/// Returns the settings of a design, as the properties of a map.
std::vector<TypedProperty> mapPropertiesOf(const Design &design);
/// Returns only those that a new scene does not have.
std::vector<TypedProperty> unusualMapPropertiesOf(const Design &design);

Warnings lossesBesideLayers(const Design &design);

} // namespace silt::cells
