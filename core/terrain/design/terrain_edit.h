#pragma once

#include "core/scene/setup.h"
#include "core/terrain/engine/dab.h"
#include "core/terrain/engine/world_setup.h"

#include <variant>

namespace silt::terrain {

struct Sculpting
{
    Dab dab;
    /// For a dab on a layer: the layers that it lies on, the lowest first.
    std::vector<ContentPointer> beneath;
};

struct Clearing
{
};

/// Has only what has changed.
struct Adoption
{
    MaterialsPointer materials;
    std::optional<ObjectLayer> objects;
};

struct TerrainEdit final : Edit
{
    using Action = std::variant<Sculpting, Clearing, Adoption>;

    explicit TerrainEdit(Action what)
        : action(std::move(what))
    {
    }

    static const TerrainEdit &of(const Edit &edit)
    {
        return dynamic_cast<const TerrainEdit &>(edit);
    }

    bool changesSetup() const override { return std::holds_alternative<Adoption>(action); }

    Action action;
};

} // namespace silt::terrain
