#pragma once

#include "core/scene/setup.h"
#include "core/terrain/engine/dab.h"
#include "core/terrain/engine/ground.h"

namespace silt::terrain {

/// Spans at heights of their own. They take the place of what lower layers have there, and those of
/// `MaterialId::Air` leave nothing.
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

using ColumnSource = std::function<void(Point place, Stack &empty)>;

/// Calls `source` for every column, on all cores.
ColumnTiles generateColumns(Size size, const ColumnSource &source);

/// Lays a layer's column over a stack, as the world has it.
void overlay(Stack &stack, Column layer);

/// A layer after a dab on the ground that it makes with the layers beneath it, the lowest first.
ColumnTiles sculpted(const ColumnTiles &layer, const Dab &dab,
                     std::span<const ContentPointer> beneath, const MaterialTable &materials);

} // namespace silt::terrain
