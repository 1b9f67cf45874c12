#include "editor/terrain/objects/object_commands.h"

#include "core/formats/mesh_reader.h"
#include "core/terrain/design/shapes.h"
#include "core/terrain/formats/terrain_import.h"
#include "editor/terrain/objects/object_edits.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/job.h"
#include "editor/widgets/messages.h"

#include <QFileInfo>
#include <QMenu>

namespace silt::terrain {
namespace {

void addFromFile(QWidget *window, TerrainToolContext &context)
{
    const QString filter = Tr::tr("Meshes (%1)").arg("*." + meshSuffixes().join(" *."));
    const std::optional<QString> path = context.document().acceptsObjectChanges()
                                            ? askToOpen(window, Tr::tr("Add an Object"), filter)
                                            : std::nullopt;
    if (!path)
        return;
    const InputScope scope(&context.document().file().inputs());
    ShapePointer shape;
    Warnings warnings;
    const auto read = [&, &file = *path](const Progress &progress) {
        shape = withErrorContext(
            file, [&] { return importShape(file, context.setup().shapes(), warnings); });
        progress.report(1);
    };
    if (runJob(window, {Tr::tr("Importing…"), Tr::tr("The mesh could not be made an object.")},
               read)) {
        addObject(context, shape, QFileInfo(*path).completeBaseName(), SceneObject().colour);
        showWarnings(window, warnings);
    }
}

void addNudges(TerrainToolContext &context, QMenu &menu)
{
    const auto add = [&](const char *id, const QString &text, QKeyCombination key,
                         const Pose &steps) {
        menu.addAction(createAction(&menu, {QString("terrain.") + id, text, {}, {key}},
                                    [&context, steps] { nudgeObject(context, steps); }));
    };
    add("left", Tr::tr("&Left"), Qt::Key_A, {{-1, 0, 0}});
    add("right", Tr::tr("&Right"), Qt::Key_D, {{1, 0, 0}});
    add("away", Tr::tr("&Away"), Qt::Key_W, {{0, 0, -1}});
    add("nearer", Tr::tr("&Nearer"), Qt::Key_S, {{0, 0, 1}});
    add("down", Tr::tr("&Down"), Qt::Key_Q, {{0, -1, 0}});
    add("up", Tr::tr("&Up"), Qt::Key_E, {{0, 1, 0}});
    menu.addSeparator();
    add("turnLeft", Tr::tr("Turn Left"), Qt::SHIFT | Qt::Key_A, {.angles = {0, 1, 0}});
    add("turnRight", Tr::tr("Turn Right"), Qt::SHIFT | Qt::Key_D, {.angles = {0, -1, 0}});
    add("tipDown", Tr::tr("Tip Forward"), Qt::SHIFT | Qt::Key_W, {.angles = {0, 0, -1}});
    add("tipUp", Tr::tr("Tip Back"), Qt::SHIFT | Qt::Key_S, {.angles = {0, 0, 1}});
    add("rollLeft", Tr::tr("Roll Left"), Qt::SHIFT | Qt::Key_Q, {.angles = {-1, 0, 0}});
    add("rollRight", Tr::tr("Roll Right"), Qt::SHIFT | Qt::Key_E, {.angles = {1, 0, 0}});
}

} // namespace

QList<QAction *> addObjectCommands(TerrainToolContext &context, QMenu &menu)
{
    QMenu *shapes = menu.addMenu(iconOf(Icon::Object), Tr::tr("Add &Object"));
    for (const StockShape &stock : stockShapes()) {
        shapes->addAction(createAction(
            shapes, {"terrain.add." + QString::fromStdString(stock.shape->name), stock.title},
            [&context, &stock] { addObject(context, stock.shape, stock.title, stock.colour); }));
    }
    shapes->addSeparator();
    shapes->addAction(createAction(shapes, {"terrain.addMesh", Tr::tr("From a &File…")},
                                   [&] { addFromFile(menu.parentWidget()->window(), context); }));
    addNudges(context, *menu.addMenu(Tr::tr("&Move Object")));

    QList<QAction *> buttons{shapes->menuAction()};
    const auto add = [&](const ActionSpec &spec, void (*edit)(TerrainToolContext &)) {
        buttons.append(createAction(&menu, spec, [&context, edit] { edit(context); }));
        menu.addAction(buttons.back());
    };
    add({"terrain.duplicate", Tr::tr("&Duplicate Object"), Icon::Duplicate, {Qt::CTRL | Qt::Key_D}},
        duplicateObject);
    add({"terrain.remove", Tr::tr("&Remove Object"), Icon::Remove, {Qt::CTRL | Qt::Key_Backspace}},
        removeObject);
    add({"terrain.addKey",
         Tr::tr("Add &Key"),
         Icon::Keyframe,
         {Qt::Key_K},
         Tr::tr("A pose that the object reaches a second later. Then move it there.")},
        addKey);
    add({"terrain.removeKey", Tr::tr("Remove Ke&y"), Icon::Close, {Qt::SHIFT | Qt::Key_K}},
        removeKey);
    return buttons;
}

} // namespace silt::terrain
