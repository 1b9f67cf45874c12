#pragma once

#include "editor/shell/workspace.h"

#include <map>

namespace silt {

/// Exports the scene in front, once or at each save, and asks the user whatever that needs.
class ExportFlows
{
    Q_DECLARE_TR_FUNCTIONS(silt::ExportFlows)

public:
    ExportFlows(QWidget &window, Workspace &workspace);

    void exportWith(const Exporter &exporter);
    /// Makes each save repeat the last export from the scene in front.
    void repeatAtEachSave();
    void stopRepeating();
    /// Runs the repeated exports. Call it after a save.
    void exportAgain();
    /// Stops a saved copy from exporting over the original's files. This is not an undo step, so it
    /// does not end a run, and undo cannot bring the exports back.
    void leaveExportsBehind();

private:
    QWidget &m_window;
    Workspace &m_workspace;
    std::map<int, FileLink> m_lastExports; ///< keyed by the document's serial
    /// The key is a document's serial and path, and an exporter's id.
    std::map<std::tuple<int, QString, QString>, QString> m_lastPaths;
};

/// Returns the design's exports, except any that a saved copy has left behind.
std::vector<FileLink> repeatedExportsOf(const Document &document);

/// Suggests a path for a file made from a scene: beside the scene, with another ending.
QString suggestedName(const Document &document, const QString &ending);

} // namespace silt
