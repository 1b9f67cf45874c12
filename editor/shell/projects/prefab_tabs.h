#pragma once

#include "editor/shell/files/file_flows.h"

#include <map>

namespace silt {

/// Opens prefabs for editing. A project's prefab opens as the file that it is. One that only a
/// scene has gets a tab without a file, which is saved into that scene.
class PrefabTabs : public QObject
{
    Q_OBJECT

public:
    PrefabTabs(QWidget &window, Workspace &workspace, FileFlows &files);

    /// Gives the tab in front to the scene that it came from, as one undo step there, and returns
    /// whether that succeeded. Returns nothing if the tab is no prefab of an open scene.
    std::optional<bool> saveFront();

private:
    struct Origin
    {
        int owner = 0; ///< the serial of the scene's document
        QString name;

        bool operator==(const Origin &) const = default;
    };

    void edit(const QString &name);
    Document *documentOf(int serial) const;

    QWidget &m_window;
    Workspace &m_workspace;
    FileFlows &m_files;
    std::map<int, Origin> m_origins; ///< keyed by the serial of the tab's document
};

} // namespace silt
