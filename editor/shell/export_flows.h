#pragma once

#include "editor/shell/workspace.h"

#include <map>

namespace silt {

/// Exports the scene in front, once or at each save, with the questions on the way.
class ExportFlows
{
    Q_DECLARE_TR_FUNCTIONS(silt::ExportFlows)

public:
    ExportFlows(QWidget &window, Workspace &workspace);

    void exportWith(const Exporter &exporter);
    /// Of the last export from the scene in front.
    void repeatAtEachSave();
    void stopRepeating();
    /// For after a save.
    void exportAgain();
    /// For after a save as a copy, which would otherwise export over the original's files. It is no
    /// step in the history, so that neither does it end a run nor can undo bring them back.
    void leaveExportsBehind();

private:
    QWidget &m_window;
    Workspace &m_workspace;
    std::map<int, FileLink> m_lastExports; ///< by the documents' serials
    /// By a document's serial and path, and an exporter's id.
    std::map<std::tuple<int, QString, QString>, QString> m_lastPaths;
};

/// Those of its design, but for any that were left behind.
std::vector<FileLink> repeatedExportsOf(const Document &document);

/// For a file that is made from a scene: its name with another ending, and beside it.
QString suggestedName(const Document &document, const QString &ending);

} // namespace silt
