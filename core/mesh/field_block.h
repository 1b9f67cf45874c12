#pragma once

#include <array>
#include <glm/glm.hpp>

namespace silt {

/// How a field looks at a point: sums weighted by what makes up its value there.
struct FieldFinish
{
    glm::vec3 colour{}; ///< up to 255, as are the next two
    float gloss = 0;
    float sparkle = 0;
};

/// What a particle adds to a field, in cells: `weight` × (1 − r²/range²)³.
struct Blob
{
    glm::vec3 place{};
    float range = 0;
    float weight = 1;
    FieldFinish finish;
};

/// The points of a cube of cells, and one more all round for the normals.
struct FieldBlock
{
    static constexpr int cells = 16;
    static constexpr int side = cells + 3;
    static constexpr std::size_t points = std::size_t{side} * side * side;

    /// From the cube's first point.
    static constexpr int indexOf(glm::ivec3 point)
    {
        return ((point.z + 1) * side + point.y + 1) * side + point.x + 1;
    }

    void clear();
    /// `origin` is the cube's first point.
    void add(const Blob &blob, glm::ivec3 origin);

    // Apart, because finding the surface reads all of the one and little of the other.
    std::array<float, points> values{};
    std::array<FieldFinish, points> finishes{};
};

} // namespace silt
