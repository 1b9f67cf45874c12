#pragma once

#include <QPointer>
#include <QWidget>

class QListWidget;
class QMainWindow;
class QMenu;
class QVBoxLayout;

namespace silt {

class FileFlows;
class Gallery;
class Workspace;

/// Offers new scenes, recent files and examples. It covers the whole window, which keeps its layout
/// beneath, and closes as soon as there is a scene to work on.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    /// The page has a button for each of `commands`; a menu's action opens that menu. Of the
    /// window's menus, only `menusInUse` stay visible.
    StartPage(QMainWindow &window, Workspace &workspace, FileFlows &files,
              const QList<QAction *> &commands, QList<QMenu *> menusInUse);

    void open();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    QVBoxLayout *createSideColumn(const QList<QAction *> &commands);
    void listRecentFiles();
    void cover();
    void leave();

    QMainWindow &m_window;
    QList<QMenu *> m_menusInUse;
    QListWidget *m_recent;
    Gallery *m_gallery;
    QList<QPointer<QWidget>> m_covered;
};

} // namespace silt
