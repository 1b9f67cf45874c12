#pragma once

#include "core/mesh/mesh.h"

#include <span>

namespace silt {

/// A surface as files have it: in double precision, and with faces of any number of corners.
struct Polygons
{
    std::vector<glm::dvec3> points;
    std::vector<std::uint32_t> corners; ///< positions in `points`, face after face
    std::vector<std::uint32_t> sizes;   ///< the number of corners of each face

    /// Leaves out a point or a line.
    void addFace(std::span<const std::uint32_t> face)
    {
        if (face.size() < 3)
            return;
        corners.insert(corners.end(), face.begin(), face.end());
        sizes.push_back(static_cast<std::uint32_t>(face.size()));
    }

    std::size_t triangleCount() const { return corners.size() - 2 * sizes.size(); }
};

/// With `origin` moved to zero. Faces may be concave, and the two sides of one are cut alike.
Mesh triangulated(const Polygons &polygons, glm::dvec3 origin);

} // namespace silt
