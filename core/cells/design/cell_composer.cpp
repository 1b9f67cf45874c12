#include "core/cells/design/cell_composer.h"

#include "core/base/runs.h"
#include "core/cells/design/loose_layers.h"
#include "core/cells/engine/state/live_state.h"

#include <bit>

namespace silt::cells {
namespace {

ContentPointer layerOfGates(const WorldSetup &setup)
{
    auto layer = std::make_shared<const CellLayer>(setup.size);
    for (const SceneObject &gate : setup.settings.objects.gatesAt(0)) {
        const Paint paint{Region(gate.box).spans(), setup.materials->find(gate.material)};
        if (auto painted = layer->painted(paint))
            layer = std::move(painted);
    }
    return layer;
}

} // namespace

CellComposer::CellComposer(WorldSetup setup, Seed seed)
    : m_setup(std::move(setup))
    , m_gates(layerOfGates(m_setup))
    , m_random(Random(seed).at(RandomStream::Design))
    , m_tiles(m_setup.size)
    , m_stacks(static_cast<std::size_t>(m_tiles.columns()) * m_tiles.rows())
{
}

SnapshotPointer CellComposer::compose(std::span<const ShownLayer> layers)
{
    std::vector topDown{&CellLayer::of(*m_gates)};
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer)
        topDown.push_back(&CellLayer::of(*layer->content));

    m_workers.forEach(m_tiles.rows(), [&](int y) {
        const auto sharesRow = [y](const ShownLayer &now, const ShownLayer &before) {
            return CellLayer::of(*now.content)
                .tiles.sharesRow(CellLayer::of(*before.content).tiles, y);
        };
        if (!layers.empty() && std::ranges::equal(layers, m_layers, sharesRow))
            return;
        Stack stack;
        m_tiles.updateRow(y, [&](Point place, const CellTiles::Pointer &old) {
            stack.clear();
            for (const CellLayer *layer : topDown) {
                if (const auto &tile = layer->tiles.at(place))
                    stack.push_back(tile);
            }
            Stack &known = m_stacks[place.y * m_tiles.columns() + place.x];
            if (stack == known)
                return old;
            known = stack;
            return composeTile(place, stack);
        });
    });
    m_layers.assign(layers.begin(), layers.end());
    std::vector<ShownLayer> withGates = m_layers;
    withGates.push_back({m_gates});
    State state{.tiles = m_tiles};
    if (std::optional<PlayState> play = startPlay(m_setup))
        state.play = std::make_shared<PlayState>(std::move(*play));
    addLooseBodies(state, withGates, m_setup, m_random);
    return std::make_shared<CellSnapshot>(m_setup, std::move(state));
}

CellTiles::Pointer CellComposer::composeTile(Point place, const Stack &stack) const
{
    if (stack.empty())
        return nullptr;
    CellTile tile;
    for (int y = 0; y < tileSide; ++y) {
        std::uint64_t taken = 0;
        for (const auto &layer : stack) {
            composeRow(originOf(place) + Point{0, y}, layer->coverOfRow(y) & ~taken, *layer, tile);
            taken |= layer->coverOfRow(y);
        }
    }
    return CellTile::share(std::move(tile));
}

/// `cells` has a bit for each cell, from `origin` on, that comes from this layer.
void CellComposer::composeRow(Point origin, std::uint64_t cells, const LayerTile &layer,
                              CellTile &tile) const
{
    const int row = indexInTile(origin);
    while (cells != 0) {
        const int first = std::countr_zero(cells);
        const MaterialId material = layer.materialAt(row + first);
        int end = first + 1;
        if (layer.isPlain() && m_setup.materials->contains(material)) {
            end = first
                  + lengthOfRun(
                      layer.materials().subspan(row + first, std::countr_one(cells >> first)));
            m_setup.makeCells(material, {origin.y, origin.x + first, origin.x + end}, m_random,
                              tile);
        } else {
            tile.set(row + first,
                     liveCell(layer.at(row + first), m_setup, origin + Point{first, 0}, m_random));
        }
        cells &= ~bitsBetween(first, end);
    }
}

} // namespace silt::cells
