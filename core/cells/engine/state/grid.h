#pragma once

#include "core/cells/engine/materials/material_lookup.h"

#include <bit>
#include <hwy/aligned_allocator.h>

namespace silt::cells {

/// The live cells, one array of bytes for each plane. Around them lies a margin that has the weight
/// of a fixed solid, so a pass may read a little beyond the world and run over whole tiles.
class Grid
{
public:
    /// How many cells beyond each edge can be read.
    static constexpr int reach = 2;

    Grid(Size size, const MaterialLookup &lookup);

    Size size() const { return m_size; }
    std::ptrdiff_t stride() const { return m_stride; }
    std::ptrdiff_t offsetOf(Point place) const { return place.y * m_stride + place.x; }

    /// Returns the address of cell (0, 0). It is null for the tint planes until `addTint()` is
    /// called.
    std::uint8_t *plane(Plane plane) const { return m_origins[static_cast<int>(plane)]; }
    std::uint8_t *row(Plane which, int y) const { return plane(which) + y * m_stride; }

    /// Returns the origins of all the planes in use, which are those that a move has to carry.
    std::span<std::uint8_t *const> planes() const { return m_present; }

    bool hasTint() const { return plane(Plane::Red) != nullptr; }
    void addTint();

    /// Until something is warmer or colder than the air, moves need not carry the warmth planes.
    bool hasWarmth() const { return m_hasWarmth; }
    void addWarmth();

    std::uint8_t byteAt(Plane which, Point place) const { return plane(which)[offsetOf(place)]; }
    std::uint8_t weightAt(Point place) const { return byteAt(Plane::Weight, place); }
    MaterialId materialAt(Point place) const { return MaterialId{byteAt(Plane::Material, place)}; }
    bool isBurning(Point place) const
    {
        return (byteAt(Plane::Marks, place) & marks::burning) != 0;
    }

    bool isAtRest(Point place) const { return (byteAt(Plane::Motion, place) & motion::speed) == 0; }
    Warmth warmthAt(Point place) const
    {
        return joinWarmth(byteAt(Plane::WarmthLow, place), byteAt(Plane::WarmthHigh, place));
    }

    /// Returns false in the margin, although the material there is empty too.
    bool isVacant(Point place) const { return weightAt(place) == weight::air; }
    bool isAiry(Point place) const { return weightAt(place) < weight::lightestLiquid; }

    bool isLiquid(Point place) const { return !isAiry(place) && !isSolid(place); }
    bool isPowder(Point place) const { return isSolid(place) && weightAt(place) != weight::fixed; }
    bool isSolid(Point place) const { return weightAt(place) >= weight::powder; }

    Cell at(Point place) const;
    void set(Point place, const Cell &cell);
    void exchange(Point first, Point second) const
    {
        const std::ptrdiff_t a = offsetOf(first);
        const std::ptrdiff_t b = offsetOf(second);
        for (std::uint8_t *bytes : m_present)
            std::swap(bytes[a], bytes[b]);
    }

    /// Brings the derived planes of some cells in line with their material.
    void derive(Span span);

private:
    void addPlane(Plane plane, std::uint8_t margin);

    Size m_size;
    std::ptrdiff_t m_stride;
    const MaterialLookup &m_lookup;
    bool m_hasWarmth = false;
    std::vector<hwy::AlignedFreeUniquePtr<std::uint8_t[]>> m_storage;
    std::array<std::uint8_t *, planeCount> m_origins{};
    std::vector<std::uint8_t *> m_present;
};

/// Returns the nearest cell in a straight line from a place for which `isWanted` holds, without
/// passing a solid. Returns the place itself if there is none within `reach`.
template<typename Test>
Point nearestInLine(const Grid &grid, Point place, int reach, const Test &isWanted)
{
    std::array<bool, sides.size()> isWalled{};
    for (int distance = 1; distance <= reach; ++distance) {
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const Point other = place + sides[side] * distance;
            isWalled[side] = isWalled[side] || grid.isSolid(other);
            if (!isWalled[side] && isWanted(other))
                return other;
        }
    }
    return place;
}

} // namespace silt::cells
