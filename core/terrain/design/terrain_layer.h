#pragma once

#include "core/scene/setup.h"
#include "core/terrain/engine/dab.h"
#include "core/terrain/engine/ground.h"

namespace silt::terrain {

/// A layer's spans lie at absolute heights and replace whatever lower layers have there. Spans of
/// `MaterialId::Air` leave empty space.
struct TerrainLayer final : LayerContent
{
    explicit TerrainLayer(ColumnTiles columns)
        : tiles(std::move(columns))
    {
    }

    static const TerrainLayer &of(const LayerContent &content)
    {
        return dynamic_cast<const TerrainLayer &>(content);
    }

    std::size_t bytesBeyond(const LayerContent &other) const override
    {
        return tiles.bytesBeyond(of(other).tiles);
    }

    ColumnTiles tiles;
};

using ColumnSource = std::function<void(Point place, ColumnBuilder &empty)>;

/// Calls `source` for every column, on all cores.
ColumnTiles generateColumns(Size size, const ColumnSource &source);

/// Lays a layer's column over the one in `builder`. Its air spans erase what they cover.
void overlay(ColumnBuilder &builder, Column layer);

/// Returns `layer` after a dab, which acts on the ground that it forms together with the layers
/// `beneath` it. Those are listed lowest first.
ColumnTiles sculpted(const ColumnTiles &layer, const Dab &dab,
                     std::span<const ContentPointer> beneath, const MaterialTable &materials);

} // namespace silt::terrain
