#pragma once

#include "core/mesh/mesh.h"

namespace silt {

/// Makes the triangles of a welded mesh agree on which side is out. Of a surface that is there
/// twice, to be seen from both sides, one stays. A triangle that faces against its neighbours is
/// turned, and so is a closed part that is inside out, unless it may be a cavity.
void orientFaces(Mesh &mesh);

} // namespace silt
