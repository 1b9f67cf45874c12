#include "tests/studio/studio.h"

#include "tests/support/suite.h"
#include <QDockWidget>
#include <QToolButton>
#include <QToolTip>
#include <QTreeView>
#include <QUndoView>
#include <qcustomplot.h>

using namespace silt;
using namespace silt::test;

namespace {

QStringList layerNames(const Studio &studio)
{
    QStringList names;
    for (const Layer &layer : studio.document().design().layers)
        names.append(layer.name);
    return names;
}

void clickCell(Studio &studio, QAbstractItemView &view, int row, int column)
{
    studio.click(*view.viewport(), view.visualRect(view.model()->index(row, column)).center());
}

QCustomPlot &plotNamed(const Studio &studio, const QString &name)
{
    return *studio.find<QWidget>(name).findChild<QCustomPlot *>();
}

} // namespace

class PanelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void paletteSearchNarrowsAndChooses()
    {
        Studio studio;
        QVERIFY(studio.find<QToolButton>("swatch.oil").toolTip().contains("Floats on water"));
        auto &search = studio.find<QLineEdit>("paletteSearch");
        studio.click(search);
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_A, Qt::Key_V})
            studio.press(key);
        QVERIFY(!studio.window().findChild<QToolButton *>("swatch.sand"));
        QVERIFY(studio.window().findChild<QToolButton *>(
            "swatch.stone")); // its description has the word
        studio.press(Qt::Key_Return);
        QVERIFY(studio.canvas().hasFocus());
        studio.drag({{100, 100}});
        QCOMPARE(countOf(*studio.world(), "lava"), 61);
    }

    void layersAreAddedRenamedReorderedMergedAndRemoved()
    {
        Studio studio;
        studio.open(
            designOf({40, 40}, {{block({0, 0, 10, 10}, "wall")}, {block({5, 0, 10, 10}, "sand")}}));
        auto &list = studio.find<QTreeView>("layerList");
        studio.press(Qt::CTRL | Qt::Key_J);
        studio.press(Qt::Key_F2);
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Space, Qt::Key_R, Qt::Key_Return})
            studio.press(key);
        QTRY_COMPARE(layerNames(studio), QStringList({"Layer 1", "Layer 2", "b r"}));
        studio.trigger("layer.remove");

        clickCell(studio, list, 1, 2);
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Up);
        QCOMPARE(layerNames(studio), QStringList({"Layer 2", "Layer 1"}));
        QCOMPARE(countOf(*studio.world(), "wall"), 100);
        QVERIFY(!studio.find<QAction>("layer.raise").isEnabled());

        const Hash stacked = studio.world()->hash();
        studio.press(Qt::CTRL | Qt::Key_M);
        QCOMPARE(layerNames(studio), QStringList{"Layer 2"});
        QCOMPARE(studio.world()->hash(), stacked);
        QVERIFY(!studio.find<QAction>("layer.remove").isEnabled());
    }

    void switchesHideAndLockWithoutChangingTheCurrentLayer()
    {
        Studio studio;
        studio.open(designOf({40, 40}, {{block({0, 0, 10, 10}, "wall")}, {}}));
        auto &list = studio.find<QTreeView>("layerList");
        clickCell(studio, list, 1, 0);
        QCOMPARE(countOf(*studio.world(), "wall"), 0);
        clickCell(studio, list, 1, 1);
        QVERIFY(studio.document().design().layers[0].isLocked);
        QCOMPARE(studio.document().draft().currentLayer, 1);

        clickCell(studio, studio.find<QUndoView>({}), 0, 0);
        QCOMPARE(countOf(*studio.world(), "wall"), 100);
        QVERIFY(!studio.document().design().layers[0].isLocked);
    }

    void docksComeBackAfterARestart()
    {
        {
            Studio studio;
            studio.find<QDockWidget>("plotsDock").setFloating(true);
            studio.window().addDockWidget(Qt::LeftDockWidgetArea,
                                          &studio.find<QDockWidget>("layersDock"));
            studio.find<QDockWidget>("historyDock").close();
            QVERIFY(studio.window().close());
        }
        Studio studio(Graphics::Painter, Studio::Settings::Kept);
        studio.open(designOf({9, 9}, {{}}));
        const auto &plots = studio.find<QDockWidget>("plotsDock");
        QVERIFY(plots.isFloating());
        QTRY_COMPARE(QGuiApplication::topLevelAt(plots.geometry().center()), plots.windowHandle());
        QCOMPARE(studio.window().dockWidgetArea(&studio.find<QDockWidget>("layersDock")),
                 Qt::LeftDockWidgetArea);
        QVERIFY(!studio.find<QDockWidget>("historyDock").isVisible());
        studio.trigger("view.resetLayout");
        QVERIFY(!studio.find<QDockWidget>("plotsDock").isFloating());
        QVERIFY(studio.find<QDockWidget>("historyDock").isVisible());
    }

    void everyDockFloatsAndDocksAgain()
    {
        Studio studio(probeGraphics());
        studio.open(designOf({60, 60}, {{block({0, 0, 60, 60}, "ice")}}));
        const QList<QDockWidget *> docks = studio.window().findChildren<QDockWidget *>();
        QCOMPARE(docks.size(), 11);
        for (QDockWidget *dock : docks) {
            const Qt::DockWidgetArea area = studio.window().dockWidgetArea(dock);
            auto &button = studio.find<QWidget>("qt_dockwidget_floatbutton", dock);
            dock->show();
            dock->raise();
            studio.click(button);
            QVERIFY2(dock->isFloating(), qPrintable(dock->objectName()));
            QVERIFY(QTest::qWaitForWindowExposed(dock));
            studio.trigger("run.step");
            // Floating, its title bar is the window manager's, where there is one.
            dock->setFloating(false);
            QCOMPARE(studio.window().dockWidgetArea(dock), area);
            QTRY_VERIFY(dock->widget()->isVisible());
        }
        studio.trigger("view.resetLayout");
        QVERIFY(studio.screenshot().pixelColor(studio.positionOf({30, 30})).blue() > 180);
    }

    void plotsFollowTheRun()
    {
        Studio studio;
        studio.open(
            designOf({60, 60}, {{block({0, 50, 60, 10}, "wall"), block({0, 0, 7, 3}, "sand")}}));
        QCustomPlot &amounts = plotNamed(studio, "amountPlot");
        QCustomPlot &times = plotNamed(studio, "timePlot");
        studio.press(Qt::Key_Space);
        QTRY_VERIFY(times.graphCount() == 2 && times.graph(0)->dataCount() > 10
                    && times.graph(1)->dataCount() > 10);
        studio.press(Qt::Key_Space);
        QVERIFY(times.graph(0)->dataMainValue(5) > 0 && times.graph(1)->dataMainValue(5) > 0);
        QVERIFY(times.yAxis->range().contains(16.7));

        const auto *wall = qobject_cast<QCPPlottableLegendItem *>(amounts.legend->elementAt(0));
        QVERIFY(wall);
        QVERIFY(amounts.yAxis->range().upper > 600);
        QTest::mouseMove(studio.window().windowHandle(),
                         amounts.mapTo(&studio.window(), amounts.axisRect()->center()));
        QVERIFY2(QToolTip::text().contains(QRegularExpression("Wall.*600.*Sand.*21")),
                 qPrintable(QToolTip::text()));
        QVERIFY(!QToolTip::text().contains("Water"));

        studio.click(amounts, wall->rect().center());
        QVERIFY(amounts.yAxis->range().upper < 30);
    }
};

SILT_TEST_SUITE(PanelsTest)
#include "tst_panels.moc"
