#pragma once

#include "core/mesh/model.h"

#include <QByteArray>
#include <QtEndian>
#include <bit>

// These helpers serve the writers of meshes. Numbers are little-endian.
namespace silt {

inline void appendWord(QByteArray &bytes, std::uint32_t value)
{
    const quint32_le word(value);
    bytes.append(reinterpret_cast<const char *>(&word), sizeof(word));
}

template<int Count>
void appendVector(QByteArray &bytes, glm::vec<Count, float> vector)
{
    for (int axis = 0; axis < Count; ++axis)
        appendWord(bytes, std::bit_cast<std::uint32_t>(vector[axis]));
}

/// Returns channels up to 1.
inline glm::vec3 colourOf(const Vertex &vertex)
{
    const Rgb colour = vertex.shading.colour();
    return glm::vec3(colour.red, colour.green, colour.blue) / 255.F;
}

} // namespace silt
