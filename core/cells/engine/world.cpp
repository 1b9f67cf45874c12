#include "core/cells/engine/world.h"

#include "core/cells/engine/passes.h"

namespace silt::cells {
namespace {

bool touchesTile(const PatchFlags &patches, Point tile)
{
    constexpr int bandsPerTile = tileSide / bandHeight;
    const int end = std::min((tile.y + 1) * bandsPerTile, patches.bands());
    for (int band = tile.y * bandsPerTile; band < end; ++band) {
        if (patches.band(band)[tile.x] != 0)
            return true;
    }
    return false;
}

void eraseFlyers(std::vector<Flyer> &flyers, std::vector<Span> spans)
{
    std::ranges::sort(spans, {}, &Span::y);
    std::erase_if(flyers, [&](const Flyer &flyer) {
        const Point place = flyer.place();
        return std::ranges::any_of(
            std::ranges::equal_range(spans, place.y, {}, &Span::y),
            [=](const Span &span) { return span.begin <= place.x && place.x < span.end; });
    });
}

} // namespace

World::World(const WorldSetup &setup, Seed seed, const StepOptions &options)
    : m_field(setup, seed, options)
    , m_captured(setup.size)
{
}

void World::step()
{
    m_field.activity.beginTick();
    slump(m_field);
    fall(m_field);
    spread(m_field);
    react(m_field);
    fly(m_field);
    drainEdges(m_field);
    ++m_field.tick;
}

void World::paint(const Paint &paint)
{
    const MaterialId material = paint.ink.value_or(MaterialId::Empty);
    if (material == MaterialId::Empty && !m_field.flyers.empty())
        eraseFlyers(m_field.flyers, paint.spans);
    const bool replaces = paint.mode == PaintMode::Replace || material == MaterialId::Empty;
    const Dice dice = m_field.diceFor(Roll::Paint);
    paint.forEachCell(m_field.setup.size, dice, [&](Point place) {
        const MaterialId present = m_field.grid.materialAt(place);
        if (present != material && (replaces || present == MaterialId::Empty))
            m_field.put(place, m_field.materials().makeCell(material, place, dice));
    });
}

State World::capture()
{
    const PatchFlags changed = m_field.activity.takeChanged();
    const auto refresh = [&](Point place, const CellTiles::Pointer &old) {
        if (!touchesTile(changed, place))
            return old;
        const CellTiles::Pointer fresh = readTile(place);
        return old && fresh && *old == *fresh ? old : fresh;
    };
    m_field.forEach(m_captured.rows(), [&](int y) { m_captured.updateRow(y, refresh); });
    return {m_field.tick, m_captured, m_field.flyers};
}

void World::restore(const State &state)
{
    state.tiles.forEachTile([this](Point, const CellTile &tile) {
        if (tile.hasTint())
            m_field.grid.addTint();
    });
    const CellTile empty;
    m_field.workers.forEach(state.tiles.rows(), [&](int y) {
        for (int x = 0; x < state.tiles.columns(); ++x) {
            const CellTiles::Pointer &tile = state.tiles.at({x, y});
            writeTile({x, y}, tile ? *tile : empty);
        }
    });
    m_field.tick = state.tick;
    m_field.flyers = state.flyers;
    m_field.counts = countCells(state.tiles);
    m_field.activity.stirAll();
    m_captured = state.tiles;
}

Counts World::counts() const
{
    Counts counts = m_field.counts;
    addFlyers(counts, m_field.flyers);
    return counts;
}

CellTiles::Pointer World::readTile(Point place) const
{
    const Grid &grid = m_field.grid;
    const Point origin = originOf(place);
    const int height = m_captured.extentOf(place).height;
    CellTile tile;
    if (grid.hasTint())
        tile.addTint();
    for (int index = 0; index < tile.planes(); ++index) {
        const auto plane = static_cast<Plane>(index);
        std::uint8_t *target = tile.plane(plane);
        for (int y = 0; y < height; ++y, target += tileSide)
            std::copy_n(grid.row(plane, origin.y + y) + origin.x, tileSide, target);
    }
    return CellTile::share(std::move(tile));
}

void World::writeTile(Point place, const CellTile &tile)
{
    Grid &grid = m_field.grid;
    const Point origin = originOf(place);
    const Size extent = m_captured.extentOf(place);
    const int planes = grid.hasTint() ? storedPlaneCount : plainPlaneCount;
    for (int y = 0; y < extent.height; ++y) {
        for (int index = 0; index < planes; ++index) {
            const auto plane = static_cast<Plane>(index);
            std::uint8_t *target = grid.row(plane, origin.y + y) + origin.x;
            if (index < tile.planes())
                std::copy_n(tile.plane(plane) + std::ptrdiff_t{y} * tileSide, extent.width, target);
            else
                std::fill_n(target, extent.width, 0);
        }
        grid.derive({origin.y + y, origin.x, origin.x + extent.width});
    }
}

} // namespace silt::cells
