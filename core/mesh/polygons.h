#pragma once

#include "core/mesh/mesh.h"

#include <span>

namespace silt {

/// A surface as files have it: in double precision, and with faces of any number of corners.
struct Polygons
{
    std::vector<glm::dvec3> points;
    std::vector<std::uint32_t> corners; ///< indices into `points`, face after face
    std::vector<std::uint32_t> sizes;   ///< the number of corners of each face

    /// Ignores a face with fewer than three corners.
    void addFace(std::span<const std::uint32_t> face)
    {
        if (face.size() < 3)
            return;
        corners.insert(corners.end(), face.begin(), face.end());
        sizes.push_back(static_cast<std::uint32_t>(face.size()));
    }

    std::size_t triangleCount() const { return corners.size() - 2 * sizes.size(); }
};

/// Triangulates the faces, and moves `origin` to zero. Faces may be concave. Both sides of a
/// double-sided face are cut in the same way.
Mesh triangulated(const Polygons &polygons, glm::dvec3 origin);

} // namespace silt
