#pragma once

#include "core/cells/engine/play/user_type.h"
#include "core/cells/formats/levels/ldtk/project.h"
#include "core/cells/formats/levels/tiled/map_frame.h"

namespace silt::cells::ldtk {

/// Returns the project's definitions of entities as user types, without those that make Silt's own
/// objects. Throws `Error`.
std::vector<UserType> entityTypesOf(const Project &project, const MapFrame &frame);

} // namespace silt::cells::ldtk
