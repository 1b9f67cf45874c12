#pragma once

#include "editor/terrain/workbench.h"
#include "editor/widgets/form.h"

class QStringListModel;

namespace silt::terrain {

/// Chooses an object and a key of it, and edits their numbers.
class ObjectPanel : public Form
{
    Q_OBJECT

public:
    ObjectPanel(Workbench &bench, const QList<QAction *> &commands, QWidget *parent = nullptr);

private:
    void addPath(const Ref<SceneObject> &object);
    void addSpout(const Ref<SceneObject> &object);
    Keyframe *key();
    void load();
    void commit(const QString &rowId);

    Workbench &m_bench;
    std::optional<Choice> m_choice;
    // The working copy.
    SceneObject m_object;
    int m_tick = 0;
    std::optional<int> m_until;

    QStringListModel *m_objectNames;
    QStringListModel *m_keyNames;
    QStringListModel *m_materialNames;
};

} // namespace silt::terrain
