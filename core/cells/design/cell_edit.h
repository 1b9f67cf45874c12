#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/scene/simulation.h"

#include <variant>

namespace silt::cells {

/// Other conditions for a world that is running.
struct Adoption
{
    Settings settings;
    MaterialsPointer materials; ///< null if they stay as they are
};

/// The painted cells of a small layer, put down on whatever is there.
struct Pasting
{
    Point corner;
    std::shared_ptr<const CellLayer> cells;
};

struct CellEdit final : Edit
{
    using Action = std::variant<Paint, Tinting, Pasting, Warming, Gust, Adoption>;

    explicit CellEdit(Action what)
        : action(std::move(what))
    {
    }

    static const CellEdit &of(const Edit &edit) { return dynamic_cast<const CellEdit &>(edit); }

    bool changesSetup() const override { return std::holds_alternative<Adoption>(action); }

    /// Null if it is of another sort.
    template<typename Sort>
    const Sort *as() const
    {
        return std::get_if<Sort>(&action);
    }

    Action action;
};

} // namespace silt::cells
