#pragma once

#include "editor/shell/file_flows.h"

#include <QTabBar>

class QMenu;

namespace silt {

/// A tab for each open document.
class SceneTabs : public QTabBar
{
    Q_OBJECT

public:
    /// Puts its commands into a menu too.
    SceneTabs(Workspace &workspace, FileFlows &files, QMenu &menu, QWidget *parent = nullptr);

private:
    void refresh();

    Workspace &m_workspace;
};

} // namespace silt
