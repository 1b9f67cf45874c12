#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/design/generators/cell_mask.h"
#include "core/scene/scene.h"

namespace silt::cells {

struct SourceCell
{
    /// Nothing grows on a `Body`, as it would be left behind, or into one.
    enum class Sort : std::uint8_t { Air, Liquid, Ground, Body };

    MaterialId material = MaterialId::Empty;
    Sort sort = Sort::Air;

    bool isOpen() const { return sort == Sort::Air || sort == Sort::Liquid; }
    bool operator==(const SourceCell &) const = default;
};

/// The layers that a rule layer is made from: the visible ones of the world that lie under it. A
/// backdrop has no place among those, so it is made from them all.
class RuleSources
{
public:
    RuleSources(const Design &design, std::size_t ruleLayer);

    Size size() const { return m_size; }
    /// The box has to lie in the world.
    BoxOf<SourceCell> cellsIn(const Box &box) const;
    /// Returns the row of the highest cell of a column that is not air, or else the world's height.
    int skylineAt(int x) const;
    /// Returns boxes that hold all the cells that differ. The worlds have to be of one size.
    std::vector<Box> changesSince(const RuleSources &earlier) const;

private:
    struct Source
    {
        const CellLayer *layer = nullptr;
        bool isLoose = false;
    };
    using Stack = std::vector<std::pair<const LayerTile *, bool>>;

    Stack stackAt(Point tile) const;
    SourceCell cellOf(const Stack &stack, int index) const;

    Size m_size;
    std::vector<Source> m_topDown;
    std::array<SourceCell::Sort, materialIdCount> m_sorts{};
};

} // namespace silt::cells
