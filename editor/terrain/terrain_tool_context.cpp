#include "editor/terrain/terrain_tool_context.h"

namespace silt::terrain {

MaterialId TerrainToolContext::material() const
{
    // For a moment after an undo, the palette may still be on a material that has gone.
    const auto index = static_cast<std::size_t>(document().currentSubstance());
    return static_cast<MaterialId>(index < setup().materials().all().size() ? index : 0);
}

std::optional<Choice> TerrainToolContext::choice() const
{
    const std::vector<SceneObject> &objects = world().objects.list;
    if (!lastChoice() || lastChoice()->object >= objects.size())
        return std::nullopt;
    const std::size_t keys = objects[lastChoice()->object].keys.size();
    const bool hasKey = keys > 1 && lastChoice()->key.value_or(keys) < keys;
    return Choice{lastChoice()->object, hasKey ? lastChoice()->key : std::nullopt};
}

std::optional<GroundHit> TerrainToolContext::hit(const Snapshot &snapshot,
                                                 const Perspective &perspective,
                                                 const Ray &ray) const
{
    const ColumnTiles &tiles = TerrainSnapshot::of(snapshot).state.tiles;
    return firstHit(tiles, values().look.shownArea(tiles.cells(), perspective), ray);
}

} // namespace silt::terrain
