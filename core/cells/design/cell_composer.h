#pragma once

#include "core/base/workers.h"
#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_simulation.h"

namespace silt::cells {

class CellComposer final : public Composer
{
public:
    CellComposer(WorldSetup setup, Seed seed);

    SnapshotPointer compose(std::span<const ShownLayer> layers) override;

private:
    /// The tiles that the layers have in one place, the topmost first.
    using Stack = std::vector<TileMap<LayerTile>::Pointer>;

    CellTiles::Pointer composeTile(Point place, const Stack &stack) const;
    void composeRow(Point origin, std::uint64_t cells, const LayerTile &layer,
                    CellTile &tile) const;

    WorldSetup m_setup;
    ContentPointer m_gates;
    Random m_random;
    Workers m_workers;
    CellTiles m_tiles;
    std::vector<ShownLayer> m_layers;
    std::vector<Stack> m_stacks; ///< the stack that each tile of `m_tiles` was made from
};

} // namespace silt::cells
