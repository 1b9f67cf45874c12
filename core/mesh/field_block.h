#pragma once

#include <array>
#include <glm/glm.hpp>

namespace silt {

/// The shading of a field at a point, as a sum weighted by each blob's contribution to the value.
struct FieldShading
{
    glm::vec3 colour{}; ///< up to 255, as are the shares
    glm::vec4 shares{}; ///< these become the `patterns` of the surface's vertices
};

/// What a particle adds to a field, in cells: `weight` × (1 − r²/range²)³.
struct Blob
{
    glm::vec3 place{};
    float range = 0;
    float weight = 1;
    FieldShading shading;
};

/// A field's values at the points of a cube of cells, with a margin of one point for the normals.
struct FieldBlock
{
    static constexpr int cells = 16;
    static constexpr int side = cells + 3;
    static constexpr std::size_t points = std::size_t{side} * side * side;

    /// `point` is relative to the cube's first point.
    static constexpr int indexOf(glm::ivec3 point)
    {
        return ((point.z + 1) * side + point.y + 1) * side + point.x + 1;
    }

    void clear();
    /// `origin` is the cube's first point.
    void add(const Blob &blob, glm::ivec3 origin);

    // The arrays are separate because finding the surface reads all the values but few shadings.
    std::array<float, points> values{};
    std::array<FieldShading, points> shadings{};
};

} // namespace silt
