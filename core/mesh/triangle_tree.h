#pragma once

#include "core/mesh/mesh.h"

#include <optional>
#include <span>

namespace silt {

/// A hierarchy of boxes over a mesh's triangles, which finds the few near a point or a line.
class TriangleTree
{
public:
    struct Crossing
    {
        float share = 0;    ///< of the way along the line
        glm::vec3 normal{}; ///< of length 1, on the triangle's outer side
    };

    explicit TriangleTree(Mesh mesh);

    const Mesh &mesh() const { return m_mesh; }
    Bounds bounds() const { return m_nodes.empty() ? Bounds() : m_nodes.front().bounds; }
    /// Returns the nearest point of the surface, if that is within `reach`.
    std::optional<glm::vec3> nearestTo(glm::vec3 point, float reach) const;
    /// Returns where a straight line first meets the surface, from either side.
    std::optional<Crossing> firstCrossing(glm::vec3 from, glm::vec3 to) const;

private:
    /// A node's first child follows it in `m_nodes`.
    struct Node
    {
        Bounds bounds;
        std::uint32_t first = 0; ///< index into `m_order`
        std::uint32_t count = 0; ///< 0 unless it is a leaf
        std::uint32_t end = 0;   ///< the index after its last descendant
    };

    std::array<glm::vec3, 3> cornersOf(std::uint32_t triangle) const;
    void grow(std::span<std::uint32_t> triangles);
    void forEachIn(const auto &mayHold, const auto &visit) const;

    Mesh m_mesh;
    std::vector<std::uint32_t> m_order;
    std::vector<Node> m_nodes;
};

} // namespace silt
