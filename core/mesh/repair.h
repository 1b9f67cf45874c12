#pragma once

#include "core/mesh/mesh.h"

namespace silt {

/// With one point for each place, in the order of first use, and no triangle that repeats a corner.
Mesh welded(const Mesh &mesh);

/// With one point for all those in a cube of that side, at their mean. A closed mesh stays so.
Mesh coarsened(const Mesh &mesh, double side);

/// Joins the points on the open edges of a welded mesh that only rounding keeps apart.
void closeCracks(Mesh &mesh);

/// Covers each hole of a welded mesh with a fan of triangles, and returns how many there were.
/// Afterwards a ray leaves the mesh as often as it enters, whatever was wrong with it.
int closeHoles(Mesh &mesh);

/// Whether a welded mesh is closed, the right way out and not flat.
bool isSolid(const Mesh &mesh);

/// Whether a mesh has only one side to be seen from above, like a landscape without a base.
bool isSheet(const Mesh &mesh);

} // namespace silt
