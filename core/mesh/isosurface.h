#pragma once

#include "core/base/workers.h"
#include "core/mesh/model.h"

#include <span>

namespace silt {

/// A point of a field. All but its value are sums weighted by what makes up the value.
struct FieldSample
{
    float value = 0;
    glm::vec3 colour{}; ///< up to 255, as are the next two
    float gloss = 0;
    float sparkle = 0;
    std::array<float, 2> padding{}; ///< so that adding two takes whole vectors
};

/// The points of a cube of cells, and one more all round for the normals.
struct FieldBlock
{
    static constexpr int cells = 16;
    static constexpr int side = cells + 3;

    /// From the cube's first point.
    static constexpr int indexOf(glm::ivec3 point)
    {
        return ((point.z + 1) * side + point.y + 1) * side + point.x + 1;
    }

    /// Adds `middle` × (1 − r²/range²)³ around a place. `origin` is the cube's first point.
    void addBall(glm::ivec3 origin, glm::vec3 place, float range, const FieldSample &middle);

    std::array<FieldSample, std::size_t{side} * side * side> samples;
};

/// The surface around the points whose value is above `level`, in cells. It is closed, and its
/// triangles share their vertices.
///
/// `blocks` has to name every block with any such point, in units of `FieldBlock::cells`.
/// `fill(N, block)` adds the field to the Nth, and has to give a point the same bits in every
/// block.
Model isosurfaceOf(std::span<const glm::ivec3> blocks, float level,
                   const std::function<void(int, FieldBlock &)> &fill, const Workers &workers);

} // namespace silt
