#include "core/cells/render/piece_looks.h"

namespace silt::cells {
namespace {

void repeatEdges(Size inside, PieceLooks &looks)
{
    Look *const pixels = looks.pixels.data();
    for (int y = 0; y < pieceSide && inside != Size{pieceSide, pieceSide}; ++y) {
        Look *const row = pixels + y * pieceSide;
        if (y < inside.height)
            std::fill(row + inside.width, row + pieceSide, row[inside.width - 1]);
        else
            std::copy_n(row - pieceSide, pieceSide, row);
    }
}

Box boundsOfGas(const PieceLooks &looks)
{
    Box bounds;
    for (int index = 0; index < pieceArea; ++index) {
        if (looks.pixels[index].matter == Matter::Gas)
            bounds = bounds | Box{{index % pieceSide, index / pieceSide}, {1, 1}};
    }
    return bounds;
}

} // namespace

LookReader::LookReader(const Appearance &appearance, const State &state, int step)
    : m_appearance(appearance)
    , m_state(state)
    , m_step(step)
{
}

Box LookReader::tilesOf(Point piece) const
{
    return Box{piece * m_step, {m_step, m_step}}
           & Box{{}, {m_state.tiles.columns(), m_state.tiles.rows()}};
}

bool LookReader::isEmpty(Point piece) const
{
    bool hasTile = false;
    tilesOf(piece).forEach([&](Point tile) { hasTile = hasTile || m_state.tiles.at(tile); });
    return !hasTile;
}

bool LookReader::differsFrom(const CellTiles &earlier, Point piece) const
{
    bool differs = false;
    tilesOf(piece).forEach(
        [&](Point tile) { differs = differs || m_state.tiles.at(tile) != earlier.at(tile); });
    return differs;
}

bool LookReader::flows(Point piece) const
{
    if (!m_state.liquid)
        return false;
    const Box cells = Box{originOf(piece) * m_step, {pieceSide * m_step, pieceSide * m_step}}
                      & Box{{}, m_state.tiles.cells()};
    for (int y = cells.corner.y; y < cells.end().y; y += LiquidFlow::blockSide) {
        const auto row = std::span(m_state.liquid->agitation)
                             .subspan(m_state.liquid->blockOf({cells.corner.x, y}),
                                      divideRoundingUp(cells.size.width, LiquidFlow::blockSide));
        if (std::ranges::any_of(row, [](float agitation) { return agitation > 0; }))
            return true;
    }
    return false;
}

void LookReader::read(Point piece, std::span<const Speck> specks, PieceLooks &looks) const
{
    looks.pixels.fill({});
    const Box tiles = tilesOf(piece);
    tiles.forEach([&](Point place) {
        if (const CellTile *tile = m_state.tiles.at(place).get()) {
            const Point corner = (place - tiles.corner) * (tileSide / m_step);
            readTile(*tile, place, &looks.pixels[indexInTile(corner)]);
        }
    });
    for (const Speck &speck : specks)
        looks.pixels[indexInTile(speck.pixel)] = speck.over(looks.pixels[indexInTile(speck.pixel)]);
    const Size world = m_state.tiles.cells();
    repeatEdges({std::min(divideRoundingUp(world.width, m_step) - originOf(piece).x, pieceSide),
                 std::min(divideRoundingUp(world.height, m_step) - originOf(piece).y, pieceSide)},
                looks);
    looks.gas = boundsOfGas(looks);
    looks.hasFlow = flows(piece);
}

void LookReader::readTile(const CellTile &tile, Point place, Look *corner) const
{
    const std::uint8_t *const materials = tile.plane(Plane::Material);
    const std::uint8_t *const cellMarks = tile.plane(Plane::Marks);
    const std::uint8_t *const timers = tile.plane(Plane::Timer);
    const std::uint8_t *const motions = tile.plane(Plane::Motion);
    const std::uint8_t *const low = tile.plane(Plane::WarmthLow);
    const std::uint8_t *const high = tile.plane(Plane::WarmthHigh);
    const int step = m_step;
    const int further = step / 2 * (tileSide + 1);
    for (int y = 0; y < tileSide; y += step, corner += pieceSide) {
        Look *look = corner;
        for (int x = 0; x < tileSide; x += step, ++look) {
            // Where a pixel stands for several cells, a second try keeps thin walls in sight.
            int index = y * tileSide + x;
            index += materials[index] == 0 ? further : 0;
            const MaterialId id{materials[index]};
            if (id == MaterialId::Empty)
                continue;
            const bool isPlain = timers[index] == 0 && cellMarks[index] < marks::shadeCount
                                 && !m_appearance.isRedHot(joinWarmth(low[index], high[index]));
            *look = isPlain ? m_appearance.lookOf(id, cellMarks[index])
                            : m_appearance.lookOf(tile.at(index));
            // Foam shows only near air, so deep liquid is spared the look-up of its speed.
            const bool isDeep = y >= foamDepth && materials[index - foamDepth * tileSide] != 0
                                && materials[index - 1] != 0;
            if (look->matter == Matter::Liquid && !isDeep && m_appearance.foams(id)) {
                const int bubbles = (cellMarks[index] & marks::shade) + 4;
                look->froth = static_cast<std::uint8_t>(
                    1 + frothOf(originOf(place) + Point{x, y}, motions[index]) * bubbles / 20);
            }
        }
    }
}

std::uint8_t LookReader::frothOf(Point cell, std::uint8_t motionBits) const
{
    constexpr double calmSpeed = 0.15; // cells a tick
    constexpr double frothPerSpeed = 190;
    // The lowest speed is that of any new cell, so it does not count.
    double speed = std::max(motion::cellsPerTick(motionBits) - 1.25, 0.0);
    if (const LiquidFlow *flow = m_state.liquid.get()) {
        const int block = flow->blockOf(cell);
        if (flow->agitation[block] > 0)
            speed += std::abs(flow->across[block]) / 2 + std::abs(flow->down[block]);
    }
    return static_cast<std::uint8_t>(std::clamp((speed - calmSpeed) * frothPerSpeed, 0.0, 255.0));
}

} // namespace silt::cells
