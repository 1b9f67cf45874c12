#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace silt {

/// An edge of a cube. Bits 0, 1 and 2 of a corner's number are its X, Y and Z.
struct CubeEdge
{
    std::uint8_t corner = 0; ///< its lower end
    std::uint8_t axis = 0;

    bool operator==(const CubeEdge &) const = default;
};

/// Returns the marching cubes table. For each set of inside corners, it lists the edges on which
/// the vertices lie, three for each triangle.
const std::array<std::vector<CubeEdge>, 256> &cubeCases();

} // namespace silt
