#include "core/cells/engine/state/grid.h"

#include "core/base/out_of_memory.h"
#include "core/base/tile_map.h"

#include <utility>

namespace silt::cells {

// One spare tile per row serves as the margin on both sides, and keeps every row aligned.
Grid::Grid(Size size, const MaterialLookup &lookup)
    : m_size(size)
    , m_stride(std::ptrdiff_t{divideRoundingUp(size.width, tileSide) + 1} * tileSide)
    , m_lookup(lookup)
{
    for (int index = 0; index < planeCount; ++index) {
        const auto which = static_cast<Plane>(index);
        if (index >= plainPlaneCount && index < storedPlaneCount)
            continue;
        addPlane(which, which == Plane::Weight ? weight::fixed : 0);
        if (which != Plane::WarmthLow && which != Plane::WarmthHigh)
            m_present.push_back(plane(which));
    }
    for (int y = 0; y < size.height; ++y)
        derive({y, 0, size.width});
}

void Grid::addTint()
{
    if (hasTint())
        return;
    for (const Plane which : {Plane::Red, Plane::Green, Plane::Blue}) {
        addPlane(which, 0);
        m_present.push_back(plane(which));
    }
}

void Grid::addWarmth()
{
    if (!std::exchange(m_hasWarmth, true))
        m_present.insert(m_present.end(), {plane(Plane::WarmthLow), plane(Plane::WarmthHigh)});
}

Cell Grid::at(Point place) const
{
    const auto byte = [&](Plane which) { return byteAt(which, place); };
    return {materialAt(place),
            byte(Plane::Marks),
            byte(Plane::Timer),
            byte(Plane::Motion),
            byte(Plane::WarmthLow),
            byte(Plane::WarmthHigh),
            hasTint() ? Rgb{byte(Plane::Red), byte(Plane::Green), byte(Plane::Blue)} : Rgb{}};
}

void Grid::set(Point place, const Cell &cell)
{
    if (cell.isTinted())
        addTint();
    if (cell.warmth() != 0)
        addWarmth();
    const int planes = hasTint() ? storedPlaneCount : plainPlaneCount;
    const auto bytes = std::bit_cast<CellBytes>(cell);
    const std::ptrdiff_t offset = offsetOf(place);
    for (int index = 0; index < planes; ++index)
        m_origins[index][offset] = bytes[index];
    derive({place.y, place.x, place.x + 1});
}

void Grid::derive(Span span)
{
    const std::uint8_t *materials = row(Plane::Material, span.y);
    std::uint8_t *weights = row(Plane::Weight, span.y);
    std::uint8_t *cellTraits = row(Plane::Traits, span.y);
    std::uint8_t *thermals = row(Plane::Thermal, span.y);
    for (int x = span.begin; x < span.end; ++x) {
        const MaterialLookup::Entry &entry = m_lookup[MaterialId{materials[x]}];
        weights[x] = entry.weight;
        cellTraits[x] = entry.traits;
        thermals[x] = entry.thermal;
    }
}

void Grid::addPlane(Plane plane, std::uint8_t margin)
{
    const std::ptrdiff_t bytes = (m_size.height + 2 * reach) * m_stride + tileSide;
    auto storage = hwy::AllocateAligned<std::uint8_t>(bytes);
    if (!storage)
        failForLackOfMemory();
    std::fill_n(storage.get(), bytes, margin);
    std::uint8_t *origin = storage.get() + reach * m_stride + tileSide;
    m_origins[static_cast<int>(plane)] = origin;

    m_storage.push_back(std::move(storage));
}

} // namespace silt::cells
