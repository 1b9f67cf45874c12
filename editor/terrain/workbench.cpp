#include "editor/terrain/workbench.h"

namespace silt::terrain {

void Workbench::attach(Document &document)
{
    m_document = &document;
    m_choice.reset();
    connect(&document, &Document::designChanged, this, &Workbench::designChanged);
    Q_EMIT designChanged();
}

MaterialId Workbench::material() const
{
    // For a moment after an undo, the palette may still be on a material that has gone.
    const auto index = static_cast<std::size_t>(m_document->currentSubstance());
    return static_cast<MaterialId>(index < setup().materials().all().size() ? index : 0);
}

void Workbench::change(const std::function<void(Values &)> &edit)
{
    const Values before = m_values;
    edit(m_values);
    if (m_values != before)
        Q_EMIT changed();
}

std::optional<Choice> Workbench::choice() const
{
    const std::vector<SceneObject> &objects = world().objects.list;
    if (!m_choice || m_choice->object >= objects.size())
        return std::nullopt;
    const std::size_t keys = objects[m_choice->object].keys.size();
    const bool hasKey = keys > 1 && m_choice->key.value_or(keys) < keys;
    return Choice{m_choice->object, hasKey ? m_choice->key : std::nullopt};
}

void Workbench::choose(const std::optional<Choice> &choice)
{
    m_choice = choice;
    Q_EMIT chosen();
}

std::optional<GroundHit> Workbench::hit(const Snapshot &snapshot, const Lens &lens,
                                        const Ray &ray) const
{
    const ColumnTiles &tiles = TerrainSnapshot::of(snapshot).state.tiles;
    return firstHit(tiles, m_values.look.shownArea(tiles.cells(), lens), ray);
}

} // namespace silt::terrain
