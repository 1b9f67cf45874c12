#pragma once

#include "editor/terrain/terrain_tool_context.h"
#include "editor/widgets/form.h"

class QStringListModel;

namespace silt::terrain {

/// Chooses an object and a key of it, and edits their numbers.
class ObjectPanel : public Form
{
    Q_OBJECT

public:
    ObjectPanel(TerrainToolContext &context, const QList<QAction *> &commands,
                QWidget *parent = nullptr);

private:
    void addPath(const Ref<SceneObject> &object);
    void addSpout(const Ref<SceneObject> &object);
    Keyframe *key();
    void load();
    void commit(const QString &rowId);

    TerrainToolContext &m_context;
    std::optional<Choice> m_choice;
    // The form edits these working copies.
    SceneObject m_object;
    int m_tick = 0;
    std::optional<int> m_until;

    QStringListModel *m_objectNames;
    QStringListModel *m_keyNames;
    QStringListModel *m_materialNames;
};

} // namespace silt::terrain
