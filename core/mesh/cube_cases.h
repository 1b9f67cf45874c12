#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace silt {

/// Corner N of a cube has bit 0 of N for X, bit 1 for Y and bit 2 for Z.
struct CubeEdge
{
    std::uint8_t corner = 0; ///< its lower end
    std::uint8_t axis = 0;

    bool operator==(const CubeEdge &) const = default;
};

/// Marching cubes: for each set of corners that are inside, the edges that the triangles stand on,
/// three by three.
const std::array<std::vector<CubeEdge>, 256> &cubeCases();

} // namespace silt
