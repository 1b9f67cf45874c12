#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "editor/cells/inspector_panel.h"
#include "editor/shell/commands/commands.h"
#include "tests/studio/studio.h"
#include "tests/support/prefabs.h"
#include "tests/support/room.h"
#include "tests/support/suite.h"
#include "tests/support/terrain/site.h"
#include "tests/support/written.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QMenuBar>
#include <QSpinBox>

using namespace silt;
using namespace silt::test;

namespace {

/// All but those that leave the scene, ask for a file, or play against the clock.
std::vector<QAction *> commandsToTry(Studio &studio)
{
    static const QRegularExpression leftOut(
        R"(^(file|example|export|help|play|project|show|stamp)\.|^run\.(play|record)$|^edit\.(find|keys)$|port|^(scene\.(reference|backdrop)|terrain\.addMesh|clouds\.add\.mesh)$|^(layer\.rename|prefab\.edit)$)");
    std::vector<QAction *> actions;
    for (const Command &command : commandsIn(*studio.window().menuBar())) {
        if (!command.action->objectName().contains(leftOut))
            actions.push_back(command.action);
    }
    return actions;
}

/// With any size or name that it asks for.
void accept(QDialog &dialog, Random &random)
{
    for (QSpinBox *number : dialog.findChildren<QSpinBox *>())
        number->setValue(random.between(40, 130));
    dialog.accept();
}

void drag(Studio &studio, Random &random)
{
    const Size size = studio.document().design().setup->size();
    std::vector<Point> way(random.between(1, 3));
    std::ranges::generate(
        way, [&] { return Point{random.below(size.width), random.below(size.height)}; });
    const Qt::MouseButton button = random.chance(0.2) ? Qt::RightButton : Qt::LeftButton;
    studio.trigger("view.fit");
    // A 3D view can leave a place out, and a press there would land in a dock.
    const QWidget &canvas = studio.canvas();
    if (!canvas.rect().contains(canvas.mapFrom(&studio.window(), studio.positionOf(way.front()))))
        return;
    studio.pressAt(way.front(), button);
    for (const Point place : way) {
        studio.moveTo(place);
        if (random.chance(0.05))
            studio.trigger("edit.undo");
    }
    studio.releaseAt(way.back(), button);
}

/// Chooses an object, and changes one of its settings.
void inspect(Studio &studio, Random &random)
{
    const auto pickIn = [&](QComboBox &list) { Q_EMIT list.activated(random.below(list.count())); };
    pickIn(studio.find<QComboBox>("object.chosen"));
    const std::vector<Form::Entry> rows = studio.window().findChild<InspectorPanel *>()->entries();
    QWidget *field = rows[random.below(static_cast<int>(rows.size()))].field;
    if (auto *number = qobject_cast<QAbstractSpinBox *>(field))
        number->stepBy(random.between(-9, 9));
    else if (auto *list = qobject_cast<QComboBox *>(field))
        pickIn(*list);
    else if (auto *button = qobject_cast<QAbstractButton *>(field); button && button->isCheckable())
        button->click();
}

/// Has a copy of a prefab, and a path of a type whose fields point at a cell and at that copy.
Design guardedWorkshop()
{
    Design design = workshopWithPump();
    ObjectLayer layer = objectLayerIn(design);
    addCopies(layer,
              objectLayerIn(
                  sceneOf("cells",
                          "'size': [9, 9], 'objects': {'types': [{'name': 'Guard', 'fields': "
                          "[{'name': 'post', 'kind': 'point'}, {'name': 'alarm', 'kind': "
                          "'reference'}]}], 'items': [{'type': 'path', 'name': 'Beat', 'points': "
                          "[[60, 60], [120, 90]], 'user_type': 'Guard', 'fields': {'post': [5, 9], "
                          "'alarm': 'Lever'}}]}")
                      .design));
    design.setup = CellSetup::of(*design.setup).withObjects(layer);
    return design;
}

} // namespace

class RandomWalkTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void undoAllGivesTheFirstBytesAndRedoAllTheLast_data() { addSeeds(4); }
    void undoAllGivesTheFirstBytesAndRedoAllTheLast()
    {
        Random random = randomOfRow();
        Studio studio;
        QApplication::clipboard()->clear();
        QFETCH(const int, seed);
        if (seed % 4 == 1)
            studio.open(busyTerrain(random).design);
        else if (seed % 4 == 3)
            studio.open(guardedWorkshop());
        else
            studio.open(seed % 4 == 2 ? busyClouds(random, 60).design
                                      : designOf({90, 70}, {jumble({90, 70}, random), {}}));
        studio.answerAnyDialog([&](QDialog &dialog) { accept(dialog, random); });
        const QByteArray first = savedBytes(studio.scene());
        const std::vector<QAction *> commands = commandsToTry(studio);
        for (int round = 0; round < 300; ++round) {
            // Tools read the frame that is on show, so the walk waits for it to stay repeatable.
            QVERIFY(QTest::qWaitFor(
                [&] { return studio.document().world()->hash() == studio.world()->hash(); }));
            if (random.chance(0.35))
                drag(studio, random);
            else if (seed % 4 == 3 && random.chance(0.2))
                inspect(studio, random);
            else
                commands[random.below(static_cast<int>(commands.size()))]->trigger();
        }
        // Playing is no command, so the walk ends with one that is made after a stop.
        studio.trigger("run.stop");
        studio.trigger("layer.add");
        const QByteArray last = savedBytes(studio.scene());
        writeFile(studio.path("last.silt"), last);
        const Scene reopened = loadScene(studio.path("last.silt"), allKinds());
        QCOMPARE(reopened.damage, QStringList());
        QCOMPARE(savedBytes(reopened), last);
        const QUndoStack &history = studio.document().history();
        QVERIFY(history.count() > 10);

        while (history.canUndo())
            studio.trigger("edit.undo");
        QVERIFY(!studio.window().isWindowModified());
        studio.trigger("run.stop");
        QCOMPARE(savedBytes(studio.scene()), first);
        while (history.canRedo())
            studio.trigger("edit.redo");
        QCOMPARE(savedBytes(studio.scene()), last);
    }
};

SILT_TEST_SUITE(RandomWalkTest)
#include "tst_random_walk.moc"
