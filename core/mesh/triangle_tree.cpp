#include "core/mesh/triangle_tree.h"

#include <algorithm>
#include <numeric>

namespace silt {
namespace {

constexpr std::size_t leafSize = 4;

float squareOf(glm::vec3 vector)
{
    return glm::dot(vector, vector);
}

glm::vec3 nearestOnTriangle(glm::vec3 point, const std::array<glm::vec3, 3> &corners)
{
    const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    bool isOver = squareOf(normal) > 0;
    glm::vec3 nearest = corners[0];
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const glm::vec3 edge = corners[(index + 1) % 3] - corners[index];
        const glm::vec3 offset = point - corners[index];
        isOver = isOver && glm::dot(glm::cross(edge, offset), normal) >= 0;
        const float along = glm::dot(offset, edge) / std::max(squareOf(edge), 1e-30F);
        if (const glm::vec3 onEdge = corners[index] + edge * std::clamp(along, 0.F, 1.F);
            squareOf(onEdge - point) < squareOf(nearest - point))
            nearest = onEdge;
    }
    return isOver ? point - normal * (glm::dot(point - corners[0], normal) / squareOf(normal))
                  : nearest;
}

/// Triangles count as a little larger than they are, so that no line slips between two.
std::optional<TriangleTree::Crossing> crossingOf(glm::dvec3 from, glm::dvec3 line,
                                                 const std::array<glm::vec3, 3> &corners)
{
    constexpr double margin = 1e-6;
    const glm::dvec3 origin = corners[0];
    const glm::dvec3 u = glm::dvec3(corners[1]) - origin;
    const glm::dvec3 v = glm::dvec3(corners[2]) - origin;
    const glm::dvec3 normal = glm::cross(u, v);
    const double approach = -glm::dot(line, normal);
    if (approach == 0)
        return std::nullopt;
    const glm::dvec3 across = glm::cross(from - origin, line) / approach;
    const double share = glm::dot(from - origin, normal) / approach;
    const double alongU = glm::dot(v, across);
    const double alongV = -glm::dot(u, across);
    if (share < 0 || share > 1 || std::min({alongU, alongV, 1 - alongU - alongV}) < -margin)
        return std::nullopt;
    return TriangleTree::Crossing{static_cast<float>(share), glm::normalize(normal)};
}

} // namespace

TriangleTree::TriangleTree(Mesh mesh)
    : m_mesh(std::move(mesh))
    , m_order(m_mesh.triangles.size())
{
    std::iota(m_order.begin(), m_order.end(), 0);
    if (!m_order.empty())
        grow(m_order);
}

std::array<glm::vec3, 3> TriangleTree::cornersOf(std::uint32_t triangle) const
{
    const auto &[a, b, c] = m_mesh.triangles[triangle];
    return {m_mesh.points[a], m_mesh.points[b], m_mesh.points[c]};
}

// NOLINTNEXTLINE(misc-no-recursion): each level halves the triangles
void TriangleTree::grow(std::span<std::uint32_t> triangles)
{
    Node node{.first = static_cast<std::uint32_t>(triangles.data() - m_order.data())};
    for (const std::uint32_t triangle : triangles) {
        for (const glm::vec3 &corner : cornersOf(triangle))
            node.bounds.include(corner);
    }
    const std::size_t index = m_nodes.size();
    m_nodes.push_back(node);
    if (triangles.size() <= leafSize) {
        m_nodes[index].count = static_cast<std::uint32_t>(triangles.size());
    } else {
        const glm::vec3 extent = node.bounds.extent();
        const int axis =
            extent.x >= std::max(extent.y, extent.z) ? 0 : (extent.y >= extent.z ? 1 : 2);
        // The order is total, so that every standard library builds the same tree.
        std::ranges::sort(triangles, {}, [&](std::uint32_t triangle) {
            const auto [a, b, c] = cornersOf(triangle);
            return std::pair(a[axis] + b[axis] + c[axis], triangle);
        });
        grow(triangles.first(triangles.size() / 2));
        grow(triangles.subspan(triangles.size() / 2));
    }
    m_nodes[index].end = static_cast<std::uint32_t>(m_nodes.size());
}

void TriangleTree::forEachIn(const auto &mayHold, const auto &visit) const
{
    for (std::size_t index = 0; index < m_nodes.size();) {
        const Node &node = m_nodes[index];
        if (!mayHold(node.bounds)) {
            index = node.end;
            continue;
        }
        for (const std::uint32_t triangle : std::span(m_order).subspan(node.first, node.count))
            visit(cornersOf(triangle));
        ++index;
    }
}

std::optional<glm::vec3> TriangleTree::nearestTo(glm::vec3 point, float reach) const
{
    std::optional<glm::vec3> nearest;
    float square = reach * reach;
    forEachIn(
        [&](const Bounds &box) {
            return squareOf(point - glm::clamp(point, box.low, box.high)) < square;
        },
        [&](const std::array<glm::vec3, 3> &corners) {
            if (const glm::vec3 found = nearestOnTriangle(point, corners);
                squareOf(found - point) < square) {
                nearest = found;
                square = squareOf(found - point);
            }
        });
    return nearest;
}

std::optional<TriangleTree::Crossing> TriangleTree::firstCrossing(glm::vec3 from,
                                                                  glm::vec3 to) const
{
    const glm::vec3 low = glm::min(from, to);
    const glm::vec3 high = glm::max(from, to);
    std::optional<Crossing> first;
    forEachIn(
        [&](const Bounds &box) {
            return glm::all(glm::lessThanEqual(glm::max(low, box.low), glm::min(high, box.high)));
        },
        [&](const std::array<glm::vec3, 3> &corners) {
            const std::optional<Crossing> found =
                crossingOf(from, glm::dvec3(to) - glm::dvec3(from), corners);
            if (found && (!first || found->share < first->share))
                first = found;
        });
    return first;
}

} // namespace silt
