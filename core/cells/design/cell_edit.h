#pragma once

#include "core/cells/engine/paint.h"
#include "core/cells/engine/world_setup.h"
#include "core/scene/simulation.h"

#include <variant>

namespace silt::cells {

/// Other conditions for a world that is running.
struct Adoption
{
    Settings settings;
    MaterialsPointer materials; ///< null if they stay as they are
};

struct CellEdit final : Edit
{
    using Action = std::variant<Paint, Warming, Gust, Adoption>;

    explicit CellEdit(Action what)
        : action(std::move(what))
    {
    }

    static const CellEdit &of(const Edit &edit) { return dynamic_cast<const CellEdit &>(edit); }

    /// Null if it is of another sort.
    template<typename Sort>
    const Sort *as() const
    {
        return std::get_if<Sort>(&action);
    }

    Action action;
};

} // namespace silt::cells
