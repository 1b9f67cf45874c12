#pragma once

#include "editor/terrain/terrain_tool_context.h"
#include "editor/widgets/form.h"

class QMenu;

namespace silt::terrain {

/// Edits the material that the palette has chosen, also during a run.
class MaterialPanel : public Form
{
    Q_OBJECT

public:
    MaterialPanel(TerrainToolContext &context, QMenu &menu, QWidget *parent = nullptr);

    void load();

Q_SIGNALS:
    void wanted();

private:
    void commit(const QString &rowId);
    void duplicate();

    TerrainToolContext &m_context;
    Material m_material;
};

} // namespace silt::terrain
