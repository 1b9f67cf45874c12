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

void addDocks(QMainWindow &window, Workspace &workspace, Canvas &canvas, QMenu &layerMenu,
              QMenu &viewMenu)
{
    const auto addDock = [&](const QString &id, const QString &title, Qt::DockWidgetArea area,
                             QWidget *panel) {
        auto *dock = new QDockWidget(title, &window);
        dock->setObjectName(id);
        dock->setWidget(panel);
        window.addDockWidget(area, dock);
        viewMenu.addAction(dock->toggleViewAction());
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
    addDock("historyDock", Tr::tr("History"), Qt::RightDockWidgetArea, history);
    QDockWidget *plotsDock = addDock("plotsDock", Tr::tr("Plots"), Qt::BottomDockWidgetArea, plots);
    window.setDockNestingEnabled(true);
    window.resizeDocks({paletteDock, layersDock}, {210, 200}, Qt::Horizontal);
    window.resizeDocks({plotsDock}, {170}, Qt::Vertical);

    history->setEmptyLabel(Tr::tr("Start"));
    history->setAccessibleName(Tr::tr("History"));
    layerMenu.addActions(layers->actions());
    QObject::connect(layers, &LayersPanel::wanted, layersDock, [layersDock] {
        layersDock->show();
        layersDock->raise();
        layersDock->activateWindow();
    });
    QObject::connect(palette, &PalettePanel::chosen, &canvas, qOverload<>(&QWidget::setFocus));
    QObject::connect(&canvas, &Canvas::frameDue, plots, &PlotsPanel::refresh);
    QObject::connect(&canvas, &Canvas::frameDrawn, plots, &PlotsPanel::noteFrameCost);

    workspace.follow(&window, [=](Document &document) {
        palette->setDocument(document);
        layers->setDocument(document);
        history->setStack(&document.history());
        plots->setDocument(document);
    });
}

} // namespace silt
