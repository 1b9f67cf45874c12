#pragma once

#include "editor/shell/files/file_flows.h"

#include <QTabBar>

class QMenu;

namespace silt {

/// Shows a tab for each open document.
class SceneTabs : public QTabBar
{
    Q_OBJECT

public:
    /// Also adds the tabs' commands to `menu`.
    SceneTabs(Workspace &workspace, FileFlows &files, QMenu &menu, QWidget *parent = nullptr);

private:
    void refresh();

    Workspace &m_workspace;
};

} // namespace silt
