#include "editor/shell/docks.h"

#include "editor/panels/layers_panel.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/plots_panel.h"
#include "editor/view/canvas.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QUndoView>

namespace silt {
namespace {

void bringForward(QDockWidget &dock)
{
    dock.show();
    dock.raise();
    dock.activateWindow();
}

} // namespace

void addDocks(QMainWindow &window, Workspace &workspace, Canvas &canvas, QMenu &layerMenu,
              const EditorPlaces &places)
{
    const auto addDock = [&](const QString &id, const QString &title, Qt::DockWidgetArea area,
                             QWidget *panel) {
        auto *dock = new QDockWidget(title, &window);
        dock->setObjectName(id);
        dock->setWidget(panel);
        window.addDockWidget(area, dock);
        dock->toggleViewAction()->setObjectName("show." + id);
        places.viewMenu.addAction(dock->toggleViewAction());
        return dock;
    };
    auto *palette = new PalettePanel;
    auto *layers = new LayersPanel;
    auto *history = new QUndoView;
    auto *plots = new PlotsPanel;
    QDockWidget *paletteDock =
        addDock("paletteDock", Tr::tr("Palette"), Qt::LeftDockWidgetArea, palette);
    QDockWidget *layersDock =
        addDock("layersDock", Tr::tr("Layers"), Qt::RightDockWidgetArea, layers);
    window.setDockNestingEnabled(true);
    KindEditor &editor = workspace.editor();
    std::vector<QDockWidget *> behindHistory;
    for (const Panel &panel : editor.createPanels(places)) {
        QDockWidget *dock = addDock(panel.id, panel.title, Qt::RightDockWidgetArea, panel.widget);
        dock->toggleViewAction()->setShortcut(panel.key);
        if (panel.place == Panel::Place::BesidePalette) {
            window.splitDockWidget(paletteDock, dock, Qt::Horizontal);
            dock->hide();
        } else if (panel.place == Panel::Place::BehindHistory) {
            behindHistory.push_back(dock);
        }
        QObject::connect(&editor, &KindEditor::panelWanted, dock, [dock](const QWidget *wanted) {
            if (wanted == dock->widget())
                bringForward(*dock);
        });
    }
    QDockWidget *historyDock =
        addDock("historyDock", Tr::tr("History"), Qt::RightDockWidgetArea, history);
    for (QDockWidget *dock : behindHistory)
        window.tabifyDockWidget(historyDock, dock);
    historyDock->raise();
    QDockWidget *plotsDock = addDock("plotsDock", Tr::tr("Plots"), Qt::BottomDockWidgetArea, plots);
    window.resizeDocks({paletteDock, layersDock}, {280, 210}, Qt::Horizontal);
    window.resizeDocks({plotsDock}, {170}, Qt::Vertical);

    history->setEmptyLabel(Tr::tr("Start"));
    history->setAccessibleName(Tr::tr("History"));
    layerMenu.addActions(layers->actions());
    QObject::connect(layers, &LayersPanel::wanted, layersDock,
                     [layersDock] { bringForward(*layersDock); });
    QObject::connect(palette, &PalettePanel::chosen, &canvas, qOverload<>(&QWidget::setFocus));
    QObject::connect(&canvas, &Canvas::frameDue, plots, &PlotsPanel::refresh);
    QObject::connect(&canvas, &Canvas::frameDrawn, plots, &PlotsPanel::noteFrameCost);

    workspace.follow(&window, [=, &editor](Document &document) {
        palette->setDocument(document);
        editor.attach(document);
        layers->setDocument(document);
        history->setStack(&document.history());
        plots->setDocument(document);
    });
}

} // namespace silt
