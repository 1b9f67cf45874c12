#include "core/cells/design/cell_composer.h"

#include "core/cells/engine/field.h"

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
    , m_dice(Dice(seed).at(Roll::Design))
    , m_tiles(m_setup.size)
    , m_stacks(static_cast<std::size_t>(m_tiles.columns()) * m_tiles.rows())
{
}

SnapshotPointer CellComposer::compose(std::span<const ContentPointer> layers)
{
    std::vector topDown{&CellLayer::of(*m_gates)};
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer)
        topDown.push_back(&CellLayer::of(**layer));

    m_workers.forEach(m_tiles.rows(), [&](int y) {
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
    return std::make_shared<CellSnapshot>(m_setup, State{.tiles = m_tiles});
}

CellTiles::Pointer CellComposer::composeTile(Point place, const Stack &stack) const
{
    if (stack.empty())
        return nullptr;
    CellTile tile;
    forEachCell(m_tiles, place, [&](Point at, int index) {
        for (const auto &layer : stack) {
            if (!layer->covers(index))
                continue;
            const MaterialId material = layer->materialAt(index);
            const bool isPlain = layer->isPlain() && m_setup.materials->contains(material);
            tile.set(index, isPlain ? m_setup.makeCell(material, at, m_dice)
                                    : liveCell(layer->at(index), m_setup, at, m_dice));
            return;
        }
    });
    return CellTile::share(std::move(tile));
}

} // namespace silt::cells
