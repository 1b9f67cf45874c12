#pragma once

#include "core/cells/engine/play/objects.h"

// These prepare the objects of an import for joining those of a scene.
namespace silt::cells {

/// Renames what a link or a reference leads to if the scene has its name, or those of both would
/// break.
void keepNamesApart(const ObjectLayer &scene, ObjectLayer &added);

/// Gives the scene the types, fields and choices that it lacks, and the added objects the scene's
/// types. A value that does not suit the scene's field becomes a property. Throws `Error`.
void mergeTypes(ObjectLayer &scene, ObjectLayer &added);

} // namespace silt::cells
