#pragma once

#include "core/mesh/mesh.h"
#include "core/mesh/pose.h"

#include <glm/vec2.hpp>

// These functions build closed meshes, all with their faces pointing outward.

namespace silt::solids {

using Rows = std::vector<std::vector<glm::vec3>>;

/// A tube through convex rings of equally many points, with both ends closed.
Mesh loft(const Rows &rings);
/// A sheet through rows of equally many points, with a second face `thickness` behind it.
Mesh plate(const Rows &rows, float thickness);
/// Revolves an outline of (radius, height) about Y. Its ends have to lie on the axis, or coincide.
Mesh lathe(const std::vector<glm::vec2> &outline, int segments);

Mesh box(glm::vec3 extent);
Mesh ellipsoid(glm::vec3 radii, int segments);
/// The cylinder stands on the origin and extends upward.
Mesh cylinder(float radius, float height, int segments);

Mesh placed(Mesh mesh, const Pose &pose);

} // namespace silt::solids
