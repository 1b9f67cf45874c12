#include "core/cells/engine/world.h"

#include "core/cells/engine/adopt.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/rules/effects.h"

#include <cmath>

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

void World::step(Instruments &instruments)
{
    m_field.traffic.setTurnstiles(instruments.turnstiles);
    moveCells(instruments);
    instruments.time(Pass::Heat, [this] { conductHeat(m_field); });
    instruments.time(Pass::Air, [this] { moveAir(m_field); });
    instruments.time(Pass::Drift, [this] { drift(m_field); });
    instruments.time(Pass::Rules, [this] { react(m_field); });
    instruments.time(Pass::Flight, [this] { fly(m_field); });
    instruments.time(Pass::Objects, [this] {
        runObjects(m_field);
        drainEdges(m_field);
    });
    m_field.traffic.setTurnstiles({});
    ++m_field.tick;
}

void World::step()
{
    Instruments unread;
    step(unread);
}

/// Under other gravity things move just as before, but faster or slower by its square root. So
/// gravity sets how many rounds of movement a tick gets.
void World::moveCells(Instruments &instruments)
{
    constexpr std::int64_t precision = 256;
    const auto pace = static_cast<std::int64_t>(std::sqrt(m_field.settings().gravity) * precision);
    const auto beatsBefore = [=](Tick tick) {
        return tick / precision * pace + tick % precision * pace / precision;
    };
    const std::int64_t end = beatsBefore(m_field.tick + 1);
    m_field.beat = beatsBefore(m_field.tick);
    // Nothing may fall asleep in a tick in which it had no chance to move.
    if (m_field.beat < end)
        m_field.activity.beginTick();
    const auto moveAlong = [&](Axis axis, Pass pass, void (*move)(Field &)) {
        m_field.traffic.watch(axis, [&] { instruments.time(pass, [&] { move(m_field); }); });
    };
    for (; m_field.beat < end; ++m_field.beat) {
        moveAlong(Axis::X, Pass::Slump, slump);
        instruments.time(Pass::Pressure, [this] { pressLiquids(m_field); });
        moveAlong(Axis::Y, Pass::Fall, fall);
        moveAlong(Axis::X, Pass::Spread, spread);
        uncork(m_field);
    }
}

void World::paint(const Paint &paint)
{
    const MaterialId material = paint.ink.value_or(MaterialId::Empty);
    if (material == MaterialId::Empty && !m_field.flyers.empty())
        eraseFlyers(m_field.flyers, paint.spans);
    const bool replaces = paint.mode == PaintMode::Replace || material == MaterialId::Empty;
    const Dice dice = paintDice();
    paint.forEachCell(m_field.setup.size, dice, [&](Point place) {
        const MaterialId present = m_field.grid.materialAt(place);
        if ((present == material && !paint.dye) || (!replaces && present != MaterialId::Empty))
            return;
        const Cell cell = m_field.setup.makeCell(material, place, dice);
        m_field.put(place, paint.dye && !cell.isEmpty()
                               ? cell.tinted(paint.dye->colourAt(place, m_field.tick))
                               : cell);
    });
}

void World::tint(const Tinting &tinting)
{
    forEachCell(tinting.spans, m_field.setup.size, [&](Point place) {
        Cell cell = m_field.grid.at(place);
        cell.marks &= ~marks::tinted;
        cell.tint = {};
        if (!cell.isEmpty())
            m_field.put(place, tinting.dye ? cell.tinted(tinting.dye->colourAt(place, m_field.tick))
                                           : cell);
    });
}

void World::warm(const Warming &warming)
{
    const auto gain = static_cast<Warmth>(warming.degrees * warmthPerDegree);
    forEachCell(warming.spans, m_field.setup.size, [&](Point place) {
        setWarmth(m_field, place, m_field.grid.warmthAt(place) + gain);
    });
}

void World::blow(const Gust &gust)
{
    forEachCell(gust.spans, m_field.setup.size,
                [&](Point place) { m_field.air.blow(place, gust.velocity); });
}

void World::adopt(const WorldSetup &setup)
{
    cells::adopt(m_field, setup);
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
    m_field.air.trim();
    return {m_field.tick,
            m_captured,
            m_field.flyers,
            m_field.air.moving.isEmpty() ? nullptr : std::make_shared<Airflow>(m_field.air.flow),
            std::make_shared<PatchFlags>(m_field.activity.awake()),
            m_field.firstTickOverBlastLimit};
}

void World::restore(const State &state, const WorldSetup &setup)
{
    m_field.setup = setup;
    m_field.lookup = Lookup(setup);
    restore(state);
}

void World::restore(const State &state)
{
    state.tiles.forEachTile([this](Point, const CellTile &tile) {
        if (tile.hasTint())
            m_field.grid.addTint();
        if (tile.hasWarmth())
            m_field.grid.addWarmth();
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
    m_field.firstTickOverBlastLimit = state.firstTickOverBlastLimit;
    m_field.air.restore(state.air.get());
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
