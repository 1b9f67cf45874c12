#pragma once

#include "editor/cells/tools/cell_tool_context.h"

#include <QDir>
#include <QWidget>

class QMenu;

namespace silt::cells {

class ThumbnailList;

/// Lists the user's stamps. They are small scenes in a folder of their own, so any scene can use
/// them.
class StampPanel : public QWidget
{
    Q_OBJECT

public:
    /// `context()` must return the tool context of the open document. Also adds the panel's
    /// commands to `menu`.
    StampPanel(std::function<CellToolContext()> context, QMenu &menu, QWidget *parent = nullptr);

    /// Lists them again, as the scene in front may be of another project.
    void list();

Q_SIGNALS:
    void wanted();

private:
    void showEvent(QShowEvent *event) override;

    /// The first, which takes new stamps, is that of the scene's project if it has one.
    QList<QDir> folders() const;
    void take(const QString &path);
    void saveSelection();
    void removeChosen();

    std::function<CellToolContext()> m_context;
    ThumbnailList *m_list;
};

} // namespace silt::cells
