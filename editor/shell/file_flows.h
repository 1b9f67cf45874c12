#pragma once

#include "editor/shell/workspace.h"

namespace silt {

/// Everything that takes a scene from or to a file, with the questions on the way. Whatever fails
/// or is cancelled leaves the open scene as it was.
class FileFlows
{
    Q_DECLARE_TR_FUNCTIONS(silt::FileFlows)

public:
    FileFlows(QWidget &window, Workspace &workspace);

    void createScene();
    void chooseAndOpen();
    void chooseAndImport();
    /// Opens a scene, and imports anything else. Returns whether it did.
    bool open(const QString &path);
    /// Opens it untitled, and plays it.
    void openExample(const QString &name);
    static QStringList examples();
    static QString titleOfExample(const QString &name);

    bool save();
    bool saveAs();
    void exportWith(const Exporter &exporter);

    /// Offers to save the open scene if it is modified. Returns whether it may now be closed.
    bool mayClose();

private:
    std::optional<Scene> load(const QString &path);
    bool import(const QString &path);
    bool saveTo(const QString &path);
    QString suggestedName(const QString &ending) const;

    QWidget &m_window;
    Workspace &m_workspace;
};

} // namespace silt
