#pragma once

#include "core/terrain/design/terrain_setup.h"
#include "core/terrain/formats/picture/model_cache.h"
#include "core/terrain/formats/picture/picking.h"
#include "editor/view/tool_context.h"

namespace silt::terrain {

/// An object, or one key of it.
struct Choice
{
    std::size_t object = 0;
    std::optional<std::size_t> key; ///< empty when the whole path is chosen

    bool operator==(const Choice &) const = default;
};

struct ToolValues
{
    /// An empty value means the tool that moves objects.
    std::optional<Dab::Action> tool = Dab::Action::Pour;
    int radius = 10;
    int strengthPercent = 50;
    Look look;

    bool operator==(const ToolValues &) const = default;
};

/// What the tools, panels and commands of terrain share: the document, and what the user has
/// chosen.
class TerrainToolContext : public ToolContext<ToolValues, Choice>
{
public:
    const TerrainSetup &setup() const { return TerrainSetup::of(*document().design().setup); }
    const WorldSetup &world() const { return setup().world(); }
    MaterialId material() const;

    /// Returns the choice only while the design has it. Undo can remove it, and redo bring it back.
    std::optional<Choice> choice() const;

    /// Returns where a ray meets the ground that the cut leaves visible.
    std::optional<GroundHit> hit(const Snapshot &snapshot, const Perspective &perspective,
                                 const Ray &ray) const;
};

} // namespace silt::terrain
