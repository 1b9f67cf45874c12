#include "tests/editor/cells/level_studio.h"
#include "tests/support/suite.h"
#include "tests/support/written.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QTreeWidget>

using namespace silt;
using namespace silt::test;

class ObjectGroupsTest : public QObject
{
    Q_OBJECT

    /// A lever opens a gate, and three markers lie below them.
    static Design linkedLevel()
    {
        Design design = designOf(
            {200, 120}, {{block({10, 50, 10, 4}, "wall")}, {block({30, 50, 10, 4}, "wood")}});
        design.setup =
            sceneOf("cells",
                    "'size': [200, 120], 'objects': {'items': ["
                    "{'type': 'lever', 'name': 'Lever 1', 'box': [10, 20, 12, 12]},"
                    "{'type': 'gate', 'name': 'Door', 'box': [40, 20, 8, 20], 'material': 'wall',"
                    "'inputs': ['Lever 1']},"
                    "{'type': 'marker', 'name': 'A', 'box': [10, 80, 10, 10], 'properties': "
                    "{'team': 'red'}},"
                    "{'type': 'marker', 'name': 'B', 'box': [27, 85, 10, 12]},"
                    "{'type': 'marker', 'name': 'C', 'box': [90, 95, 10, 14]}]}")
                .design.setup;
        return design;
    }

    QString names() const
    {
        QStringList all;
        for (const SceneObject &object : m_studio->objects())
            all.append(QString::fromStdString(object.name));
        return all.join(',');
    }
    QPoint corner(std::size_t index) const
    {
        const Point place = m_studio->objects().at(index).box.corner;
        return {place.x, place.y};
    }
    std::string at(Point cell) { return idAt(*m_studio->world(), cell); }
    void selectLeverAndDoor() { m_studio->drag({{5, 10}, {60, 45}}); }
    void selectMarkers() { m_studio->drag({{5, 70}, {120, 115}}); }

