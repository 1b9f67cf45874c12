#include "core/cells/design/rules/rule_sources.h"

#include "core/cells/design/cell_setup.h"

namespace silt::cells {

RuleSources::RuleSources(const Design &design, std::size_t ruleLayer)
    : m_size(design.setup->size())
{
    for (std::size_t index = design.layers[ruleLayer].isInWorld() ? ruleLayer
                                                                  : design.layers.size();
         index-- > 0;) {
        // Solo does not count, so that a rule layer can be looked at alone.
        if (const Layer &layer = design.layers[index];
            layer.isVisible && layer.isInWorld()
            && std::ranges::all_of(layer.groups, &LayerGroup::isVisible))
            m_topDown.push_back({&CellLayer::of(*layer.content), layer.isLoose});
    }
    const MaterialTable &materials = CellSetup::of(*design.setup).materials();
    for (const MaterialId id : materials.ids()) {
        if (const Phase phase = materials[id].phase; phase != Phase::Gas)
            m_sorts[indexOf(id)] =
                phase == Phase::Liquid ? SourceCell::Sort::Liquid : SourceCell::Sort::Ground;
    }
}

BoxOf<SourceCell> RuleSources::cellsIn(const Box &box) const
{
    BoxOf<SourceCell> cells(box);
    Box::spanning(tileOf(box.corner), tileOf(box.end() - Point{1, 1})).forEach([&](Point tile) {
        if (const Stack stack = stackAt(tile); !stack.empty()) {
            (Box{originOf(tile), {tileSide, tileSide}} & box).forEach([&](Point place) {
                cells[place] = cellOf(stack, indexInTile(place));
            });
        }
    });
    return cells;
}

int RuleSources::skylineAt(int x) const
{
    for (int top = 0; top < m_size.height; top += tileSide) {
        const Stack stack = stackAt(tileOf({x, top}));
        for (int y = top; !stack.empty() && y < std::min(top + tileSide, m_size.height); ++y) {
            if (cellOf(stack, indexInTile({x, y})).sort != SourceCell::Sort::Air)
                return y;
        }
    }
    return m_size.height;
}

std::vector<Box> RuleSources::changesSince(const RuleSources &earlier) const
{
    std::vector<Box> changes;
    for (int y = 0; y * tileSide < m_size.height; ++y) {
        const auto sharesRow = [y](const Source &one, const Source &other) {
            return one.isLoose == other.isLoose
                   && one.layer->tiles.sharesRow(other.layer->tiles, y);
        };
        if (std::ranges::equal(m_topDown, earlier.m_topDown, sharesRow))
            continue;
        for (int x = 0; x * tileSide < m_size.width; ++x) {
            const Stack now = stackAt({x, y});
            const Stack then = earlier.stackAt({x, y});
            if (now == then)
                continue;
            Box changed;
            (Box{originOf({x, y}), {tileSide, tileSide}} & Box{{}, m_size})
                .forEach([&](Point place) {
                    if (cellOf(now, indexInTile(place)) != earlier.cellOf(then, indexInTile(place)))
                        changed = changed | Box{place, {1, 1}};
                });
            if (!changed.isEmpty())
                changes.push_back(changed);
        }
    }
    return changes;
}

RuleSources::Stack RuleSources::stackAt(Point tile) const
{
    Stack stack;
    for (const auto &[layer, isLoose] : m_topDown) {
        if (const auto &cells = layer->tiles.at(tile))
            stack.emplace_back(cells.get(), isLoose);
    }
    return stack;
}

SourceCell RuleSources::cellOf(const Stack &stack, int index) const
{
    for (const auto &[tile, isLoose] : stack) {
        if (tile->covers(index)) {
            const MaterialId material = tile->materialAt(index);
            const SourceCell::Sort sort = m_sorts[indexOf(material)];
            return {material,
                    isLoose && sort == SourceCell::Sort::Ground ? SourceCell::Sort::Body : sort};
        }
    }
    return {};
}

} // namespace silt::cells
