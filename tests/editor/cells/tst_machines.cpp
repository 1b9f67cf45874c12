#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTreeView>

using namespace silt;
using namespace silt::test;

namespace {

constexpr Size yardSize{120, 90};

/// A floor of wall, and above it a loose layer for each box of wood.
Design yardWith(const std::vector<QRect> &boxes)
{
    std::vector<std::vector<Paint>> layers;
    for (const QRect &box : boxes)
        layers.push_back({block(box, "wood")});
    return machineOf(yardSize, {block({0, 80, 120, 10}, "wall")}, layers);
}

/// The crate has 121 cells, and its middle is at (60, 45).
Design yardWithCrate()
{
    return yardWith({{55, 40, 11, 11}});
}

const std::vector<SceneObject> &jointsOf(const Studio &studio)
{
    return CellSetup::of(*studio.document().design().setup).world().settings.objects.objects;
}

/// Returns the bodies of the world, from left to right.
std::vector<RigidBody> bodiesOf(Studio &studio)
{
    return bodiesIn(CellSnapshot::of(*studio.world()).state);
}

Point placeOfCrate(Studio &studio)
{
    return cellOf(bodiesOf(studio).at(0).pose.position);
}

/// Also waits for the frame, since tools go by the one that is on show.
void runFor(Studio &studio, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        studio.trigger("run.step");
    const Hash hash = studio.world()->hash();
    QVERIFY(QTest::qWaitFor([&] { return studio.document().world()->hash() == hash; }));
}

QScrollArea &inspectorRowsOf(const Studio &studio)
{
    return studio.find<QScrollArea>({}, studio.find<QWidget>("bodyReadings").parent());
}

void tickBox(Studio &studio, const QString &id)
{
    auto &box = studio.find<QWidget>(id);
    // The body's readings come with the next frame, and take room from the rows.
    QTRY_VERIFY(studio.find<QWidget>("bodyReadings").isVisible());
    QScrollArea &rows = inspectorRowsOf(studio);
    QVERIFY(QTest::qWaitFor([&] {
        QCoreApplication::processEvents();
        const bool wasInView = box.visibleRegion() == box.rect();
        rows.ensureWidgetVisible(&box);
        return wasInView;
    }));
    studio.click(box, QPoint(8, 8));
    studio.canvas().setFocus();
}

QString textOf(const Studio &studio, const QString &id)
{
    const auto &label = studio.find<QLabel>(id);
    return label.isHidden() ? QString() : label.text();
}

QColor seenAt(Studio &studio, Point cell)
{
    return studio.screenshot().pixelColor(studio.positionOf(cell));
}

/// Whether anything light is drawn within two cells of a place that is otherwise empty.
bool isMarkedNear(Studio &studio, Point cell)
{
    const QImage patch = studio.screenshot().copy(
        QRect(studio.positionOf(cell - Point{2, 2}), studio.positionOf(cell + Point{2, 2})));
    bool isMarked = false;
    Box{{}, {patch.width(), patch.height()}}.forEach([&](Point pixel) {
        isMarked = isMarked || patch.pixelColor(pixel.x, pixel.y).lightness() > 110;
    });
    return isMarked;
}

} // namespace

class MachinesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aLooseLayerFallsUntilThatIsUndone()
    {
        Studio studio;
        studio.open(designOf(yardSize, {{}, {block({55, 40, 11, 11}, "wood")}}));
        const QAbstractItemModel &rows = *studio.find<QTreeView>("layerList").model();
        const auto mark = [&] { return rows.index(0, 4).data(Qt::ToolTipRole).toString(); };
        studio.press(Qt::SHIFT | Qt::Key_L);
        QVERIFY(studio.find<QAction>("layer.loose").isChecked());
        QVERIFY(mark().startsWith("Loose"));
        QVERIFY(!studio.find<QTreeView>("layerList").isColumnHidden(4));
        runFor(studio, 20);
        QCOMPARE(idAt(*studio.world(), {60, 45}), "empty");
        studio.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!studio.find<QAction>("layer.loose").isChecked());
        QVERIFY(mark().isEmpty());
        runFor(studio, 20);
        QCOMPARE(idAt(*studio.world(), {60, 45}), "wood");
    }

    void onlyCellScenesOfferLooseLayers()
    {
        Studio studio;
        QVERIFY(studio.find<QAction>("layer.loose").isVisible());
        studio.trigger("example.tracks");
        QVERIFY(!studio.find<QAction>("layer.loose").isVisible());
    }

    void aLooseLayerMergesOnlyWithAnother()
    {
        Studio studio;
        studio.open(yardWithCrate());
        QVERIFY(!studio.find<QAction>("layer.merge").isEnabled());
        studio.trigger("layer.duplicate");
        QCOMPARE(bodiesOf(studio).size(), 2U);
        studio.trigger("layer.merge");
        QCOMPARE(studio.document().design().layers.size(), 2U);
        QCOMPARE(bodiesOf(studio).size(), 1U);
    }

    void bakingKeepsBodiesApartAndJointsWhereTheyAre()
    {
        Studio studio;
        studio.open(yardWith({{10, 69, 11, 11}, {12, 58, 11, 11}, {85, 15, 11, 11}}));
        studio.press(Qt::SHIFT | Qt::Key_R);
        studio.drag({{90, 20}, {60, 20}});
        runFor(studio, 25);
        const Point swung = cellOf(bodiesOf(studio).at(2).pose.position);
        QVERIFY(swung.y > 35);
        studio.press(Qt::CTRL | Qt::Key_B);
        QCOMPARE(studio.transport(), Transport::Stopped);
        QCOMPARE(bodiesOf(studio).size(), 3U);
        QCOMPARE(countOf(*studio.world(), "wood"), 3 * 121);
        QVERIFY(jointsOf(studio).at(0).box.contains(swung));
        QCOMPARE(jointsOf(studio).at(0).length, 30);
        runFor(studio, 100);
        QVERIFY(distance(bodiesOf(studio).at(2).pose.position, Vector(60, 20)) < 32);
    }

    void aHingeFindsTheCentreAndItsMotorTurnsTheBody()
    {
        Studio studio;
        studio.open(yardWith({{50, 40, 20, 10}}));
        studio.press(Qt::Key_J);
        studio.drag({{60, 45}});
        QCOMPARE(jointsOf(studio).at(0).box, (Box{{58, 43}, {4, 4}}));
        QVERIFY(!studio.find<QWidget>("object.material").isVisible());
        tickBox(studio, "hinge.hasMotor");
        studio.enter("hinge.motor", "-0.25");
        runFor(studio, 60);
        QVERIFY(std::abs(bodiesOf(studio).at(0).pose.angle / radiansPerTurn + 0.25) < 0.03);
        QTRY_COMPARE(textOf(studio, "body.spin"), "-0.25 turns/s");
        QCOMPARE(textOf(studio, "body.speed"), "0.00 m/s");
    }

    void aSliderGoesTheWayItWasDraggedUpToItsLimit()
    {
        Studio studio;
        studio.open(yardWithCrate());
        studio.press(Qt::SHIFT | Qt::Key_J);
        studio.drag({{60, 45}, {40, 65}});
        QCOMPARE(jointsOf(studio).at(0).direction, -135);
        studio.enter("object.name", "Lift");
        tickBox(studio, "slider.hasLimits");
        QVERIFY(jointsOf(studio).at(0).limits == SceneObject::Limits({0, 28}));
        studio.enter("slider.highest", "14");
        runFor(studio, 60);
        QCOMPARE(placeOfCrate(studio), (Point{50, 55}));
    }

    void aRopeMovesWholeOrByAnEnd()
    {
        Studio studio;
        studio.open(yardWithCrate());
        studio.press(Qt::SHIFT | Qt::Key_R);
        studio.drag({{20, 20}});
        QVERIFY(jointsOf(studio).empty());
        QVERIFY(textOf(studio, "hint").startsWith("Drag from one end"));
        const auto ends = [&] {
            return std::pair(jointsOf(studio).at(0).box.centre(), jointsOf(studio).at(0).to);
        };
        studio.drag({{20, 20}, {40, 20}});
        studio.drag({{40, 20}, {20, 60}});
        QCOMPARE(ends(), std::pair(Point{20, 20}, Point{20, 60}));
        studio.drag({{20, 20}, {20, 10}});
        studio.drag({{20, 35}, {30, 40}});
        QCOMPARE(ends(), std::pair(Point{30, 15}, Point{30, 65}));
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ends(), std::pair(Point{20, 10}, Point{20, 60}));

        studio.holdKeys(Qt::ShiftModifier);
        studio.drag({{20, 10}, {50, 12}});
        QCOMPARE(jointsOf(studio).at(1).to, (Point{50, 10}));
        studio.press(Qt::CTRL | Qt::Key_Backspace);
        QCOMPARE(jointsOf(studio).size(), 1U);
    }

    void aJointSaysWhyItDoesNothing()
    {
        Studio studio;
        studio.open(yardWithCrate());
        studio.press(Qt::SHIFT | Qt::Key_S);
        studio.drag({{20, 45}, {60, 10}});
        QTRY_VERIFY(textOf(studio, "joint.remark").contains("loose layer"));
        studio.drag({{20, 45}, {60, 48}});
        QTRY_COMPARE(textOf(studio, "joint.remark"), QString());
        studio.drag({{60, 10}, {60, 42}});
        QTRY_VERIFY(textOf(studio, "joint.remark").contains("same body"));
    }

    void aRopeIsTiedAndTakenHoldOfInARun()
    {
        Studio studio;
        studio.open(yardWith({{85, 15, 11, 11}}));
        runFor(studio, 1);
        studio.press(Qt::SHIFT | Qt::Key_R);
        studio.drag({{90, 20}, {60, 20}});
        runFor(studio, 25);
        const Point swung = placeOfCrate(studio);
        QVERIFY(swung.x < 85);
        studio.drag({{60, 20}, {70, 10}});
        QCOMPARE(studio.world()->tick(), 26);
        QCOMPARE(jointsOf(studio).size(), 1U);
        QVERIFY(jointsOf(studio).at(0).box.contains(swung));
    }

    void aRopeSagsFollowsItsBodyAndVanishesWhenItBreaks()
    {
        Studio studio;
        studio.open(yardWith({{85, 15, 11, 11}}));
        studio.press(Qt::SHIFT | Qt::Key_R);
        studio.drag({{90, 20}, {50, 20}});
        QVERIFY(isMarkedNear(studio, {70, 20}));
        tickBox(studio, "joint.hasLength");
        QCOMPARE(jointsOf(studio).at(0).length, 40);
        studio.enter("joint.length", "50");
        QVERIFY(!isMarkedNear(studio, {70, 20}));
        QVERIFY(isMarkedNear(studio, {70, 33}));

        runFor(studio, 40);
        const Point middle = cellOf((toVector(placeOfCrate(studio)) + Vector(50, 20)) / 2.0);
        QVERIFY(isMarkedNear(studio, middle));
        const auto isRecorded = [&](Point cell) {
            const SnapshotPointer world = studio.world();
            const QImage film = studio.document().design().kind->painter.createFrameRenderer(
                studio.document().design(), *world, yardSize, {})(*world);
            return film.pixelColor(cell.x, cell.y).lightness() > 60;
        };
        QVERIFY(isRecorded({50, 20}));

        tickBox(studio, "joint.canBreak");
        studio.enter("joint.breaks", "0.1");
        runFor(studio, 5);
        QVERIFY(!isMarkedNear(studio, {50, 20}));
        QVERIFY(!isRecorded({50, 20}));
        QVERIFY(textOf(studio, "joint.remark").contains("broken"));
    }

    void aSpringStretchesAsItsStiffnessSays()
    {
        Studio studio;
        studio.open(yardWithCrate());
        studio.press(Qt::SHIFT | Qt::Key_S);
        studio.drag({{60, 45}, {60, 10}});
        // The crate weighs 14.4 N, and ten cells are 0.27 m.
        studio.enter("spring.stiffness", "53");
        studio.enter("spring.damping", "1");
        runFor(studio, 120);
        QCOMPARE(placeOfCrate(studio), (Point{60, 55}));
    }

    void aFallingBodyIsReadOutInEverydayUnits()
    {
        Studio studio;
        studio.open(yardWith({{55, 5, 11, 11}}));
        studio.enter("scene.gravity", "4");
        runFor(studio, 6);
        studio.moveTo(placeOfCrate(studio));
        // A tenth of a second at four times 9.81 m/s².
        QTRY_VERIFY2(textOf(studio, "readout").contains("body of 1.47 kg · 3.9"),
                     qPrintable(textOf(studio, "readout")));
        QCOMPARE(textOf(studio, "body.mass"), "1.47 kg");
    }

    void aBodyIsReadOutApartFromTheChosenObject()
    {
        Studio studio;
        studio.open(yardWithCrate());
        studio.trigger("place.lever");
        studio.drag({{20, 79}});
        const auto &box = studio.find<QGroupBox>("bodyReadings");
        QVERIFY(!box.isVisible());
        runFor(studio, 1);
        studio.moveTo(placeOfCrate(studio));
        QTRY_VERIFY(box.isVisible());
        QCOMPARE(box.title(), "Body last pointed at");
        QCOMPARE(studio.find<QLabel>("body.mass", &box).text(), "1.47 kg");
        const QScrollArea &rows = inspectorRowsOf(studio);
        QTRY_VERIFY(box.y() > rows.geometry().bottom());

        studio.press(Qt::Key_J);
        studio.drag({placeOfCrate(studio)});
        QTRY_COMPARE(box.title(), "Body that the joint holds");
    }

    void readingsLeaveAHalfTypedNameAlone()
    {
        Studio studio;
        studio.open(yardWithCrate());
        studio.press(Qt::SHIFT | Qt::Key_R);
        studio.drag({{60, 45}, {90, 45}});
        auto &name = studio.find<QLineEdit>("object.name");
        QTest::keyClicks(&name, "x");
        const QString typed = name.text();
        runFor(studio, 10);
        QTRY_VERIFY(textOf(studio, "body.speed").startsWith("1."));
        QCOMPARE(name.text(), typed);
    }

    void grabSaysWhatItNeeds()
    {
        Studio studio;
        studio.open(yardWithCrate());
        studio.press(Qt::Key_Z);
        studio.drag({{60, 45}, {80, 20}});
        QVERIFY(textOf(studio, "hint").contains("needs a run"));
        runFor(studio, 1);
        studio.drag({{10, 10}, {80, 20}});
        QVERIFY(textOf(studio, "hint").contains("no body here"));
        QCOMPARE(studio.document().history().count(), 0);
    }

    void aGrabHoldsThrowsAndReplays()
    {
        Studio studio;
        studio.open(yardWithCrate());
        runFor(studio, 1);
        studio.press(Qt::Key_Z);
        studio.pressAt({60, 45});
        studio.moveTo({20, 20});
        runFor(studio, 60);
        QCOMPARE(placeOfCrate(studio), (Point{20, 20}));
        for (int x = 22; x <= 50; x += 2) {
            studio.moveTo({x, 20});
            runFor(studio, 1);
        }
        studio.releaseAt({50, 20});
        runFor(studio, 20);
        QVERIFY(placeOfCrate(studio).x > 70);
        QVERIFY(placeOfCrate(studio).y > 30);
        QCOMPARE(studio.document().history().count(), 1);

        const SnapshotPointer thrown = studio.world();
        studio.press(Qt::CTRL | Qt::Key_S);
        Scene saved = loadScene(studio.path("scene.silt"), allKinds());
        saved.run.value().state = nullptr;
        Timeline replay(saved);
        replay.seek(thrown->tick());
        QCOMPARE(replay.world().snapshot()->hash(), thrown->hash());
        studio.document().run().seek(30);
        studio.document().run().seek(thrown->tick());
        QCOMPARE(studio.world()->hash(), thrown->hash());

        studio.trigger("run.stop");
        studio.click(studio.find<QWidget>("keepStrokes"));
        QCOMPARE(studio.document().design().layers.size(), 3U);
        QCOMPARE(placeOfCrate(studio), (Point{60, 45}));
    }

    void theBodiesViewTellsSolidsApart()
    {
        Design design = yardWith({{20, 59, 21, 21}, {60, 59, 21, 21}});
        design.layers[0].content = design.setup->edited(design.layers[0].content,
                                                        CellEdit(block({100, 60, 9, 20}, "wood")));
        Studio studio;
        studio.open(design);
        studio.press(Qt::Key_F10);
        const QColor awake = seenAt(studio, {30, 62});
        QVERIFY(std::abs(awake.hue() - seenAt(studio, {70, 62}).hue()) > 30);
        const QColor fixed = seenAt(studio, {104, 70});
        QVERIFY(fixed.saturation() < 30);
        QVERIFY(fixed.lightness() > seenAt(studio, {104, 86}).lightness() + 40);
        const auto showsContact = [&] {
            const QImage foot = studio.screenshot().copy(
                QRect(studio.positionOf({17, 77}), studio.positionOf({43, 82})));
            bool isWarm = false;
            Box{{}, {foot.width(), foot.height()}}.forEach([&](Point pixel) {
                const QColor colour = foot.pixelColor(pixel.x, pixel.y);
                isWarm = isWarm || (colour.red() > 240 && colour.blue() < 120);
            });
            return isWarm;
        };
        QVERIFY(!showsContact());
        runFor(studio, 120);
        QVERIFY(showsContact());
        QVERIFY(seenAt(studio, {30, 62}).value() < awake.value() - 60);
    }
};

SILT_TEST_SUITE(MachinesTest)
#include "tst_machines.moc"
