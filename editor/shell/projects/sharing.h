#pragma once

#include "core/project/project_file.h"
#include "editor/shell/workspace.h"

#include <map>

namespace silt {

/// Gives a project the prefabs and types of a new level that it lacks. Throws `Error`.
void shareWhatIsNew(const Design &design, const Project &project);

/// Passes changes of materials, types and prefabs between the open levels of a project and its
/// shared files.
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
    /// What a document would have without the changes that have yet to be shared.
    struct Basis
    {
        SetupPointer setup;
        std::vector<PrefabPointer> prefabs;

        bool isChangedBy(const Prefab &prefab) const;
    };

    struct Known
    {
        Basis basis;
        std::map<Shared, QByteArray> files;
        /// For each step that took from the project: its number in the history, and `basis` as it
        /// was before. To undo one is no change of the user's own.
        std::vector<std::pair<int, Basis>> takings;
    };

    bool give(const Design &design, const Basis &basis, const Project &project);
    void takeFrom(const Project &project, Document &document);
    Known &knownOf(Document &document);

    QWidget &m_window;
    Workspace &m_workspace;
    std::map<int, Known> m_known; ///< keyed by the document's serial
};

} // namespace silt
