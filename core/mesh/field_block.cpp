#include "core/mesh/field_block.h"

#include <algorithm>

namespace silt {

void FieldBlock::clear()
{
    values.fill(0);
    shadings.fill({});
}

void FieldBlock::add(const Blob &blob, glm::ivec3 origin)
{
    const glm::ivec3 first = glm::max(glm::ivec3(glm::ceil(blob.place - blob.range)), origin - 1);
    const glm::ivec3 last =
        glm::min(glm::ivec3(glm::floor(blob.place + blob.range)), origin + cells + 1);
    const auto shareOf = [place = blob.place, perSquare = 1 / (blob.range * blob.range)](int point,
                                                                                         int axis) {
        const float offset = static_cast<float>(point) - place[axis];
        return offset * offset * perSquare;
    };
    const float weight = blob.weight;
    const FieldShading shading = blob.shading;
    for (int z = first.z; z <= last.z; ++z) {
        for (int y = first.y; y <= last.y; ++y) {
            const float ofRow = 1 - shareOf(z, 2) - shareOf(y, 1);
            for (int x = first.x; x <= last.x && ofRow > 0; ++x) {
                const float rest = std::max(ofRow - shareOf(x, 0), 0.F);
                const float added = rest * rest * rest * weight;
                const int index = indexOf(glm::ivec3(x, y, z) - origin);
                values[index] += added;
                shadings[index].colour += shading.colour * added;
                shadings[index].shares += shading.shares * added;
            }
        }
    }
}

} // namespace silt
