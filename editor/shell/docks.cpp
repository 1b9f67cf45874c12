#include "editor/shell/docks.h"

#include "editor/panels/layers_panel.h"
#include "editor/panels/minimap.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/plots/performance_panel.h"
#include "editor/panels/plots/plots_panel.h"
#include "editor/shell/bars/timeline_bar.h"
#include "editor/shell/kind_controls.h"
#include "editor/study/study_panel.h"
#include "editor/view/canvas.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/empty_note.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QTimer>
#include <QUndoView>

namespace silt {
namespace {

void bringForward(QDockWidget &dock)
{
    dock.show();
    dock.raise();
    dock.activateWindow();
}

/// Moves the keyboard focus to the next open dock, and after the last one back to the canvas.
void focusNextPanel(QMainWindow &window)
{
    QList<QDockWidget *> docks = window.findChildren<QDockWidget *>();
    docks.removeIf([](const QDockWidget *dock) { return dock->isHidden(); });
    std::ranges::sort(docks, {}, [](const QDockWidget *dock) { return dock->objectName(); });
    const auto current = std::ranges::find_if(docks, [](const QDockWidget *dock) {
        return dock->isAncestorOf(QApplication::focusWidget());
    });
    const auto next = current == docks.end() ? docks.begin() : current + 1;
    if (next == docks.end()) {
        window.activateWindow();
        window.centralWidget()->setFocus();
        return;
    }
    bringForward(**next);
    const QList<QWidget *> parts = (*next)->findChildren<QWidget *>();
    const auto first = std::ranges::find_if(parts, [](const QWidget *part) {
        return part->isVisible() && part->isEnabled() && (part->focusPolicy() & Qt::TabFocus) != 0;
    });
    (first != parts.end() ? *first : *next)->setFocus(Qt::TabFocusReason);
}

struct DockBuilder
{
    QMainWindow &window;
    QMenu &menu;

