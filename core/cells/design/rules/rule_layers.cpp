#include "core/cells/design/rules/rule_layers.h"

#include "core/cells/design/rules/rule_growth.h"

#include <map>

namespace silt::cells {
namespace {

/// The part of each tile that has to be made again, by its row and then its column.
using StaleParts = std::map<int, std::map<int, Box>>;

void markStale(StaleParts &parts, const Box &wanted, Size world)
{
    const Box box = wanted & Box{{}, world};
    if (box.isEmpty())
        return;
    Box::spanning(tileOf(box.corner), tileOf(box.end() - Point{1, 1})).forEach([&](Point tile) {
        Box &part = parts[tile.y][tile.x];
        part = part | (box & Box{originOf(tile), {tileSide, tileSide}});
    });
}

StaleParts staleBetween(const RuleSources &before, const RuleSources &after,
                        const LayerRules &rules)
{
    const bool needsSky = std::ranges::count(rules, LayerRule::Side::Sky, &LayerRule::side) > 0;
    StaleParts parts;
    std::vector<bool> isCompared(after.size().width);
    for (const Box &change : after.changesSince(before)) {
        markStale(parts, influenceOf(change, rules), after.size());
        for (int x = change.corner.x; needsSky && x < change.end().x; ++x) {
            if (isCompared[x])
                continue;
            isCompared[x] = true;
            const std::array rows{before.skylineAt(x), after.skylineAt(x)};
            if (rows[0] == rows[1])
                continue;
            for (const int y : rows)
                markStale(parts, influenceOf({{x, y}, {1, 1}}, rules), after.size());
        }
    }
    return parts;
}

ContentPointer regrown(const ContentPointer &content, const LayerRules &rules,
                       const StaleParts &parts, const RuleSources &sources,
                       const Progress &progress)
{
    const auto layer = std::make_shared<CellLayer>(CellLayer::of(*content));
    bool isChanged = false;
    for (const auto &[y, row] : parts) {
        progress.report(static_cast<double>(y) / layer->tiles.rows());
        layer->tiles.updateRow(y, [&, &row = row](Point place, const auto &old) {
            const auto part = row.find(place.x);
            if (part == row.end())
                return old;
            const BoxOf<LayerCell> cells = grownIn(part->second, rules, sources);
            std::optional<LayerTile> tile;
            cells.box().forEach([&](Point cell) {
                if (cells[cell] == (old ? old->at(indexInTile(cell)) : LayerCell()))
                    return;
                if (!tile)
                    tile = old ? *old : LayerTile();
                tile->set(indexInTile(cell), cells[cell]);
            });
            isChanged = isChanged || tile;
            return tile ? LayerTile::share(std::move(*tile)) : old;
        });
    }
    return isChanged ? layer : content;
}

void updateRuleLayer(Design &design, std::size_t index, const Design &before,
                     const Progress &progress)
{
    ContentPointer &content = design.layers[index].content;
    const std::optional<LayerRules> &rules = CellLayer::of(*content).rules;
    if (!rules)
        return;
    const RuleSources sources(design, index);
    StaleParts parts;
    if (const auto earlier = std::ranges::find(before.layers, content, &Layer::content);
        earlier != before.layers.end())
        parts = staleBetween({before, static_cast<std::size_t>(earlier - before.layers.begin())},
                             sources, *rules);
    else
        markStale(parts, {{}, sources.size()}, sources.size());
    if (!parts.empty())
        content = regrown(content, *rules, parts, sources, progress);
}

} // namespace

void updateRuleLayers(Design &design, const Design &before, const Progress &progress)
{
    // Those of the world come first, since the others are made from them too.
    for (const bool isInWorld : {true, false}) {
        for (std::size_t index = 0; index < design.layers.size(); ++index) {
            if (design.layers[index].content->hasRules()
                && design.layers[index].isInWorld() == isInWorld)
                updateRuleLayer(design, index, before, progress);
        }
    }
}

} // namespace silt::cells
