#include "core/cells/design/material_library.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QListWidget>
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

QListWidget &legendOf(const Studio &studio, const QString &name)
{
    return *studio.find<QWidget>(name).findChild<QListWidget *>();
}

void play(Studio &studio, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        studio.document().run().step();
    QTRY_COMPARE(studio.document().world()->tick(), ticks);
}

} // namespace

class PanelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void paletteSearchNarrowsAndChooses()
    {
        Studio studio;
        auto &oil = studio.find<QToolButton>("swatch.oil");
        QHelpEvent help(QEvent::ToolTip, {}, {});
        QApplication::sendEvent(&oil, &help);
        QToolTip::hideText();
        QVERIFY(oil.toolTip().contains(QRegularExpression("Floats on water.*Burnt → Fire")));
        auto &search = studio.find<QLineEdit>("paletteSearch");
        studio.click(search);
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_A, Qt::Key_V})
            studio.press(key);
        QVERIFY(!studio.window().findChild<QToolButton *>("swatch.sand"));
        QVERIFY(studio.window().findChild<QToolButton *>(
            "swatch.stone")); // its description has the word
        studio.press(Qt::Key_Return);
        QVERIFY(studio.canvas().hasFocus());
        QCOMPARE(search.text(), "");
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
        QCOMPARE(docks.size(), 14);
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
        QVERIFY(studio.screenshot().pixelColor(studio.positionOf({30, 1})).blue() > 180);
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

        QVERIFY(amounts.yAxis->range().upper > 600);
        QTest::mouseMove(studio.window().windowHandle(),
                         amounts.mapTo(&studio.window(), amounts.axisRect()->center()));
        QVERIFY2(QToolTip::text().contains(QRegularExpression("Wall.*600.*Sand.*21")),
                 qPrintable(QToolTip::text()));
        QVERIFY(!QToolTip::text().contains("Water"));

        auto &legend = legendOf(studio, "amountPlot");
        studio.click(*legend.viewport(), legend.visualItemRect(legend.item(0)).center());
        QVERIFY(amounts.yAxis->range().upper < 30);
    }

    void fortyMaterialsLeaveThePlotsTheirRoom()
    {
        std::vector<Paint> blocks;
        for (const Material &each : cells::builtInMaterials()->materials().first(40))
            blocks.push_back(block({static_cast<int>(blocks.size()) * 5, 50, 4, 10}, each.id));
        Studio studio;
        studio.window().resize(1366, 700);
        studio.open(designOf({200, 60}, {blocks}));
        play(studio, 5);
        QTRY_VERIFY(legendOf(studio, "amountPlot").count() >= 40);
        for (const auto &[name, width] : {std::pair("amountPlot", 300), {"timePlot", 150}}) {
            const QCPAxisRect &area = *plotNamed(studio, name).axisRect();
            QTRY_COMPARE_GE(area.width(), width);
            // The legend of the times takes a second line if enough of them are above zero.
            QTRY_COMPARE_GE(area.height(), 85);
        }
    }

    void whatNeverChangesIsLeftOutOfTheScaleUntilAskedFor()
    {
        Studio studio;
        studio.open(
            designOf({60, 60}, {{block({0, 30, 60, 30}, "wall"), block({0, 20, 9, 9}, "fire")}}));
        play(studio, 60);
        const QCPAxis &counts = *plotNamed(studio, "amountPlot").yAxis;
        QTRY_VERIFY(counts.range().contains(81) && !counts.range().contains(200));

        QListWidget &legend = legendOf(studio, "amountPlot");
        studio.press(Qt::Key_F3);
        studio.press(Qt::Key_Tab);
        studio.press(Qt::Key_End);
        QCOMPARE(legend.currentItem()->text(), "Wall");
        studio.press(Qt::Key_Space);
        QVERIFY(counts.range().contains(1800));
        QCOMPARE(studio.transport(), Transport::Paused);
    }

    void keysZoomAndFit()
    {
        Studio studio;
        studio.open(designOf({60, 60}, {{block({0, 0, 9, 9}, "sand")}}));
        play(studio, 200);
        const QCPAxis &ticks = *plotNamed(studio, "amountPlot").xAxis;
        QTRY_COMPARE(ticks.range().size(), 200);
        studio.press(Qt::Key_F3);
        studio.press(Qt::Key_Plus);
        QVERIFY(ticks.range().size() < 170);
        studio.press(Qt::Key_0);
        QCOMPARE(ticks.range().size(), 200);
    }

    void probesOfDifferentUnitsHaveTheirOwnAxes()
    {
        Design design = designOf({60, 60}, {{block({0, 20, 60, 40}, "sand")}});
        const Zone all = design.setup->space().bounds;
        design.study = std::make_shared<Study>(Study{
            {{"Sand", Quantity::Amount, {}, all}, {"Warmth", Quantity::Temperature, {}, all}}});
        Studio studio;
        studio.open(design);
        play(studio, 5);
        const QCustomPlot &probes = plotNamed(studio, "probePlot");
        QTRY_COMPARE(probes.graphCount(), 2);
        QVERIFY(probes.graph(0)->valueAxis()->range().contains(2400));
        const QCPRange degrees = probes.graph(1)->valueAxis()->range();
        QVERIFY(degrees.contains(20) && degrees.upper < 30);
    }

    void noNameInThePaletteIsCutShort()
    {
        Studio studio;
        studio.trigger("example.demolition");
        const QList<QToolButton *> buttons =
            studio.window().findChildren<QToolButton *>(QRegularExpression("^swatch"));
        QVERIFY(buttons.size() > 70);
        for (const QToolButton *button : buttons)
            QTRY_VERIFY2(button->width() >= button->sizeHint().width(), qPrintable(button->text()));
    }
};

SILT_TEST_SUITE(PanelsTest)
#include "core/cells/design/material_library.h"
#include "tst_panels.moc"
