#pragma once

#include "editor/cells/tools/cell_tool_context.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace silt::cells {

/// Tells which prefab the selection is a copy of, and lists its overrides with a button to revert
/// each. It hides while the selection is anything else.
class CopyBox : public QWidget
{
    Q_OBJECT

public:
    CopyBox(std::function<CellToolContext()> context, const QList<QAction *> &commands);

    void refresh();

private:
    void revert(qsizetype row);

    std::function<CellToolContext()> m_context;
    QLabel *m_title;
    QFormLayout *m_rows;
    QStringList m_texts; ///< of the rows
};

} // namespace silt::cells
