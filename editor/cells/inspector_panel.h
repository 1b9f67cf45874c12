#pragma once

#include "editor/cells/tools/easel.h"
#include "editor/widgets/form.h"

class QMenu;
class QStringListModel;

namespace silt::cells {

/// Edits the object that is chosen.
class InspectorPanel : public Form
{
    Q_OBJECT

public:
    /// Puts its commands into a menu too.
    InspectorPanel(ToolOptions &options, QMenu &menu, QWidget *parent = nullptr);

    void setDocument(Document &document);

private:
    SceneObject *chosen();
    void addPlacement(const Ref<SceneObject> &object);
    void addBehaviour(const Ref<SceneObject> &object);
    void addProperties(const Ref<SceneObject> &object);
    void load();
    void commit(const QString &rowId);
    void removeChosen();

    ToolOptions &m_options;
    Document *m_document = nullptr;
    ObjectLayer m_layer; ///< its chosen object has one blank property more, to type a new one into
    QStringListModel *m_objectNames;
    QStringListModel *m_materialNames;
    QStringList m_materialIds;
};

} // namespace silt::cells
