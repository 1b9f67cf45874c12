#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QTreeView>

using namespace silt;
using namespace silt::test;

namespace {

const std::vector<SceneObject> &objectsIn(const Studio &studio)
{
    return CellSetup::of(*studio.document().design().setup).world().settings.objects.objects;
}

void pressStep(Studio &studio, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        studio.trigger("run.step");
}

} // namespace

class InspectorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void emitterIsPlacedTunedAndDragged()
    {
        Studio studio;
        studio.open(designOf({100, 80}, {{}}));
        studio.press(Qt::SHIFT | Qt::Key_E);
        studio.choose("water");
        studio.drag({{10, 5}, {49, 24}});
        studio.enter("object.rate", "1");
        studio.enter("object.start", "3");
        studio.drag({{20, 10}, {30, 15}});
        QCOMPARE(objectsIn(studio).at(0).box, (Box{{20, 10}, {40, 20}}));
        studio.drag({{59, 29}, {69, 39}});
        QCOMPARE(objectsIn(studio).at(0).box, (Box{{20, 10}, {50, 30}}));
        pressStep(studio, 8);
        QCOMPARE(countOf(*studio.world(), "water"), 5);

        // The run goes on through a change, which the design keeps.
        studio.enter("object.rate", "0");
        pressStep(studio, 5);
        QCOMPARE(studio.world()->tick(), 13);
        QCOMPARE(countOf(*studio.world(), "water"), 5);
        studio.trigger("run.stop");
        QCOMPARE(objectsIn(studio).at(0).rate, 0);
    }

    void gateMovesInARunAndOpens()
    {
        Studio studio;
        studio.open(designOf({100, 80}, {{}}));
        studio.press(Qt::Key_D);
        studio.drag({{10, 10}, {19, 49}});
        studio.enter("object.opens", "4");
        QCOMPARE(idAt(*studio.world(), {10, 10}), "wall");
        pressStep(studio, 1);
        studio.drag({{12, 12}, {52, 12}});
        QCOMPARE(idAt(*studio.world(), {10, 10}), "empty");
        QCOMPARE(idAt(*studio.world(), {50, 10}), "wall");
        pressStep(studio, 3);
        QCOMPARE(countOf(*studio.world(), "wall"), 0);
    }

    void editingAGateLeavesTheDamageToGates()
    {
        Studio studio;
        studio.open(designOf({100, 80}, {{}}));
        studio.press(Qt::Key_D);
        studio.drag({{10, 10}, {19, 49}});
        studio.drag({{40, 10}, {49, 49}});
        pressStep(studio, 1);
        studio.press(Qt::Key_E);
        studio.drag({{5, 30}, {55, 30}});
        studio.enter("object.opens", "900");
        QCOMPARE(idAt(*studio.world(), {45, 30}), "empty");
        studio.press(Qt::Key_D);
        studio.drag({{42, 12}, {72, 12}});
        QCOMPARE(idAt(*studio.world(), {75, 30}), "wall");
        QCOMPARE(idAt(*studio.world(), {15, 30}), "empty");
    }

    void objectStopsAtTheEdgeWhole()
    {
        Studio studio;
        studio.open(designOf({100, 80}, {{}}));
        studio.press(Qt::Key_D);
        studio.drag({{10, 10}, {29, 29}});
        studio.drag({{20, 12}, {2, 75}});
        QCOMPARE(objectsIn(studio).at(0).box, (Box{{0, 60}, {20, 20}}));
    }

    void dragEndsIfTheHistoryMovesUnderIt()
    {
        Studio studio;
        studio.open(designOf({100, 80}, {{}}));
        studio.press(Qt::Key_D);
        studio.drag({{10, 10}, {29, 29}});
        studio.pressAt({12, 12});
        studio.moveTo({50, 12});
        studio.press(Qt::CTRL | Qt::Key_Z);
        studio.trigger("layer.add");
        studio.releaseAt({50, 12});
        QVERIFY(objectsIn(studio).empty());
        QCOMPARE(studio.find<QAction>("edit.undo").text(), "&Undo Add Layer · Layer 2");
    }

    void markerKeepsItsProperties()
    {
        Studio studio;
        studio.open(designOf({100, 80}, {{}}));
        studio.press(Qt::SHIFT | Qt::Key_M);
        studio.drag({{40, 40}});
        studio.enter("object.name", "<b>Spawn");
        studio.enter("object.property0", "team");
        studio.enter("object.property0Value", "red");
        studio.enter("object.property1", "team");
        QVERIFY(studio.find<QLabel>("hint").text().contains("already"));
        QCOMPARE(objectsIn(studio).at(0).name, "<b>Spawn");
        QVERIFY((objectsIn(studio).at(0).properties
                 == std::vector<SceneObject::Property>{{"team", "red"}}));
        studio.trigger("object.remove");
        QVERIFY(objectsIn(studio).empty());
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(objectsIn(studio).at(0).properties.size(), 1U);
    }

    void enterLeadsFromKeyToValueAndThenFreesTheKeys()
    {
        Studio studio;
        studio.open(designOf({100, 80}, {{}}));
        studio.press(Qt::SHIFT | Qt::Key_M);
        studio.drag({{40, 40}});
        auto &key = studio.find<QWidget>("object.property0");
        QTRY_VERIFY(key.isVisible());
        key.setFocus();
        QTest::keyClicks(&key, "team ");
        studio.press(Qt::Key_Return);
        studio.press(Qt::Key_7);
        studio.press(Qt::Key_Return);
        QVERIFY((objectsIn(studio).at(0).properties
                 == std::vector<SceneObject::Property>{{"team", "7"}}));
        studio.press(Qt::Key_Space);
        QCOMPARE(studio.transport(), Transport::Playing);
    }

    void cropTellsOfObjectsThatItLeavesOutside()
    {
        Studio studio;
        studio.open(designOf({100, 80}, {{}}));
        studio.press(Qt::Key_D);
        studio.drag({{10, 10}});
        studio.press(Qt::Key_M);
        studio.drag({{50, 50}, {70, 70}});
        studio.trigger("scene.crop");
        QVERIFY(studio.find<QLabel>("hint").text().contains("lie outside"));
    }

    void objectLayerLocksFromTheList()
    {
        Studio studio;
        studio.open(designOf({100, 80}, {{}}));
        studio.press(Qt::Key_D);
        studio.drag({{10, 10}, {19, 19}});
        auto &list = studio.find<QTreeView>("layerList");
        QCOMPARE(list.model()->index(0, 2).data().toString(), "Objects");
        studio.click(*list.viewport(), list.visualRect(list.model()->index(0, 1)).center());
        studio.drag({{12, 12}, {52, 12}});
        QCOMPARE(objectsIn(studio).at(0).box.corner, (Point{10, 10}));
        QCOMPARE(studio.find<QLabel>("hint").text(), "The object layer is locked.");
        studio.trigger("objects.hide");
        QCOMPARE(countOf(*studio.world(), "wall"), 0);
    }

    void materialOfAnObjectCannotBeRemoved()
    {
        Studio studio;
        studio.open(designOf({100, 80}, {{}}));
        studio.choose("mesh");
        studio.press(Qt::Key_D);
        studio.drag({{10, 10}});
        studio.expectMessage("“Gate 1” uses it");
        studio.trigger("material.remove");
        QCOMPARE(countOf(*studio.world(), "mesh"), 64);
    }

    void steppingANumberLeavesNoNoiseInTheFile()
    {
        Studio studio;
        studio.open(designOf({30, 30}, {{}}));
        auto &wind = studio.find<QWidget>("scene.wind");
        for (int step = 0; step < 9; ++step)
            QTest::keyClick(&wind, Qt::Key_Down);
        QVERIFY(CellSetup::of(*studio.document().design().setup).world().settings.wind == -0.9);
    }
};

SILT_TEST_SUITE(InspectorTest)
#include "tst_inspector.moc"
