#include "core/terrain/design/terrain_layer.h"

#include "core/base/workers.h"

namespace silt::terrain {
namespace {

/// Calls `visit(span)` for the parts of `column` that `other` does not have just the same.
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

/// Air goes only where there is something to hide, or it would swallow later work on lower layers.
void recordChange(Stack &layer, Column beneath, Column before, Column after)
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
        Stack stack;
        bool hasAny = false;
        forEachCell(tiles, place, [&](Point column, int index) {
            stack.assign({});
            source(column, stack);
            tile->set(index, stack.spans());
            hasAny = hasAny || !stack.spans().empty();
        });
        tile->compact();
        return hasAny ? ColumnTiles::Pointer(std::move(tile)) : nullptr;
    };
    Workers().forEach(tiles.rows(), [&](int row) { tiles.updateRow(row, generate); });
    return tiles;
}

void overlay(Stack &stack, Column layer)
{
    for (const HeightSpan &span : layer) {
        if (span.material == MaterialId::Air)
            stack.remove(span.heights());
        else
            stack.put(span);
    }
}

ColumnTiles sculpted(const ColumnTiles &layer, const Dab &dab,
                     std::span<const ContentPointer> beneath, const MaterialTable &materials)
{
    std::vector<const ColumnTiles *> lowerTiles;
    for (const ContentPointer &content : beneath)
        lowerTiles.push_back(&TerrainLayer::of(*content).tiles);
    Ground ground(layer);
    Stack lower;
    Stack whole;
    Stack changed;
    Stack own;
    const auto read = [&](Point place) {
        lower.assign({});
        for (const ColumnTiles *tiles : lowerTiles)
            overlay(lower, columnAt(*tiles, place));
        whole = lower;
        overlay(whole, ground.at(place));
        return whole.spans();
    };
    const auto change = [&](Point place, const std::function<void(Stack &)> &work) {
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
