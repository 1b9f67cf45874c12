#include "tests/editor/cells/level_studio.h"
#include "tests/studio/player.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QStatusBar>

using namespace silt;
using namespace silt::test;

namespace {

constexpr Point onLever{30, 95};
constexpr Point onGate{154, 95};

void makeLeverAndGate(LevelStudio &studio, const QString &trigger = "lever")
{
    studio.place(trigger, {30, trigger == "lever" ? 100 : 95});
    studio.press(Qt::Key_D);
    studio.drag({{150, 80}, {159, 109}});
    studio.link(onLever, onGate);
}

/// Counts the pixels of a colour within a few cells of one.
int pixelsNear(LevelStudio &studio, Point cell, QColor colour)
{
    const QImage picture = studio.screenshot().copy(
        QRect(studio.positionOf(cell - Point{8, 8}), studio.positionOf(cell + Point{8, 8})));
    int count = 0;
    Box{{}, {picture.width(), picture.height()}}.forEach(
        [&](Point at) { count += picture.pixelColor(at.x, at.y) == colour ? 1 : 0; });
    return count;
}

} // namespace

class LinksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void linkIsDraggedAndRemoved()
    {
        LevelStudio studio;
        makeLeverAndGate(studio);
        QCOMPARE(studio.inputsOf(1), {"Lever 1"});
        studio.link(onLever, onGate);
        QVERIFY(studio.said.contains("already"));
        studio.link(onGate, onLever);
        QVERIFY(studio.said.contains("“Gate 1” gives no signal"));
        QVERIFY(studio.find<QWidget>("object.opens").isHidden());
        QCOMPARE(studio.document().history().count(), 3);

        studio.drag({{90, 95}}, Qt::RightButton);
        QVERIFY(studio.inputsOf(1).isEmpty());
        QVERIFY(!studio.find<QWidget>("object.opens").isHidden());
        studio.pick("links.add", "Lever 1");
        QCOMPARE(studio.inputsOf(1), {"Lever 1"});
        studio.push("links.inputs.0");
        QCOMPARE(studio.find<QAbstractButton>("links.outputs.0").text(), "Gate 1");
        studio.push("links.outputs.0.remove");
        QVERIFY(studio.inputsOf(1).isEmpty());
    }

    void linkStartsInsideAZoneAndAMissIsExplained()
    {
        LevelStudio studio;
        studio.trigger("place.zone");
        studio.drag({{20, 20}, {90, 90}});
        studio.press(Qt::Key_D);
        studio.drag({{150, 80}, {159, 109}});
        studio.link({120, 30}, onGate);
        QVERIFY(studio.said.startsWith("Start on an object"));
        studio.link({55, 55}, {70, 70});
        QVERIFY(studio.said.startsWith("Let go on the object"));
        studio.link({55, 55}, onGate);
        QCOMPARE(studio.inputsOf(1), {"Zone 1"});
    }

    void crowdedNamesAndDistantChipsAreNotWritten()
    {
        const auto picture = [](int width, const std::string &secondName, int ticks) {
            std::vector objects{objectAt(SceneObject::Type::Lever, {60, 40}),
                                objectAt(SceneObject::Type::Lever, {62, 40}),
                                objectAt(SceneObject::Type::Timer, {120, 20})};
            objects[0].name = "First";
            objects[1].name = secondName;
            objects[2].ticks = ticks;
            Player studio(levelOf(width, objects));
            return studio.screenshot();
        };
        const QImage close = picture(160, "Second", 10);
        QVERIFY(picture(160, "Another name", 10) == close);
        QVERIFY(picture(160, "Second", 999) != close);
        QVERIFY(picture(2000, "Second", 999) == picture(2000, "Second", 10));
    }

    void linksSurviveRenamingCopyingAndUndo()
    {
        LevelStudio studio;
        makeLeverAndGate(studio);
        studio.enter("object.name", "Sluice");
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        QCOMPARE(studio.inputsOf(1), (QStringList{"Sluice", "Sluice 1"}));
        // On the way, this name is that of the other lever.
        studio.enter("object.name", "Sluices");
        QCOMPARE(studio.inputsOf(1), (QStringList{"Sluice", "Sluices"}));
        studio.enter("object.name", "Sluice");
        QVERIFY(studio.said.contains("already"));
        QCOMPARE(studio.objects().at(2).name, "Sluices");

        studio.trigger("object.remove");
        QVERIFY(studio.said.contains("so are its links"));
        QCOMPARE(studio.inputsOf(1), {"Sluice"});
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(studio.inputsOf(1), (QStringList{"Sluice", "Sluices"}));
        QVERIFY(studio.survivesSaving());
    }

    void arrowLightsUpAndTheGateOpens()
    {
        const QColor lit(255, 228, 70);
        LevelStudio studio;
        makeLeverAndGate(studio, "timer");
        studio.enter("play.ticks", "2");
        studio.press(Qt::Key_B);
        QCOMPARE(pixelsNear(studio, {90, 95}, lit), 0);
        studio.document().run().seek(60);
        QCOMPARE(countOf(*studio.world(), "wall"), 0);
        QTRY_VERIFY(pixelsNear(studio, {90, 95}, lit) > 10);
        studio.trigger("view.links");
        QCOMPARE(pixelsNear(studio, {90, 95}, lit), 0);
    }

    void brokenLinkIsAnnouncedDrawnAndExplained()
    {
        LevelStudio studio;
        makeLeverAndGate(studio);
        Design design = studio.document().design();
        ObjectLayer layer = studio.settings().objects;
        layer.objects[1].inputs = {"Ghost"};
        design.setup = CellSetup::of(*design.setup).withObjects(layer);
        saveScene({design}, studio.path("broken.silt"));
        studio.window().start(studio.path("broken.silt"));
        QTRY_VERIFY(std::ranges::any_of(
            studio.window().statusBar()->findChildren<QLabel *>(),
            [](const QLabel *label) { return label->text().contains("Ghost"); }));
        QVERIFY(pixelsNear(studio, {141, 96}, {255, 80, 70}) > 10);
        studio.drag({onGate});
        QVERIFY(studio.find<QLabel>("object.faults").text().contains("no object called “Ghost”"));
        studio.push("links.inputs.0.remove");
        QVERIFY(studio.find<QLabel>("object.faults").isHidden());
    }

    void triggersFollowRenamedProbesAndGoals()
    {
        LevelStudio studio;
        studio.trigger("probe.amount");
        studio.drag({{100, 10}, {130, 40}});
        studio.place("probe", {30, 30});
        studio.find<QWidget>("studyDock").raise();
        studio.enter("probe.name", "Basin");
        QCOMPARE(studio.objects().at(0).subject, "Basin");
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(studio.objects().at(0).subject, "Amount");
        QCOMPARE(studio.document().design().study->probes.at(0).name, "Amount");

        studio.trigger("goal.add");
        studio.enter("goal.name", "Full");
        studio.place("goal", {30, 80});
        studio.pick("play.goal", "Full");
        studio.find<QWidget>("studyDock").raise();
        studio.enter("goal.name", "Brim");
        QCOMPARE(studio.objects().at(1).subject, "Brim");
    }
};

SILT_TEST_SUITE(LinksTest)
#include "tst_links.moc"
