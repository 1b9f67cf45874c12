#include "editor/clouds/object_commands.h"

#include "core/base/decimal.h"
#include "core/clouds/formats/collider_meshes.h"
#include "core/formats/mesh_reader.h"
#include "core/io/error.h"
#include "core/io/naming.h"
#include "core/io/tr.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/job.h"

#include <QFileInfo>
#include <QMenu>
#include <numbers>

namespace silt::clouds {
namespace {

using Role = SceneObject::Role;

QString nameOf(const SceneObject &object)
{
    return QString::fromStdString(object.name).simplified();
}

/// Returns how many particles fill a cloud when they just touch.
int fittingCount(const SceneObject &cloud, const WorldSetup &world)
{
    const glm::dvec3 across = cloud.extent() / (2 * world[cloud.source.type].collisionRadius);
    if (cloud.shape == Shape::Ring)
        return qRound(std::clamp(across.x * std::numbers::pi, 1.0, double{maxParticles}));
    return qRound(std::clamp(across.x * across.y * across.z
                                 * (cloud.shape == Shape::Sphere ? std::numbers::pi / 6 : 1),
                             1.0, double{maxParticles}));
}

void append(CloudToolContext &context, SceneObject object)
{
    const std::vector<SceneObject> &list = context.world().objects.list;
    const std::size_t index = list.size();
    if (index == maxObjects) {
        Q_EMIT context.document().announced(
            Tr::tr("A scene holds at most %1 objects.").arg(maxObjects));
        return;
    }
    object.name = unusedName(QString::fromStdString(object.name), isAmong(list, &SceneObject::name))
                      .toStdString();
    // Place the object beside whatever is there already, as far as the room allows.
    const glm::dvec3 room = context.world().settings.size;
    const auto isThere = [&](const SceneObject &other) {
        return other.pose.position == object.pose.position;
    };
    for (int tries = 0; tries < 3 && std::ranges::any_of(list, isThere); ++tries)
        object.pose.position.x =
            object.pose.position.x < room.x / 4 ? object.pose.position.x + room.x / 4 : -room.x / 4;
    for (int axis = 0; axis < 3; ++axis) {
        object.pose.position[axis] = std::round(object.pose.position[axis] * 1e6) / 1e6;
        object.size[axis] = roundedToTwelveDigits(object.size[axis]);
    }
    context.changeWorld(Tr::tr("Add %1").arg(nameOf(object)), {}, [&](WorldSetup &world) {
        world.objects.list.push_back(object);
        if (object.mesh && std::ranges::count(world.meshes, object.mesh) == 0)
            world.meshes.push_back(object.mesh);
    });
    context.change([&](CloudToolContext::Values &values) {
        values.tool = ToolId::Move;
        // A sprite shows no colliders.
        values.showsSprite = values.showsSprite && object.role != Role::Collider;
    });
    context.choose(index);
}

/// Adds an object at a size and a height that suit the room.
void addNew(CloudToolContext &context, SceneObject object)
{
    constexpr int maxAtFirst = 20'000;
    if (!context.document().acceptsObjectChanges())
        return;
    const WorldSetup &world = context.world();
    const glm::dvec3 room = world.settings.size;
    const double side = std::min({room.x, room.y, room.z}) / 3;
    if (object.role == Role::Collider) {
        object.size =
            glm::dvec3(side * (object.isContainer || object.shape == Shape::Plane ? 2.4 : 1));
        object.pose.position.y = object.isContainer ? 0 : side / 2 - room.y / 2;
    } else {
        object.source.type = context.type();
        const ParticleType &type = world[context.type()];
        const bool rises = type.force.y > type.mass * world.settings.gravity;
        object.size = glm::dvec3(object.role == Role::Cloud ? side : side * 0.4);
        object.pose.position.y = room.y * (rises ? -0.3 : 0.25);
        object.count = std::min(fittingCount(object, world), maxAtFirst);
        if (object.burst) {
            object.rate = 0;
            object.pose.position.y = 0;
            object.source.outward = 3 * side;
            object.source.speedSpread = 0.5;
        } else if (object.role == Role::Emitter)
            object.source.velocity.y = side * (rises ? 1 : -2);
    }
    append(context, object);
}

/// A mesh keeps its own size if that suits the room.
void addMesh(QWidget *parent, CloudToolContext &context)
{
    if (!context.document().acceptsObjectChanges())
        return;
    const std::optional<QString> path =
        askToOpen(parent, Tr::tr("Add a Mesh as a Collider"),
                  Tr::tr("Meshes (%1)").arg("*." + meshSuffixes().join(" *.")));
    const InputScope scope(&context.document().file().inputs());
    ImportedMesh imported;
    const auto read = [&, taken = context.world().meshes](const Progress &) {
        imported = withErrorContext(*path, [&] { return importMesh(*path, taken); });
    };
    if (!path
        || !runJob(parent, {Tr::tr("Importing…"), Tr::tr("The file could not be imported.")}, read))
        return;
    const glm::dvec3 room = context.world().settings.size;
    const double side = std::min({room.x, room.y, room.z});
    const double width =
        imported.width <= side && imported.width >= side / 10 ? imported.width : side / 2;
    append(context,
           {.role = Role::Collider,
            .name = QFileInfo(*path).completeBaseName().toStdString(),
            .shape = Shape::Mesh,
            .pose = {{0, (imported.mesh->tree.bounds().extent().y * width - room.y) / 2, 0}},
            .size = glm::dvec3(width),
            .mesh = imported.mesh});
}

} // namespace

void replaceObject(const CloudToolContext &context, std::size_t index, const SceneObject &object,
                   const QString &text, const QString &subject)
{
    if (object.role == Role::Cloud && context.document().playback().run())
        Q_EMIT context.document().announced(
            Tr::tr("A cloud has made its particles already. The change is for the next run."));
    context.changeWorld(text.arg(nameOf(object)), subject,
                        [&](WorldSetup &world) { world.objects.list[index] = object; });
}

void removeObject(CloudToolContext &context, std::size_t index)
{
    const QString text = Tr::tr("Remove %1").arg(nameOf(context.world().objects.list[index]));
    context.choose(std::nullopt);
    context.changeWorld(text, {}, [&](WorldSetup &world) {
        std::vector<SceneObject> &list = world.objects.list;
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
        // The earlier ticks of a run still need a mesh that is no longer used.
        if (!context.document().playback().run())
            std::erase_if(world.meshes, [&](const MeshPointer &mesh) {
                return std::ranges::count(list, mesh, &SceneObject::mesh) == 0;
            });
    });
}

QList<QAction *> addObjectCommands(CloudToolContext &context, QMenu &menu)
{
    QMenu *kinds = menu.addMenu(iconOf(Icon::Object), Tr::tr("&Add"));
    const auto addKind = [&](const char *id, const QString &text, SceneObject object) {
        object.name = plainTextOf(text).toStdString();
        kinds->addAction(createAction(kinds, {QString("clouds.add.") + id, text},
                                      [&context, object] { addNew(context, object); }));
    };
    using enum Role;
    addKind("boxCloud", Tr::tr("Box &Cloud"), {Cloud});
    addKind("sphereCloud", Tr::tr("&Round Cloud"), {.role = Cloud, .shape = Shape::Sphere});
    addKind("emitter", Tr::tr("&Emitter"), {.role = Emitter, .shape = Shape::Sphere});
    addKind("burst", Tr::tr("B&urst"), {.role = Emitter, .shape = Shape::Sphere, .burst = Burst()});
    kinds->addSeparator();
    addKind("plane", Tr::tr("&Plane"), {.role = Collider, .shape = Shape::Plane});
    addKind("sphere", Tr::tr("&Sphere"), {.role = Collider, .shape = Shape::Sphere});
    addKind("box", Tr::tr("&Box"), {Collider});
    addKind("container", Tr::tr("Co&ntainer"),
            {.role = Collider, .shape = Shape::Sphere, .isContainer = true});
    kinds->addAction(
        createAction(kinds, {"clouds.add.mesh", Tr::tr("&Mesh from a File…")},
                     [&context, &menu] { addMesh(menu.parentWidget()->window(), context); }));

    QList<QAction *> buttons{kinds->menuAction()};
    const auto add = [&](const ActionSpec &spec,
                         const std::function<void(std::size_t, SceneObject)> &edit) {
        buttons.append(createAction(&menu, spec, [&context, edit] {
            if (const std::optional<std::size_t> index = context.choice(); !index)
                Q_EMIT context.document().announced(
                    Tr::tr("Choose an object first, with Move Objects or in the Inspector."));
            else if (context.document().acceptsObjectChanges())
                edit(*index, context.world().objects.list[*index]);
        }));
        menu.addAction(buttons.back());
    };
    add({"clouds.duplicate", Tr::tr("&Duplicate Object"), Icon::Duplicate, {Qt::CTRL | Qt::Key_D}},
        [&context](std::size_t, SceneObject object) { append(context, std::move(object)); });
    add({"clouds.remove", Tr::tr("&Remove Object"), Icon::Remove, {Qt::CTRL | Qt::Key_Backspace}},
        [&context](std::size_t index, const SceneObject &) { removeObject(context, index); });
    add({"clouds.fill",
         Tr::tr("&Fill the Cloud"),
         Icon::Fill,
         {Qt::Key_F},
         Tr::tr("Give it as many particles as fit. A liquid needs that to start calmly.")},
        [&context](std::size_t index, SceneObject object) {
            object.count =
                object.role == Role::Cloud ? fittingCount(object, context.world()) : object.count;
            replaceObject(context, index, object, Tr::tr("Fill %1"));
        });
    return buttons;
}

} // namespace silt::clouds
