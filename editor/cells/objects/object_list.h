#pragma once

#include "editor/cells/tools/cell_tool_context.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QTreeWidget;

namespace silt::cells {

/// Lists and searches a scene's objects. Its selection is that of the canvas.
class ObjectList : public QWidget
{
    Q_OBJECT

public:
    /// Adds its own command to `menu`. The two others get buttons, and the Delete key triggers
    /// `remove`.
    ObjectList(ToolOptions &options, QMenu &menu, QAction &remove, QAction &editTypes);

    void setDocument(Document &document);

Q_SIGNALS:
    /// Asks for a cell to be brought to the middle of the view.
    void placeWanted(QPointF cell);

private:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

    void list();
    void filter();
    void showChosen();
    void chooseSelected();
    void goToChosen();

    ToolOptions &m_options;
    Document *m_document = nullptr;
    SetupPointer m_listed; ///< the setup whose objects the rows show
    QLineEdit *m_search;
    QTreeWidget *m_tree;
    bool m_isChoosing = false;
};

} // namespace silt::cells
