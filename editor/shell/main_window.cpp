#include "editor/shell/main_window.h"

#include "editor/play/play_commands.h"
#include "editor/play/play_mode.h"
#include "editor/shell/bars/scene_tabs.h"
#include "editor/shell/bars/status_bar.h"
#include "editor/shell/bars/stopped_run_bar.h"
#include "editor/shell/bars/timeline_bar.h"
#include "editor/shell/bars/transport_bar.h"
#include "editor/shell/commands/command_palette.h"
#include "editor/shell/commands/keymap.h"
#include "editor/shell/commands/keys_dialog.h"
#include "editor/shell/commands/menus.h"
#include "editor/shell/commands/setting_commands.h"
#include "editor/shell/commands/substance_commands.h"
#include "editor/shell/docks.h"
#include "editor/shell/files/file_watch.h"
#include "editor/shell/files/recovery.h"
#include "editor/shell/preferences/preferences.h"
#include "editor/shell/preferences/settings.h"
#include "editor/shell/projects/project_panel.h"
#include "editor/shell/start/start_page.h"
#include "editor/view/canvas.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/messages.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QVBoxLayout>

namespace silt {
namespace {

constexpr QSize preferredSize(1720, 1020);

QStringList droppedFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

void findCommand(MainWindow &window)
{
    QObject owner;
    std::vector<Command> commands = commandsIn(*window.menuBar());
    std::ranges::copy(settingsIn(*window.findChild<QDockWidget *>("sceneDock"), owner),
                      std::back_inserter(commands));
    std::ranges::copy(substancesIn(window.document(), window.canvas(), owner),
                      std::back_inserter(commands));
    showCommandPalette(window, std::move(commands));
}

} // namespace

MainWindow::MainWindow(Graphics graphics)
    : m_files(*this, m_workspace)
    , m_canvas(new Canvas(graphics))
    , m_recovery(std::make_unique<Recovery>(m_workspace, *this))
{
    setAcceptDrops(true);
    resize(preferredSize.boundedTo(screen()->availableSize() - QSize(24, 48)));
    createCentre();
    createMenusAndBars();
    connect(&m_workspace, &Workspace::frontAboutToChange, m_canvas, &Canvas::endDrag);
    // This must come after the kind's editor has the document, as the canvas may paint at once.
    m_workspace.follow(this, [this](Document &document) { attach(document); });
    auto *status = new StatusBar(m_workspace, *m_canvas);
    setStatusBar(status);
    connect(m_playMode.get(), &cells::PlayMode::hintChanged, status, &StatusBar::setUrgentHint);
    settings::restoreLayout(*this);
    new FileWatch(m_workspace, m_files, *this);
}

MainWindow::~MainWindow()
{
    m_playMode.reset();
    // The canvas's tool refers to the document, which would otherwise be destroyed first.
    delete m_canvas;
}

void MainWindow::startWith(const QStringList &paths)
{
    // Restoring the layout showed the floating docks before this window, and so beneath it.
    for (QDockWidget *dock : findChildren<QDockWidget *>()) {
        if (dock->isFloating())
            dock->raise();
    }
    m_files.reopenFiles();
    m_recovery->offer();
    m_files.openAll(paths);
    if (document().file().path().isEmpty() && !document().isModified())
        m_startPage->open();

    // The list of open files is saved at every change, so that a crash does not lose it.
    const auto remember = [this] { m_files.rememberOpenFiles(); };
    connect(&m_workspace, &Workspace::documentsChanged, this, remember);
    m_workspace.follow(this, [this, remember](const Document &document) {
        connect(&document, &Document::statusChanged, this, remember);
    });
    remember();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_playMode->leave();
    event->setAccepted(m_files.mayCloseAll());
    if (event->isAccepted()) {
        settings::saveLayout(*this);
        m_files.rememberOpenFiles();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    if (const QStringList paths = droppedFiles(*event->mimeData()); !paths.isEmpty()) {
        event->acceptProposedAction();
        // Opening is deferred, or the drag's source would hang until every question is answered.
        QTimer::singleShot(0, this, [this, paths] { m_files.openAll(paths); });
    }
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        m_canvas->setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::createCentre()
{
    setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_canvas, 1);
    centralWidget()->setFocusProxy(m_canvas);
    // The bar overlaps the canvas, so that the picture does not jump when it appears.
    auto *layout = new QVBoxLayout(m_canvas);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    auto *bar = new StoppedRunBar(m_workspace, m_canvas);
    bar->setAttribute(Qt::WA_NoMousePropagation);
    layout->addWidget(bar, 0, Qt::AlignTop);
}

void MainWindow::createMenusAndBars()
{
    QMenu &file = *menuBar()->addMenu(tr("&File"));
    QMenu &edit = *menuBar()->addMenu(tr("&Edit"));
    QMenu &select = *menuBar()->addMenu(tr("&Select"));
    QMenu &view = *menuBar()->addMenu(tr("&View"));
    QMenu &scene = *menuBar()->addMenu(tr("S&cene"));
    QMenu &layer = *menuBar()->addMenu(tr("&Layer"));
    QMenu &material = *menuBar()->addMenu(tr("&Material"));
    QMenu &tools = *menuBar()->addMenu(tr("&Tools"));
    QMenu &run = *menuBar()->addMenu(tr("&Run"));
    QMenu &study = *menuBar()->addMenu(tr("St&udy"));
    QMenu &project = *menuBar()->addMenu(tr("&Project"));
    QMenu &help = *menuBar()->addMenu(tr("&Help"));

    QToolBar &mainBar = *addToolBar(tr("Main"));
    mainBar.setObjectName("mainBar");
    auto *runBar = new TransportBar(m_workspace, run);
    addToolBar(runBar);
    QToolBar &optionsBar = *addToolBar(tr("Tool Options"));
    optionsBar.setObjectName("optionsBar");
    auto *toolBar = new QToolBar(tr("Tools"));
    toolBar->setObjectName("toolsBar");
    addToolBar(Qt::LeftToolBarArea, toolBar);
    setIconSize({18, 18});
    // Smaller icons let every tool fit on a small laptop.
    if (isOnSmallScreen(*this)) {
        toolBar->setIconSize({16, 16});
        toolBar->layout()->setSpacing(0);
    }

    fillFileMenu(file, mainBar, m_files, m_workspace);
    fillEditMenu(edit, mainBar, m_workspace);
    fillViewMenu(view, mainBar, *m_canvas);
    fillHelpMenu(help, *m_canvas);
    const EditorPlaces places{edit,  select,  view,     scene,     material,
                              tools, mainBar, *toolBar, optionsBar};
    auto *timeline = new TimelineBar(m_workspace, run);
    centralWidget()->layout()->addWidget(timeline);
    connect(m_canvas, &Canvas::frameDue, timeline, &TimelineBar::refresh);
    addDocks(*this, m_workspace, *m_canvas, *timeline, {layer, study}, places);
    addProjectDock(*this, m_workspace, m_files, project);
    qobject_cast<QBoxLayout *>(centralWidget()->layout())
        ->insertWidget(0, new SceneTabs(m_workspace, m_files, scene));

    view.addSeparator();
    createPlayMode(run, *runBar, view);
    view.addAction(createAction(this, {"view.resetLayout", tr("&Reset Layout")},
                                [this, initial = saveState()] { restoreState(initial); }));
    createStartPage(file, help, addPreferences(view));
    edit.addSeparator();
    edit.addAction(createAction(this,
                                {"edit.find",
                                 tr("Find a Co&mmand…"),
                                 {},
                                 {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
                                [this] { findCommand(*this); }));
    edit.addAction(createAction(this, {"edit.keys", tr("&Keys…")},
                                [this] { editKeys(*m_keymap, *menuBar()); }));

    m_keymap = std::make_unique<Keymap>(*menuBar());
    m_workspace.follow(this, [this](Document &) { m_keymap->apply(); });
    connect(m_canvas, &Canvas::spaceTapped, this, [this] {
        for (const Command &command : commandsIn(*menuBar())) {
            if (command.action->shortcuts().contains(Qt::Key_Space))
                command.action->trigger();
        }
    });
}

void MainWindow::createStartPage(QMenu &file, QMenu &help, const QList<QAction *> &preferences)
{
    QList<QAction *> commands = file.actions() + help.actions();
    commands.removeIf([](const QAction *action) {
        const QString id = action->objectName();
        return !id.startsWith("file.new") && id != "file.open" && id != "help.tutorial";
    });
    m_startPage =
        new StartPage(*this, m_workspace, m_files, commands + preferences, {&file, &help});
    file.insertAction(
        file.actions().first(),
        createAction(this, {"file.start", tr("Start Pa&ge"), {}, {Qt::ALT | Qt::Key_Home}}, [this] {
            document().run().pause();
            m_startPage->open();
        }));
}

void MainWindow::createPlayMode(QMenu &run, QToolBar &runBar, QMenu &view)
{
    m_playMode = std::make_unique<cells::PlayMode>(*m_canvas);
    cells::PlayMode *mode = m_playMode.get();
    m_workspace.follow(mode, [mode](Document &document) { mode->attach(document); });
    connect(&m_workspace, &Workspace::frontAboutToChange, mode, &cells::PlayMode::detach);
    connect(&m_workspace, &Workspace::documentsChanged, mode,
            [this, mode] { mode->forgetAllBut(m_workspace.documents()); });
    connect(&m_workspace, &Workspace::playWanted, mode, &cells::PlayMode::playLevel);
    addPlayCommands(*mode, run, runBar, view);
}

void MainWindow::attach(Document &document)
{
    m_canvas->setDocument(document, m_workspace.editor());
    const auto showTitle = [this, &document] {
        // Qt takes "[*]" as the place of the modified mark, so one in the title has to be doubled.
        setWindowTitle(QString(document.file().title()).replace("[*]", "[*][*]") + "[*]");
        setWindowModified(document.isModified());
    };
    connect(&document, &Document::statusChanged, this, showTitle);
    connect(
        &document.playback(), &Playback::failed, this,
        [this](const QString &cause) { showFailure(this, tr("The run cannot go on."), cause); },
        Qt::QueuedConnection);
    showTitle();
}

} // namespace silt