    QDockWidget *operator()(const QString &id, const QString &title, Qt::DockWidgetArea area,
                            QWidget *panel) const
    {
        auto *dock = new QDockWidget(title, &window);
        dock->setObjectName(id);
        dock->setWidget(panel);
        window.addDockWidget(area, dock);
        dock->toggleViewAction()->setObjectName("show." + id);
        menu.addAction(dock->toggleViewAction());
        return dock;
    }
};

/// Returns the docks that belong in tabs behind the history, and lists those behind the layers.
std::vector<QDockWidget *> addDocksOfKinds(const DockBuilder &addDock, const KindControls &kinds,
                                           QDockWidget &palette,
                                           std::vector<QDockWidget *> &behindLayers)
{
    std::vector<QDockWidget *> behindHistory;

    for (const Panel &panel : kinds.panels()) {
        QDockWidget *dock = addDock(panel.id, panel.title, Qt::RightDockWidgetArea, panel.widget);
        dock->toggleViewAction()->setShortcut(panel.key);
        if (panel.place == Panel::Place::BesidePalette) {
            addDock.window.splitDockWidget(&palette, dock, Qt::Horizontal);
            dock->hide();
            // Otherwise the palette would grow into the room that the closed dock leaves.
            QObject::connect(dock->toggleViewAction(), &QAction::toggled, &palette,
                             [&window = addDock.window, &palette](bool isShown) {
                                 if (!isShown)
                                     QTimer::singleShot(0, &palette, [&, width = palette.width()] {
                                         window.resizeDocks({&palette}, {width}, Qt::Horizontal);
                                     });
                             });
        } else {
            (panel.place == Panel::Place::BehindLayers ? behindLayers : behindHistory)
                .push_back(dock);
        }
        // The dock does not take the focus, as it may be raised during a drag on the canvas.
        QObject::connect(&kinds, &KindControls::panelWanted, dock, [dock](const QWidget *wanted) {
            if (wanted == dock->widget()) {
                dock->show();
                dock->raise();
            }
        });
    }
    return behindHistory;
}

/// Returns the dock in front.
QDockWidget *addPlots(const DockBuilder &addDock, Workspace &workspace, const Canvas &canvas,
                      QMenu &menu)
{
    auto *plots = new PlotsPanel;
    auto *performance = new PerformancePanel;
    QDockWidget *dock = addDock("plotsDock", Tr::tr("Plots"), Qt::BottomDockWidgetArea, plots);
    addDock.window.tabifyDockWidget(dock, addDock("performanceDock", Tr::tr("Performance"),
                                                  Qt::BottomDockWidgetArea, performance));
    dock->raise();
    menu.addSeparator();
    menu.addActions(plots->actions());

    QObject::connect(plots, &PlotsPanel::wanted, dock, [dock] { bringForward(*dock); });
    QObject::connect(&canvas, &Canvas::frameDue, plots, &PlotsPanel::refresh);
    QObject::connect(&canvas, &Canvas::frameDue, performance, &PerformancePanel::refresh);
    QObject::connect(&canvas, &Canvas::frameDrawn, plots, &PlotsPanel::noteFrameCost);
    QObject::connect(&canvas, &Canvas::frameDrawn, performance, &PerformancePanel::noteFrameCost);
    for (const std::unique_ptr<KindEditor> &editor : workspace.editors())
        QObject::connect(editor.get(), &KindEditor::meshed, plots, &PlotsPanel::noteMeshingCost);
    workspace.follow(plots, [=](Document &document) {
        plots->setDocument(document);
        performance->setDocument(document);
    });
    return dock;
}

} // namespace

bool isOnSmallScreen(const QWidget &window)
{
    return window.screen()->availableSize().height() < 850;
}

void addDocks(QMainWindow &window, Workspace &workspace, Canvas &canvas,
              const TimelineBar &timeline, const PanelMenus &menus, const EditorPlaces &places)
{
    const auto *kinds = new KindControls(workspace, places, &window);
    const DockBuilder addDock{window, *places.viewMenu.addMenu(Tr::tr("Pane&ls"))};
    addDock.menu.addAction(
        createAction(&window, {"view.nextPanel", Tr::tr("Go to the &Next Panel"), {}, {Qt::Key_F4}},
                     [&window] { focusNextPanel(window); }));
    addDock.menu.addSeparator();
    auto *minimap = new Minimap;
    auto *palette = new PalettePanel;
    places.materialMenu.addMenu(&palette->quickMenu());
    auto *layers = new LayersPanel;
    auto *history = new QUndoView;
    auto *study = new StudyPanel(canvas, menus.study);
    QDockWidget *paletteDock =
        addDock("paletteDock", Tr::tr("Palette"), Qt::LeftDockWidgetArea, palette);
    QDockWidget *layersDock =
        addDock("layersDock", Tr::tr("Layers"), Qt::RightDockWidgetArea, layers);
    window.setDockNestingEnabled(true);
    std::vector<QDockWidget *> behindLayers;
    const std::vector<QDockWidget *> behindHistory =
        addDocksOfKinds(addDock, *kinds, *paletteDock, behindLayers);
    QDockWidget *historyDock =
        addDock("historyDock", Tr::tr("History"), Qt::RightDockWidgetArea, history);
    QDockWidget *studyDock = addDock("studyDock", Tr::tr("Study"), Qt::RightDockWidgetArea, study);
    window.tabifyDockWidget(historyDock, studyDock);
    for (QDockWidget *dock : behindHistory)
        window.tabifyDockWidget(historyDock, dock);
    for (QDockWidget *dock : behindLayers)
        window.tabifyDockWidget(layersDock, dock);
    layersDock->raise();
    historyDock->raise();
    QDockWidget *plotsDock = addPlots(addDock, workspace, canvas, menus.study);
    QDockWidget *minimapDock =
        addDock("minimapDock", Tr::tr("Minimap"), Qt::BottomDockWidgetArea, minimap);
    window.resizeDocks({paletteDock, layersDock}, {280, 300}, Qt::Horizontal);
    const bool isLow = window.screen()->availableSize().height() < 1020;
    if (isLow) {
        // The forms on the right need the whole height.
        window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
        window.tabifyDockWidget(layersDock, minimapDock);
        layersDock->raise();
    } else {
        window.resizeDocks({plotsDock, minimapDock}, {window.width() - 340, 300}, Qt::Horizontal);
    }
    const int formHeight = isLow ? std::max(window.height() - 370, 370) : 370;
    window.resizeDocks({layersDock, historyDock}, {270, formHeight}, Qt::Vertical);
    window.resizeDocks({plotsDock}, {isLow ? 200 : 235}, Qt::Vertical);

    history->setEmptyLabel(Tr::tr("Start"));
    history->setUniformItemSizes(true);
    history->setTextElideMode(Qt::ElideMiddle);
    history->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    showWhileEmpty(*history, Tr::tr("Your edits will be listed here. Click one to go back to it."),
                   1);
    history->setAccessibleName(Tr::tr("History"));
    menus.layer.addActions(layers->actions());
    QObject::connect(layers, &LayersPanel::wanted, layersDock,
                     [layersDock] { bringForward(*layersDock); });
    QObject::connect(layers, &LayersPanel::objectsWanted, &window,
                     [&workspace] { workspace.editor().inspectObjects(); });
    QObject::connect(&canvas, &Canvas::frameDue, &window,
                     [&] { workspace.editor().noteFrame(canvas.hoveredCell()); });
    QObject::connect(minimap, &Minimap::aimed, &canvas, &Canvas::centreOn);
    QObject::connect(&canvas, &Canvas::frameDue, minimap, [minimap, &canvas] {
        minimap->setShownCells(canvas.camera().visibleCells());
    });
    QObject::connect(palette, &PalettePanel::chosen, &canvas, qOverload<>(&QWidget::setFocus));
    QObject::connect(&canvas, &Canvas::frameDue, study, &StudyPanel::refresh);
    QObject::connect(&timeline, &TimelineBar::goalsWanted, study, &StudyPanel::showGoals);
    QObject::connect(study, &StudyPanel::wanted, studyDock,
                     [studyDock] { bringForward(*studyDock); });

    workspace.follow(&window, [=, &workspace](Document &document) {
        palette->setDocument(document);
        layers->setDocument(
            document, {workspace.editor().hasLooseLayers(), workspace.editor().hasBackdrops()});
        history->setStack(&document.history());
        study->setDocument(document);
        minimap->setDocument(document);
    });
}

} // namespace silt
