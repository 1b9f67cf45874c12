#pragma once

#include "core/scene/setup.h"
#include "core/terrain/engine/dab.h"
#include "core/terrain/engine/world_setup.h"

#include <variant>

namespace silt::terrain {

struct Sculpting
{
    Dab dab;
    /// When the dab is made on a layer, these are the layers under it, the lowest first.
    std::vector<ContentPointer> beneath;
};

struct Clearing
{
};

/// Holds only the parts of the setup that have changed. The other members are empty.
struct SetupChange
{
    MaterialsPointer materials;
    std::optional<ObjectLayer> objects;
    std::optional<Weather> weather;
};

struct TerrainEdit final : Edit
{
    using Action = std::variant<Sculpting, Clearing, SetupChange>;

    explicit TerrainEdit(Action what)
        : action(std::move(what))
    {
    }

    static const TerrainEdit &of(const Edit &edit)
    {
        return dynamic_cast<const TerrainEdit &>(edit);
    }

    bool changesSetup() const override { return std::holds_alternative<SetupChange>(action); }

    Action action;
};

} // namespace silt::terrain
