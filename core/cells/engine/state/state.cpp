#include "core/cells/engine/state/state.h"

#include <bit>
#include <numeric>
#include <optional>

namespace silt::cells {
namespace {

std::uint8_t unionOf(const std::uint8_t *plane)
{
    return std::reduce(plane, plane + tileArea, std::uint8_t{}, std::bit_or<std::uint8_t>());
}

} // namespace

bool CellTile::hasWarmth() const
{
    return (unionOf(plane(Plane::WarmthLow)) | unionOf(plane(Plane::WarmthHigh))) != 0;
}

Cell CellTile::at(int index) const
{
    CellBytes bytes{};
    // The loops have a fixed length, so that the compiler unrolls them and keeps the bytes in
    // registers.
    for (int plane = 0; plane < plainPlaneCount; ++plane)
        bytes[plane] = m_bytes[plane * tileArea + index];
    if (hasTint()) {
        for (int plane = plainPlaneCount; plane < storedPlaneCount; ++plane)
            bytes[plane] = m_bytes[plane * tileArea + index];
    }
    return std::bit_cast<Cell>(bytes);
}

void CellTile::set(int index, const Cell &cell)
{
    if (cell.isTinted())
        addTint();
    const auto bytes = std::bit_cast<CellBytes>(cell);
    const int count = planes();
    for (int plane = 0; plane < count; ++plane)
        m_bytes[plane * tileArea + index] = bytes[plane];
}

std::shared_ptr<const CellTile> CellTile::share(CellTile tile)
{
    if (unionOf(tile.plane(Plane::Material)) == 0)
        return nullptr;
    if ((unionOf(tile.plane(Plane::Marks)) & marks::tinted) == 0) {
        tile.m_bytes.resize(offsetOf(Plane::Red));
        tile.m_bytes.shrink_to_fit();
    } else {
        tile.addTint();
    }
    return std::make_shared<const CellTile>(std::move(tile));
}

Cell cellAt(const CellTiles &tiles, Point place)
{
    const CellTiles::Pointer &tile = tiles.at(tileOf(place));
    return tile ? tile->at(indexInTile(place)) : Cell{};
}

Counts countCells(const CellTiles &tiles)
{
    Counts counts{};
    tiles.forEachTile([&](Point, const CellTile &tile) {
        for (const std::uint8_t material : std::span(tile.plane(Plane::Material), tileArea))
            ++counts[material];
    });
    counts[indexOf(MaterialId::Empty)] =
        tiles.cells().area() - std::reduce(counts.begin() + 1, counts.end());
    return counts;
}

void addFlyers(Counts &counts, std::span<const Flyer> flyers)
{
    for (const Flyer &flyer : flyers)
        ++counts[indexOf(flyer.cell.material)];
}

Hash hashOf(const State &state)
{
    Hasher hasher;
    const auto addPoint = [&](Point point) {
        hasher.add(point.x);
        hasher.add(point.y);
    };
    hasher.add(state.tick);
    addPoint({state.tiles.cells().width, state.tiles.cells().height});
    state.tiles.forEachTile([&](Point place, const CellTile &tile) {
        addPoint(place);
        hasher.add(std::as_bytes(tile.bytes()));
    });
    for (const Flyer &flyer : state.flyers) {
        hasher.add(std::as_bytes(std::span(&flyer.cell, 1)));
        addPoint(flyer.position);
        addPoint(flyer.velocity);
    }
    if (state.air) {
        for (const Airflow::BlockPlane &plane : Airflow::planes())
            hasher.add(std::as_bytes(std::span((*state.air).*plane.values)));
    }
    if (state.liquid) {
        for (const LiquidFlow::BlockPlane &plane : LiquidFlow::planes())
            hasher.add(std::as_bytes(std::span((*state.liquid).*plane.values)));
        hasher.add(std::as_bytes(std::span(state.liquid->surface)));
    }
    if (state.rooms) {
        hasher.add(std::as_bytes(std::span(state.rooms->list)));
        hasher.add(std::as_bytes(std::span(state.rooms->runs)));
    }
    return hasher.result();
}

CellTiles withFlyers(const State &state)
{
    const int columns = state.tiles.columns();
    std::vector<std::optional<CellTile>> crossed(static_cast<std::size_t>(state.tiles.rows())
                                                 * columns);
    const auto tileAt = [&](Point cell) -> CellTile & {
        const Point place = tileOf(cell);
        std::optional<CellTile> &copy = crossed[place.y * columns + place.x];
        return copy ? *copy
                    : copy.emplace(state.tiles.at(place) ? *state.tiles.at(place) : CellTile());
    };
    const auto isEmpty = [&](Point cell) {
        return state.tiles.cells().contains(cell)
               && tileAt(cell).plane(Plane::Material)[indexInTile(cell)] == 0;
    };
    for (const Flyer &flyer : state.flyers) {
        const auto [x, y] = flyer.place();
        const std::array<Point, 5> near{{{x, y}, {x, y - 1}, {x, y + 1}, {x - 1, y}, {x + 1, y}}};
        const auto *found = std::ranges::find_if(near, isEmpty);
        const Point cell = found != near.end() ? *found : near.front();
        tileAt(cell).set(indexInTile(cell), flyer.cell);
    }
    CellTiles tiles = state.tiles;
    for (int index = 0; std::optional<CellTile> & tile : crossed) {
        if (tile)
            tiles.set({index % columns, index / columns}, CellTile::share(std::move(*tile)));
        ++index;
    }
    return tiles;
}

} // namespace silt::cells
