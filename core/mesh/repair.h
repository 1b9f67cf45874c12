#pragma once

#include "core/mesh/mesh.h"

namespace silt {

/// Merges points at the same position, numbers them in order of first use, and drops triangles that
/// repeat a corner.
Mesh welded(const Mesh &mesh);

/// Merges all the points in each grid cube of that side into their mean. A closed mesh stays
/// closed.
Mesh coarsened(const Mesh &mesh, double side);

/// Joins the points on the open edges of a welded mesh that only rounding keeps apart.
void closeCracks(Mesh &mesh);

/// Covers each hole of a welded mesh with a fan of triangles, and returns the number of holes.
/// Afterwards any ray leaves the mesh as often as it enters, whatever faults the mesh had.
int closeHoles(Mesh &mesh);

/// Whether a welded mesh is closed, the right way out and not flat.
bool isSolid(const Mesh &mesh);

/// Whether a mesh has only one side to be seen from above, like a landscape without a base.
bool isSheet(const Mesh &mesh);

} // namespace silt
