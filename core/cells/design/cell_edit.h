#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/cells/engine/play/input.h"
#include "core/scene/simulation.h"

#include <variant>

namespace silt::cells {

/// New settings or materials for a world that is running.
struct SetupChange
{
    Settings settings;
    MaterialsPointer materials; ///< null if they stay as they are
};

/// An edit that puts the painted cells of a small layer over whatever is there.
struct Pasting
{
    Point corner;
    std::shared_ptr<const CellLayer> cells;
};

struct CellEdit final : Edit
{
    using Action =
        std::variant<Paint, Tinting, Pasting, Warming, Gust, Grab, SetupChange, Input, Move>;

    explicit CellEdit(Action what)
        : action(std::move(what))
    {
    }

    static const CellEdit &of(const Edit &edit) { return dynamic_cast<const CellEdit &>(edit); }

    bool changesSetup() const override { return std::holds_alternative<SetupChange>(action); }
    bool isPlay() const override { return as<Input>() || as<Move>(); }

    /// Returns null if the edit's action is of another type.
    template<typename Sort>
    const Sort *as() const
    {
        return std::get_if<Sort>(&action);
    }

    Action action;
};

} // namespace silt::cells
