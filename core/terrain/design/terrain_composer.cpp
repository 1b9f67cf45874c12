#include "core/terrain/design/terrain_composer.h"

#include "core/base/workers.h"
#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/design/terrain_setup.h"
#include "core/terrain/design/terrain_simulation.h"

namespace silt::terrain {
namespace {

using Pile = std::vector<ColumnTiles::Pointer>;

Pile tilesAt(std::span<const ColumnTiles> layers, Point place)
{
    Pile pile;
    for (const ColumnTiles &layer : layers) {
        if (const ColumnTiles::Pointer &tile = layer.at(place))
            pile.push_back(tile);
    }
    return pile;
}

bool hasAir(const ColumnTile &tile)
{
    for (int index = 0; index < tileArea; ++index) {
        if (std::ranges::count(tile.at(index), MaterialId::Air, &HeightSpan::material) > 0)
            return true;
    }
    return false;
}

ColumnTiles::Pointer stacked(const Pile &pile)
{
    if (pile.empty())
        return nullptr;
    if (pile.size() == 1 && !hasAir(*pile.front()))
        return pile.front();
    auto result = std::make_shared<ColumnTile>();
    ColumnBuilder builder;
    for (int index = 0; index < tileArea; ++index) {
        builder.assign({});
        for (const ColumnTiles::Pointer &tile : pile)
            overlay(builder, tile->at(index));
        result->set(index, builder.spans());
    }
    result->compact();
    return result;
}

class TerrainComposer final : public Composer
{
public:
    explicit TerrainComposer(WorldSetup setup)
        : m_setup(std::move(setup))
        , m_result(m_setup.size)
    {
    }

    bool reconfigure(const Setup &setup) override
    {
        const WorldSetup &world = TerrainSetup::of(setup).world();
        if (world.size != m_setup.size)
            return false;
        m_setup = world;
        return true;
    }

    SnapshotPointer compose(std::span<const ShownLayer> shown) override
    {
        std::vector<ColumnTiles> layers;
        for (const ShownLayer &layer : shown)
            layers.push_back(TerrainLayer::of(*layer.content).tiles);
        const auto update = [&](Point place, const ColumnTiles::Pointer &old) {
            const Pile pile = tilesAt(layers, place);
            return pile == tilesAt(m_layers, place) ? old : stacked(pile);
        };
        m_workers.forEach(m_result.rows(), [&](int row) { m_result.updateRow(row, update); });
        m_layers = std::move(layers);
        return std::make_shared<TerrainSnapshot>(m_setup, State::atStart(m_setup, m_result));
    }

private:
    WorldSetup m_setup;
    Workers m_workers;
    std::vector<ColumnTiles> m_layers;
    ColumnTiles m_result;
};

} // namespace

std::unique_ptr<Composer> createTerrainComposer(const WorldSetup &setup)
{
    return std::make_unique<TerrainComposer>(setup);
}

} // namespace silt::terrain
