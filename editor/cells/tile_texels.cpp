#include "editor/cells/tile_texels.h"

namespace silt::cells {
namespace {

using Channel = std::array<std::uint8_t, tileArea>;

/// Packs three consecutive planes of a tile, and a fourth channel, into texels.
void interleave(const std::uint8_t *planes, const Channel &fourth, TileTexels::Texels &texels)
{
    for (int index = 0; index < tileArea; ++index) {
        texels[index][0] = planes[index];
        texels[index][1] = planes[tileArea + index];
        texels[index][2] = planes[2 * tileArea + index];
        texels[index][3] = fourth[index];
    }
}

} // namespace

void TileTexels::load(const CellTile *tile, const Appearance &appearance)
{
    m_hasTint = tile && tile->hasTint();
    if (!tile) {
        m_cells = {};
        return;
    }
    Channel degrees; // NOLINT(*-member-init): filled at once
    const std::uint8_t *low = tile->plane(Plane::WarmthLow);
    const std::uint8_t *high = tile->plane(Plane::WarmthHigh);
    for (int index = 0; index < tileArea; ++index)
        degrees[index] = appearance.incandescenceOf(joinWarmth(low[index], high[index]));
    interleave(tile->plane(Plane::Material), degrees, m_cells);
    if (m_hasTint)
        interleave(tile->plane(Plane::Red), degrees, m_tints);
}

void TileTexels::add(const Flyer &flyer, const Appearance &appearance)
{
    const int own = indexInTile(flyer.place());
    const int column = own % tileSide;
    const std::array near{own, own - tileSide, own + tileSide, column > 0 ? own - 1 : own,
                          column + 1 < tileSide ? own + 1 : own};
    const auto *empty = std::ranges::find_if(near, [this](int index) {
        return index >= 0 && index < tileArea && m_cells[index][0] == 0;
    });
    const int index = empty != near.end() ? *empty : own;

    const Cell &cell = flyer.cell;
    m_cells[index] = {static_cast<std::uint8_t>(cell.material), cell.marks, cell.timer,
                      appearance.incandescenceOf(cell.warmth())};
    // The other cells' tints may be stale, as a tint is read only for a cell marked as tinted.
    m_tints[index] = {cell.tint.red, cell.tint.green, cell.tint.blue, 0};
    m_hasTint = m_hasTint || cell.isTinted();
}

} // namespace silt::cells
