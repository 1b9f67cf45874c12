#pragma once

#include "editor/terrain/terrain_tool_context.h"
#include "editor/widgets/form.h"

namespace silt::terrain {

/// Shows the map's size, and edits the weather. An edit does not stop a run.
class ScenePanel : public Form
{
    Q_OBJECT

public:
    explicit ScenePanel(TerrainToolContext &context);

private:
    void load();
    void commit(const QString &rowId);

    TerrainToolContext &m_context;
    QString m_size;
    Weather m_weather;
    std::optional<int> m_until;
};

} // namespace silt::terrain
