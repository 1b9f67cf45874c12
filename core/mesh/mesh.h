#pragma once

#include <array>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <limits>
#include <vector>

namespace silt {

/// Corners run anticlockwise, seen from outside.
using Triangle = std::array<std::uint32_t, 3>;

/// An axis-aligned box. It starts out empty.
struct Bounds
{
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    void include(glm::vec3 point)
    {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }

    glm::vec3 centre() const { return (low + high) / 2.F; }
    glm::vec3 extent() const { return high - low; }
    std::array<glm::vec3, 8> corners() const;
};

/// A triangle mesh, with Y up.
struct Mesh
{
    std::vector<glm::vec3> points;
    std::vector<Triangle> triangles;

    void append(const Mesh &other);
    void turnInsideOut();

    Bounds bounds() const;
    /// The volume is negative if the mesh is inside out, and meaningful only if the mesh is closed.
    double volume() const;

    bool operator==(const Mesh &) const = default;
};

} // namespace silt
