#pragma once

#include "editor/shell/files/file_flows.h"
#include "editor/view/graphics.h"

#include <QMainWindow>

namespace silt {

namespace cells {
class PlayMode;
}

class Canvas;
class Keymap;
class Recovery;
class StartPage;

/// Puts the parts of the studio together. It has no behaviour of its own but for starting, closing
/// and taking dropped files.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Graphics graphics);
    ~MainWindow() override;

    /// Call this once the window is shown. It opens the files that were open last, offers to
    /// recover lost work, and opens the given files. With none of those it shows the start page.
    void startWith(const QStringList &paths);
    void start(const std::optional<QString> &path)
    {
        startWith(path ? QStringList{*path} : QStringList());
    }

    Document &document() const { return m_workspace.document(); }
    const Workspace &workspace() const { return m_workspace; }
    Canvas &canvas() const { return *m_canvas; }

private:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

    void keyPressEvent(QKeyEvent *event) override;

    void createCentre();
    void createMenusAndBars();
    void createStartPage(QMenu &file, QMenu &help, const QList<QAction *> &preferences);
    void createPlayMode(QMenu &run, QToolBar &runBar, QMenu &view);
    void attach(Document &document);

    Workspace m_workspace;
    FileFlows m_files;
    Canvas *m_canvas;
    StartPage *m_startPage = nullptr;
    std::unique_ptr<Keymap> m_keymap;
    std::unique_ptr<Recovery> m_recovery;
    std::unique_ptr<cells::PlayMode> m_playMode;
};

} // namespace silt
