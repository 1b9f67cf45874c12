#include "core/cells/engine/state/state.h"

#include "core/cells/engine/bodies/body_numbers.h"
#include "core/cells/engine/play/play_numbers.h"

#include <bit>
#include <numeric>
#include <optional>

namespace silt::cells {
namespace {

std::uint8_t unionOf(const std::uint8_t *plane)
{
    return std::reduce(plane, plane + tileArea, std::uint8_t{}, std::bit_or<std::uint8_t>());
}

/// Copies only the tiles that cells are added to.
class TileDraft
{
public:
    explicit TileDraft(const CellTiles &tiles)
        : m_tiles(tiles)
        , m_copies(static_cast<std::size_t>(tiles.rows()) * tiles.columns())
    {
    }

    void addFlyers(std::span<const Flyer> flyers, const MaterialTable &materials)
    {
        for (const Flyer &flyer : flyers) {
            if (materials[flyer.cell.material].ray)
                continue;
            const auto [x, y] = flyer.place();
            const std::array<Point, 5> near{
                {{x, y}, {x, y - 1}, {x, y + 1}, {x - 1, y}, {x + 1, y}}};
            const auto found =
                std::ranges::find_if(near, [&](Point cell) { return isEmpty(cell); });
            set(found != near.end() ? *found : near.front(), flyer.cell);
        }
    }

    void addNear(Point place, const Cell &cell)
    {
        constexpr int maxReach = 4;
        std::optional<Point> found;
        for (int reach = 1; !found && reach <= maxReach && m_tiles.cells().contains(place);
             ++reach) {
            Box{place, {1, 1}}.shrunk(-reach).forEach(
                [&](Point other) { found = !found && isEmpty(other) ? other : found; });
        }
        if (found)
            set(*found, cell);
    }

    CellTiles finish()
    {
        for (int index = 0; std::optional<CellTile> & tile : m_copies) {
            if (tile)
                m_tiles.set({index % m_tiles.columns(), index / m_tiles.columns()},
                            CellTile::share(std::move(*tile)));
            ++index;
        }
        return std::move(m_tiles);
    }

private:
    CellTile &tileAt(Point cell)
    {
        const Point place = tileOf(cell);
        std::optional<CellTile> &copy = m_copies[place.y * m_tiles.columns() + place.x];
        return copy ? *copy : copy.emplace(m_tiles.at(place) ? *m_tiles.at(place) : CellTile());
    }

    bool isEmpty(Point cell)
    {
        return m_tiles.cells().contains(cell)
               && tileAt(cell).plane(Plane::Material)[indexInTile(cell)] == 0;
    }

    void set(Point place, const Cell &cell) { tileAt(place).set(indexInTile(place), cell); }

    CellTiles m_tiles;
    std::vector<std::optional<CellTile>> m_copies;
};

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

void addHiddenCells(Counts &counts, const Bodies &bodies)
{
    for (const RigidBody &body : bodies.list) {
        for (const HiddenCell &hidden : body.hidden)
            ++counts[indexOf(hidden.cell.material)];
    }
}

Counts countAll(const State &state)
{
    Counts counts = countCells(state.tiles);
    addFlyers(counts, state.flyers);
    if (state.bodies)
        addHiddenCells(counts, *state.bodies);
    return counts;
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
    if (state.bodies) {
        const std::vector<double> numbers = numbersOf(*state.bodies);
        hasher.add(std::as_bytes(std::span(numbers)));
    }
    if (state.play) {
        const std::vector<double> numbers = numbersOf(*state.play);
        hasher.add(std::as_bytes(std::span(numbers)));
    }
    if (state.residues)
        hasher.add(std::as_bytes(std::span(*state.residues)));
    return hasher.result();
}

CellTiles withFlyers(const State &state, const MaterialTable &materials)
{
    TileDraft draft(state.tiles);
    draft.addFlyers(state.flyers, materials);
    return draft.finish();
}

CellTiles withAllCells(const State &state, const MaterialTable &materials)
{
    if (!state.bodies)
        return withFlyers(state, materials);
    TileDraft draft(state.tiles);
    draft.addFlyers(state.flyers, materials);
    for (const RigidBody &body : state.bodies->list) {
        const CellMap map(body.placement);
        for (const auto &[own, cell] : body.hidden)
            draft.addNear(map.toWorld(own), cell);
    }
    return draft.finish();
}

} // namespace silt::cells
