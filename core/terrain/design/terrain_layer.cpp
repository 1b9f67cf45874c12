#include "core/terrain/design/terrain_layer.h"

#include "core/base/workers.h"

namespace silt::terrain {
namespace {

/// Calls `visit(span)` for each part of `column` where `other` does not have the same material.
template<typename Visit>
void forEachPartBeyond(Column column, Column other, const Visit &visit)
{
    for (const HeightSpan &span : column) {
        Height from = span.bottom;
        for (const HeightSpan &same : other) {
            if (same.material != span.material || same.top <= from || same.bottom >= span.top)
                continue;
            if (same.bottom > from)
                visit(HeightSpan{from, same.bottom, span.material});
            from = same.top;
        }
        if (from < span.top)
            visit(HeightSpan{from, span.top, span.material});
    }
}

/// Writes the difference between `before` and `after` into `layer`. Air is added only where it
/// hides something, as it would otherwise hide later edits to lower layers.
void recordChange(ColumnBuilder &layer, Column beneath, Column before, Column after)
{
    forEachPartBeyond(before, after, [&](const HeightSpan &gone) {
        layer.remove(gone.heights());
        for (const HeightSpan &lower : beneath)
            layer.put({std::max(gone.bottom, lower.bottom), std::min(gone.top, lower.top),
                       MaterialId::Air});
    });
    forEachPartBeyond(after, before, [&](const HeightSpan &added) { layer.put(added); });
}

} // namespace

ColumnTiles generateColumns(Size size, const ColumnSource &source)
{
    ColumnTiles tiles(size);
    const auto generate = [&](Point place, const ColumnTiles::Pointer & /*old*/) {
        auto tile = std::make_shared<ColumnTile>();
        ColumnBuilder builder;
        bool hasAny = false;
        forEachCell(tiles, place, [&](Point column, int index) {
            builder.assign({});
            source(column, builder);
            tile->set(index, builder.spans());
            hasAny = hasAny || !builder.spans().empty();
        });
        tile->compact();
        return hasAny ? ColumnTiles::Pointer(std::move(tile)) : nullptr;
    };
    Workers().forEach(tiles.rows(), [&](int row) { tiles.updateRow(row, generate); });
    return tiles;
}

void overlay(ColumnBuilder &builder, Column layer)
{
    for (const HeightSpan &span : layer) {
        if (span.material == MaterialId::Air)
            builder.remove(span.heights());
        else
            builder.put(span);
    }
}

ColumnTiles sculpted(const ColumnTiles &layer, const Dab &dab,
                     std::span<const ContentPointer> beneath, const MaterialTable &materials)
{
    std::vector<const ColumnTiles *> lowerTiles;
    for (const ContentPointer &content : beneath)
        lowerTiles.push_back(&TerrainLayer::of(*content).tiles);
    Ground ground(layer);
    ColumnBuilder lower;
    ColumnBuilder whole;
    ColumnBuilder changed;
    ColumnBuilder own;
    const auto read = [&](Point place) {
        lower.assign({});
        for (const ColumnTiles *tiles : lowerTiles)
            overlay(lower, columnAt(*tiles, place));
        whole = lower;
        overlay(whole, ground.at(place));
        return whole.spans();
    };
    const auto change = [&](Point place, const std::function<void(ColumnBuilder &)> &work) {
        changed.assign(read(place));
        work(changed);
        own.assign(ground.at(place));
        recordChange(own, lower.spans(), whole.spans(), changed.spans());
        if (!std::ranges::equal(own.spans(), ground.at(place)))
            ground.set(place, own.spans());
    };
    sculpt(dab, {ground.size(), materials, read, change});
    return ground.publish();
}

} // namespace silt::terrain
