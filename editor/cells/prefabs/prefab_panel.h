#pragma once

#include "editor/cells/tools/cell_tool_context.h"

#include <QWidget>

class QMenu;

namespace silt::cells {

class ThumbnailList;

/// Lists the prefabs of the scene and of its project. A click on one puts a copy on the pointer.
class PrefabPanel : public QWidget
{
    Q_OBJECT

public:
    /// Also adds a menu of the commands for prefabs to `menu`.
    PrefabPanel(std::function<CellToolContext()> context, QMenu &menu);

    void setDocument(Document &document);
    /// Has the commands mean the prefab of the selected copy, if there is one.
    void followSelection();
    /// Returns the commands that work on the selected copy.
    const QList<QAction *> &copyCommands() const { return m_copyCommands; }

Q_SIGNALS:
    void wanted();
    void editWanted(const QString &name);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addCommands(QMenu &menu);
    void list();
    /// Returns the prefab that was chosen last, or else the first. If there is none, it says so.
    std::optional<QString> chosenName();
    void place();

    std::function<CellToolContext()> m_context;
    ThumbnailList *m_list;
    QList<QAction *> m_copyCommands;
    QString m_chosen;
    std::vector<PrefabPointer> m_listed;
};

} // namespace silt::cells
