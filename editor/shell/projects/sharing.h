#pragma once

#include "editor/shell/workspace.h"

#include <map>

namespace silt {

/// Passes changes of materials between the open levels of a project and its shared file.
class Sharing : public QObject
{
    Q_OBJECT

public:
    Sharing(QWidget &window, Workspace &workspace);

    /// Call it once the document is saved. It gives the project what has changed there since the
    /// last time, and the other open levels take that.
    void share(Document &document);
    /// Takes what has been shared since the last time, as an undo step. The document's own changes
    /// win.
    void take(Document &document);

private:
    struct Known
    {
        SetupPointer setup; ///< as it would be without the changes that have yet to be shared
        QByteArray shared;
        /// For each step that took the project's materials: its number in the history, and `setup`
        /// as it was before. To undo one is no change of the user's own.
        std::vector<std::pair<int, SetupPointer>> takings;
    };

    Known &knownOf(Document &document);

    QWidget &m_window;
    Workspace &m_workspace;
    std::map<int, Known> m_known; ///< keyed by the document's serial
};

} // namespace silt
