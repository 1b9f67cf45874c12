#include "core/terrain/engine/live_state.h"

namespace silt::terrain {

void LiveState::heap(Point place, Height level, MaterialId material, Volume amount)
{
    if (amount == 0)
        return;
    const Column column = ground.at(place);
    const auto above = std::ranges::upper_bound(column, level, {}, &HeightSpan::bottom);
    if (above != column.begin() && std::prev(above)->material == material
        && std::prev(above)->top + amount < (above == column.end() ? highest : above->bottom)) {
        const std::size_t index = above - column.begin() - 1;
        ground.ownTileAt(place).raise(Ground::indexOf(place), index, static_cast<Height>(amount));
        activity.markActive(place);
        return;
    }
    // Only a column that is full to the greatest height has anything left over.
    edit(place, [&](ColumnBuilder &builder) {
        compacted[material] += builder.heap(level, material, amount, *materials);
    });
}

void LiveState::thin(Point place, std::size_t span, Height amount)
{
    const Column column = ground.at(place);
    const bool isUncovered =
        span + 1 == column.size() || column[span + 1].bottom > column[span].top;
    if (isUncovered && amount < column[span].thickness()) {
        ground.ownTileAt(place).raise(Ground::indexOf(place), span, -amount);
        activity.markActive(place);
        return;
    }
    const std::size_t riders = materials->endOfLoad(column, span) - span - 1;
    edit(place, [&](ColumnBuilder &builder) { builder.thin(span, amount, riders); });
}

void LiveState::drop(Point place, Height level, MaterialId material, Height amount)
{
    if (clods.size() < maxClods)
        clods.push_back({.column = place, .bottom = level, .amount = amount, .material = material});
    else
        heap(place, level, material, amount);
}

void LiveState::release(Point place, Height level, MaterialId material, Height amount)
{
    if (level - gapAt(ground.at(place), level).bottom > shortDrop)
        drop(place, level, material, amount);
    else
        heap(place, level, material, amount);
}

std::optional<Interval> LiveState::roomAt(Point place, Height level) const
{
    Height floor = 0;
    for (const HeightSpan &span : ground.at(place)) {
        const bool isLoose = materials->isLoose(span.material);
        if (span.bottom > level && (span.bottom > floor || !isLoose))
            return Interval{floor, span.bottom};
        if (span.top > level && !isLoose)
            return std::nullopt;
        floor = span.top;
    }
    return Interval{floor, highest};
}

} // namespace silt::terrain