    std::unique_ptr<LevelStudio> m_studio;

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<LevelStudio>();
        m_studio->document().change("Start", {linkedLevel()});
        m_studio->press(Qt::SHIFT | Qt::Key_I);
    }
    void cleanup() { m_studio.reset(); }

    void severalAreMovedAndNudgedTogether()
    {
        m_studio->drag({{14, 24}});
        m_studio->holdKeys(Qt::ShiftModifier);
        m_studio->drag({{13, 83}});
        m_studio->holdKeys({});
        m_studio->drag({{14, 24}, {34, 14}});
        m_studio->press(Qt::Key_Right);
        QCOMPARE(corner(0), QPoint(31, 10));
        QCOMPARE(corner(1), QPoint(40, 20));
        QCOMPARE(corner(2), QPoint(31, 70));
        m_studio->drag({{34, 74}, {34, 0}});
        QCOMPARE(corner(0), QPoint(31, 0));
        QCOMPARE(corner(2), QPoint(31, 60));
        for (int step = 0; step < 3; ++step)
            m_studio->trigger("edit.undo");
        QCOMPARE(corner(2), QPoint(10, 80));
    }

    void copiesAreLinkedAmongThemselves()
    {
        selectLeverAndDoor();
        m_studio->press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        m_studio->press(Qt::CTRL | Qt::Key_C);
        m_studio->press(Qt::CTRL | Qt::Key_V);
        m_studio->drag({{150, 60}});
        QCOMPARE(names(), "Lever 1,Door,A,B,C,Lever 2,Door 1,Lever 3,Door 2");
        QCOMPARE(m_studio->inputsOf(1), QStringList{"Lever 1"});
        QCOMPARE(m_studio->inputsOf(6), QStringList{"Lever 2"});
        QCOMPARE(m_studio->inputsOf(8), QStringList{"Lever 3"});
        QCOMPARE(corner(8) - corner(7), QPoint(30, 0));
        QVERIFY(m_studio->survivesSaving());
    }

    void aLinkToWhatStayedBehindHoldsOnlyInItsOwnScene()
    {
        m_studio->drag({{43, 25}});
        m_studio->press(Qt::CTRL | Qt::Key_C);
        m_studio->press(Qt::CTRL | Qt::Key_V);
        m_studio->drag({{150, 60}});
        QCOMPARE(m_studio->inputsOf(5), QStringList{"Lever 1"});
        saveScene({.design = linkedLevel()}, m_studio->path("other.silt"), {});
        m_studio->expectFileDialog(m_studio->path("other.silt"));
        m_studio->press(Qt::CTRL | Qt::Key_O);
        QTRY_COMPARE(m_studio->objects().size(), 5U);
        m_studio->press(Qt::CTRL | Qt::Key_V);
        m_studio->drag({{150, 60}});
        QCOMPARE(m_studio->inputsOf(5), QStringList());
    }

    void theyAreAlignedDistributedAndSnapped()
    {
        selectMarkers();
        m_studio->trigger("arrange.bottom");
        m_studio->trigger("arrange.across");
        QCOMPARE((QList{corner(2), corner(3), corner(4)}),
                 (QList<QPoint>{{10, 99}, {50, 97}, {90, 95}}));
        m_studio->trigger("arrange.snap");
        QCOMPARE((QList{corner(2), corner(3), corner(4)}),
                 (QList<QPoint>{{16, 96}, {48, 96}, {96, 96}}));
        selectLeverAndDoor();
        m_studio->trigger("arrange.down");
        QVERIFY(m_studio->said.contains("at least 3"));
    }

    void theInspectorChangesOnlyWhatIsEditedInAll()
    {
        selectMarkers();
        m_studio->enter("object.width", "7");
        m_studio->enter("object.property1", "hp");
        m_studio->enter("object.property1Value", "3");
        const SceneObject &last = m_studio->objects().back();
        QVERIFY(last.box == (Box{{90, 95}, {7, 14}}));
        QVERIFY(last.properties == (std::vector<SceneObject::Property>{{"hp", "3"}}));
        QCOMPARE(last.name, "C");
    }

    void theHistoryNamesTheSettingTheObjectsAndTheLayers()
    {
        const QUndoStack &history = m_studio->document().history();
        selectMarkers();
        m_studio->enter("object.width", "7");
        QCOMPARE(history.undoText(), "Set Width · 3 Objects");
        m_studio->trigger("edit.copy");
        m_studio->trigger("edit.paste");
        m_studio->drag({{140, 60}});
        QCOMPARE(history.undoText(), "Paste 3 Objects");
        m_studio->place("player", {180, 30});
        m_studio->push("play.tools.add");
        QCOMPARE(history.undoText(),
                 m_studio->find<QAbstractButton>("play.tools.add").text() + " · Player 1");

        m_studio->trigger("select.allLayers");
        m_studio->document().select(Region(Box{{5, 15}, {20, 45}}));
        m_studio->trigger("select.flipDown");
        QCOMPARE(history.undoText(), "Flip Top to Bottom · Layer 1");
        m_studio->document().select(Region(Box{{5, 15}, {50, 45}}));
        m_studio->trigger("edit.erase");
        QCOMPARE(history.undoText(), "Erase · 2 Layers");
    }

    void deleteWorksAfterAnObjectIsChosenInTheInspector()
    {
        m_studio->find<QWidget>("inspectorDock").raise();
        m_studio->pick("object.chosen", "B");
        m_studio->find<QComboBox>("object.chosen").setFocus();
        m_studio->press(Qt::Key_Delete);
        QCOMPARE(names(), "Lever 1,Door,A,C");
    }

    void deleteMeansWhatWasSelectedLast()
    {
        m_studio->drag({{13, 83}});
        m_studio->press(Qt::Key_M);
        m_studio->drag({{0, 45}, {60, 60}});
        m_studio->press(Qt::Key_Delete);
        QCOMPARE(at({12, 51}), "empty");
        QCOMPARE(names(), "Lever 1,Door,A,B,C");
        m_studio->press(Qt::SHIFT | Qt::Key_I);
        m_studio->drag({{14, 24}});
        m_studio->press(Qt::Key_Delete);
        QCOMPARE(m_studio->inputsOf(0), QStringList());
        // The undo gives B another position, and it stays the selected one.
        m_studio->drag({{30, 88}});
        m_studio->trigger("edit.undo");
        m_studio->press(Qt::Key_Delete);
        QCOMPARE(names(), "Lever 1,Door,A,C");
    }

    void deleteInAListMeansItsItemButNeverWhileTyping()
    {
        m_studio->drag({{13, 83}});
        m_studio->find<QLineEdit>("object.name").setFocus();
        m_studio->press(Qt::Key_End);
        m_studio->press(Qt::Key_Delete);
        m_studio->find<QWidget>("layerList").setFocus();
        m_studio->press(Qt::Key_F2);
        m_studio->press(Qt::Key_End);
        m_studio->press(Qt::Key_Delete);
        m_studio->press(Qt::Key_Escape);
        QCOMPARE(m_studio->document().design().layers.size(), 2U);
        m_studio->find<QWidget>("layerList").setFocus();
        m_studio->press(Qt::Key_Delete);
        QCOMPARE(m_studio->document().design().layers.size(), 1U);
        QCOMPARE(names(), "Lever 1,Door,A,B,C");
    }

    void deleteInTheStudyRemovesItsProbe()
    {
        m_studio->trigger("probe.amount");
        m_studio->drag({{100, 10}, {120, 30}});
        QCOMPARE(m_studio->document().design().study->probes.size(), 1U);
        m_studio->find<QWidget>("studyList").setFocus();
        m_studio->press(Qt::Key_Delete);
        QVERIFY(m_studio->document().design().study->isEmpty());
    }

    void theDockFindsGoesToAndDeletes()
    {
        m_studio->find<QDockWidget>("objectsDock").raise();
        m_studio->canvas().zoomTo(16);
        QVERIFY(!m_studio->camera().visibleCells().contains(15, 85));
        m_studio->enter("objectSearch", "marker team=RED");
        auto &list = m_studio->find<QTreeWidget>("objectList");
        QCOMPARE(list.selectedItems().size(), 1);
        QVERIFY(m_studio->camera().visibleCells().contains(15, 85));
        list.setFocus();
        m_studio->press(Qt::Key_Delete);
        QCOMPARE(names(), "Lever 1,Door,B,C");
        QCOMPARE(list.topLevelItemCount(), 4);
    }

    void allLayersMoveWithTheirObjectsAndPickUpNoOthers()
    {
        m_studio->press(Qt::Key_M);
        m_studio->drag({{5, 15}, {54, 59}});
        m_studio->press(Qt::Key_V);
        m_studio->drag({{20, 30}, {21, 30}});
        QCOMPARE(at({30, 50}), "wood");
        QCOMPARE(corner(0), QPoint(10, 20));
        m_studio->trigger("edit.undo");

        m_studio->trigger("select.allLayers");
        m_studio->press(Qt::Key_M);
        m_studio->drag({{5, 15}, {54, 59}});
        m_studio->press(Qt::Key_V);
        const int steps = m_studio->document().history().index();
        m_studio->drag({{20, 30}, {20, 85}});
        m_studio->drag({{20, 85}, {120, 30}});
        m_studio->press(Qt::SHIFT | Qt::Key_H);
        QCOMPARE(m_studio->document().history().index(), steps + 3);
        QCOMPARE(at({149, 50}), "wall");
        QCOMPARE(at({120, 50}), "wood");
        QCOMPARE(corner(0), QPoint(138, 20));
        QCOMPARE(corner(2), QPoint(10, 80));

        m_studio->trigger("layer.lock");
        m_studio->press(Qt::Key_Delete);
        QCOMPARE(at({149, 50}), "wall");
        QCOMPARE(at({120, 50}), "empty");
        QCOMPARE(names(), "A,B,C");
    }

    void cellsAndObjectsArePastedAsOneStep()
    {
        m_studio->trigger("select.allLayers");
        m_studio->press(Qt::Key_M);
        m_studio->drag({{5, 15}, {54, 59}});
        m_studio->press(Qt::CTRL | Qt::Key_C);
        m_studio->press(Qt::CTRL | Qt::Key_V);
        m_studio->drag({{130, 37}});
        QCOMPARE(at({130, 50}), "wood");
        QCOMPARE(corner(5), QPoint(110, 20));
        m_studio->trigger("edit.undo");
        QCOMPARE(at({130, 50}), "empty");
        QCOMPARE(names(), "Lever 1,Door,A,B,C");
    }

    void inARunTooAPasteIsOneStep()
    {
        m_studio->trigger("select.allLayers");
        m_studio->document().select(Region(Box{{5, 15}, {50, 45}}));
        m_studio->trigger("edit.copy");
        m_studio->trigger("select.none");
        m_studio->trigger("run.step");
        m_studio->trigger("edit.paste");
        m_studio->drag({{130, 37}});
        const QString all = names();
        QCOMPARE(m_studio->objects().size(), 7U);
        m_studio->trigger("edit.undo");
        QCOMPARE(at({110, 50}), "empty");
        QCOMPARE(names(), "Lever 1,Door,A,B,C");
        m_studio->trigger("edit.redo");
        QCOMPARE(at({110, 50}), "wall");
        QCOMPARE(names(), all);
    }

    void anotherToolEndsTheWaitForAStart()
    {
        m_studio->place("player", {150, 60});
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(&m_studio->canvas(), &leave);
        m_studio->press(Qt::CTRL | Qt::SHIFT | Qt::Key_Return);
        QVERIFY(m_studio->said.contains("Click where"));
        m_studio->press(Qt::SHIFT | Qt::Key_M);
        m_studio->drag({{120, 20}});
        QVERIFY(names().endsWith("Marker 1"));
    }
};

SILT_TEST_SUITE(ObjectGroupsTest)
#include "tst_object_groups.moc"
