#pragma once

#include "core/mesh/mesh.h"

namespace silt {

/// Makes the triangles of a welded mesh agree on which side is out. Of a double-sided surface, only
/// one side is kept. A triangle that faces against its neighbours is flipped, and so is a closed
/// part that is inside out, unless it may be a cavity.
void orientFaces(Mesh &mesh);

} // namespace silt
