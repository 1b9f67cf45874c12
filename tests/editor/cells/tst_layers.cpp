#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QTreeView>

using namespace silt;
using namespace silt::test;

namespace {

/// From the lowest: wood on the left, ice in the middle and brick on the right.
Design stripes()
{
    return designOf({90, 60}, {{block({0, 0, 30, 60}, "wood")},
                               {block({30, 0, 30, 60}, "ice")},
                               {block({60, 0, 30, 60}, "brick")}});
}

QColor colourShownAt(Studio &studio, Point cell)
{
    return studio.screenshot().pixelColor(studio.positionOf(cell));
}

} // namespace

class LayersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void draggingARowReordersInOneStep()
    {
        Studio studio;
        studio.open(stripes());
        const ContentPointer top = studio.document().design().layers[2].content;
        auto &list = studio.find<QTreeView>("layerList");
        const auto placeOf = [&](int row) {
            return list.viewport()->mapTo(&studio.window(),
                                          list.visualRect(list.model()->index(row, 2)).center());
        };
        QWindow *window = studio.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, placeOf(0));
        QTest::mouseMove(window, placeOf(1));
        QTest::mouseMove(window, placeOf(2));
        QTest::mouseRelease(window, Qt::LeftButton, {}, placeOf(2));
        QCOMPARE(studio.document().design().layers[0].content, top);
        QCOMPARE(studio.document().draft().currentLayer, 0);
        QCOMPARE(studio.document().history().count(), 1);
    }

    void thumbnailsFollowThePaint()
    {
        Studio studio;
        studio.open(stripes());
        const QAbstractItemModel &model = *studio.find<QTreeView>("layerList").model();
        const auto leftOf = [&](int row) {
            return model.index(row, 2)
                .data(Qt::DecorationRole)
                .value<QPixmap>()
                .toImage()
                .pixelColor(4, 10);
        };
        QVERIFY(leftOf(0).value() < 40 && leftOf(2).red() > 80);
        studio.choose("water");
        studio.press(Qt::Key_U);
        studio.drag({{0, 0}, {29, 59}});
        QTRY_VERIFY(leftOf(0).blue() > 150);
    }

    void soloLeavesTheOtherSwitchesAsTheyWere()
    {
        Studio studio;
        studio.open(stripes());
        studio.trigger("layer.hide");
        studio.document().setCurrentLayer(1);
        studio.trigger("layer.solo");
        QCOMPARE(countOf(*studio.world(), "wood"), 0);
        QCOMPARE(countOf(*studio.world(), "ice"), 1800);
        studio.trigger("file.save");
        QCOMPARE(loadScene(studio.path("scene.silt"), allKinds()).world()->hash(),
                 studio.world()->hash());
        studio.document().setCurrentLayer(0);
        studio.trigger("layer.solo");
        QVERIFY(studio.window().isWindowModified());
        QCOMPARE(countOf(*studio.world(), "wood"), 1800);
        QCOMPARE(countOf(*studio.world(), "brick"), 0);
        QVERIFY(std::ranges::none_of(studio.document().design().layers, &Layer::isSolo));
    }

    void dimmingFollowsTheCurrentLayer()
    {
        Studio studio;
        studio.open(stripes());
        const QColor ice = colourShownAt(studio, {45, 30});
        studio.trigger("view.dim");
        QVERIFY(colourShownAt(studio, {45, 30}).value() < ice.value() / 2);
        studio.document().setCurrentLayer(1);
        QCOMPARE(colourShownAt(studio, {45, 30}), ice);
    }

    void referenceIsSeenButNeverSimulated()
    {
        Studio studio;
        studio.open(designOf({90, 60}, {{}}));
        QImage sketch(30, 20, QImage::Format_RGB32);
        sketch.fill(Qt::green);
        QVERIFY(sketch.save(studio.path("sketch.png")));
        studio.expectFileDialog(studio.path("sketch.png"));
        studio.trigger("scene.reference");
        QVERIFY(colourShownAt(studio, {2, 2}).green() > 100);
        studio.trigger("file.save");
        QCOMPARE(loadScene(studio.path("scene.silt"), allKinds()).world()->hash(),
                 designOf({90, 60}, {{}}).compose()->hash());
        studio.drag({{20, 20}});
        QCOMPARE(countOf(*studio.world(), "sand"), 61);
        studio.document().setCurrentLayer(1);
        studio.drag({{60, 20}});
        QVERIFY(studio.find<QLabel>("hint").text().contains("only for reference"));
    }
};

SILT_TEST_SUITE(LayersTest)
#include "tst_layers.moc"
