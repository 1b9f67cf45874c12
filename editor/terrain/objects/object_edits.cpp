#include "editor/terrain/objects/object_edits.h"

#include "core/scene/naming.h"
#include "core/scene/tr.h"
#include "core/terrain/formats/object_json.h"

namespace silt::terrain {
namespace {

QString nameOf(const SceneObject &object)
{
    return QString::fromStdString(object.name).simplified();
}

/// Within the limits of a file, and without the noise of the last digits.
Pose tidied(const Pose &pose)
{
    const auto tidy = [](glm::dvec3 values, double limit) {
        return glm::round(glm::clamp(values, -limit, limit) * 1e6) / 1e6;
    };
    return {tidy(pose.position, limits::metres), tidy(pose.angles, limits::degrees)};
}

/// Calls `edit(list)`.
void changeObjects(Workbench &bench, const QString &text, const QString &subject,
                   const std::function<void(std::vector<SceneObject> &)> &edit)
{
    ObjectLayer objects = bench.world().objects;
    edit(objects.list);
    if (objects == bench.world().objects)
        return;
    const SetupPointer setup = bench.setup().withObjects(std::move(objects));
    Document &document = bench.document();
    document.noteRunIsMarked();
    document.changeSetup(
        text, document.playback().run() ? setup : TerrainSetup::of(*setup).withoutUnusedShapes(),
        subject);
}

void append(Workbench &bench, SceneObject object)
{
    const std::vector<SceneObject> &list = bench.world().objects.list;
    if (list.size() == mostObjects) {
        Q_EMIT bench.document().announced(
            Tr::tr("A scene holds at most %1 objects.").arg(mostObjects));
        return;
    }
    const std::size_t index = list.size();
    object.name = unusedName(QString::fromStdString(object.name), isAmong(list, &SceneObject::name))
                      .toStdString();
    changeObjects(bench, Tr::tr("Add %1").arg(nameOf(object)), {},
                  [&](std::vector<SceneObject> &objects) { objects.push_back(object); });
    bench.change([](Workbench::Values &values) { values.tool.reset(); });
    bench.choose(Choice{index});
}

/// Announces why there is none.
std::optional<Grip> gripToChange(const Workbench &bench)
{
    if (!bench.document().acceptsObjectChanges())
        return std::nullopt;
    std::optional<Grip> grip = Grip::of(bench);
    if (!grip)
        Q_EMIT bench.document().announced(
            Tr::tr("Choose an object first, with Move Objects or in the Inspector."));
    return grip;
}

} // namespace

std::optional<Grip> Grip::of(const Workbench &bench)
{
    const std::optional<Choice> choice = bench.choice();
    if (!choice || !bench.world().objects.isVisible)
        return std::nullopt;
    const SceneObject &object = bench.world().objects.list[choice->object];
    const std::optional<std::size_t> key = choice->key;
    return Grip{*choice, object,
                key ? object.keys[*key].pose : object.poseAt(bench.document().world()->tick())};
}

SceneObject Grip::moved(const Pose &change) const
{
    SceneObject result = object;
    const glm::dmat3 turn = Pose{.angles = {0, change.angles.y, 0}}.rotation();
    for (Keyframe &key :
         choice.key ? std::span(result.keys).subspan(*choice.key, 1) : std::span(result.keys))
        key.pose =
            tidied(Pose{pose.position + turn * (key.pose.position - pose.position), key.pose.angles}
                   + change);
    return result;
}

void replaceObject(Workbench &bench, std::size_t index, const SceneObject &object,
                   const QString &text, const QString &subject)
{
    changeObjects(bench, text.arg(nameOf(object)), subject,
                  [&](std::vector<SceneObject> &objects) { objects[index] = object; });
}

void addObject(Workbench &bench, const ShapePointer &shape, const QString &name, Rgb colour)
{
    if (!bench.document().acceptsObjectChanges())
        return;
    const WorldSetup &world = bench.world();
    const glm::dvec3 extent = shape->bounds.extent();
    const double columns = std::max({extent.x, extent.y, extent.z}) / world.cell;
    const double most = std::max(std::max(world.size.width, world.size.height) * 0.6, 8.0);
    const double scale = columns < 8 || columns > most ? std::max(most / 4, 8.0) / columns : 1;

    const std::optional<Viewpoint> &viewpoint = bench.document().viewpoint();
    const Box map{{}, world.size};
    const Point aim = viewpoint
                          ? Point{qFloor(viewpoint->centre.x()), qFloor(viewpoint->centre.y())}
                          : map.centre();
    Point place = map.contains(aim) ? aim : map.centre();
    const auto isThere = [&](const SceneObject &other) {
        const glm::dvec3 column = other.keys.front().pose.position / world.cell;
        return std::hypot(column.x - place.x, column.z - place.y) < most / 8;
    };
    for (int tries = 0; tries < 4 && std::ranges::any_of(world.objects.list, isThere); ++tries)
        place.y = (place.y + world.size.height / 5) % world.size.height;
    const SnapshotPointer now = bench.document().world();
    const double ground =
        world.metresOf(topOf(columnAt(TerrainSnapshot::of(*now).state.tiles, place)));
    const Pose pose{{place.x * world.cell, ground + world.cell - shape->bounds.low.y * scale,
                     place.y * world.cell}};
    append(bench, {name.toStdString(),
                   shape,
                   std::clamp(QString::number(scale, 'g', 2).toDouble(), limits::smallestScale,
                              limits::largestScale),
                   colour,
                   {{0, tidied(pose)}}});
}

void duplicateObject(Workbench &bench)
{
    if (std::optional<Grip> grip = gripToChange(bench)) {
        grip->choice.key.reset();
        append(bench,
               grip->moved(
                   {{0, 0, 1.2 * grip->object.shape->bounds.extent().z * grip->object.scale}}));
    }
}

void removeObject(Workbench &bench)
{
    if (const std::optional<Grip> grip = gripToChange(bench)) {
        bench.choose(std::nullopt);
        changeObjects(bench, Tr::tr("Remove %1").arg(nameOf(grip->object)), {},
                      [&](std::vector<SceneObject> &objects) {
                          objects.erase(objects.begin()
                                        + static_cast<std::ptrdiff_t>(grip->choice.object));
                      });
    }
}

void nudgeObject(Workbench &bench, const Pose &steps)
{
    const std::optional<Grip> grip = gripToChange(bench);
    if (!grip)
        return;
    // Along the axes of the map, so that a track stays straight.
    const std::optional<Viewpoint> &viewpoint = bench.document().viewpoint();
    const Pose view{
        .angles = {0, 90 * std::round((viewpoint ? viewpoint->yaw : Lens().yaw) / 90), 0}};
    const Pose change{view.rotation() * steps.position * bench.world().cell, steps.angles * 3.0};
    replaceObject(
        bench, grip->choice.object, grip->moved(change), Tr::tr("Move %1"),
        QString("nudge %1 %2").arg(grip->choice.object).arg(grip->choice.key.value_or(SIZE_MAX)));
}

void addKey(Workbench &bench)
{
    std::optional<Grip> grip = gripToChange(bench);
    if (!grip)
        return;
    std::vector<Keyframe> &keys = grip->object.keys;
    const std::size_t next = grip->choice.key.value_or(keys.size() - 1) + 1;
    const Tick from = keys[next - 1].tick;
    const Tick tick = next < keys.size() ? (from + keys[next].tick) / 2 : from + ticksPerSecond;
    if (tick == from || tick > limits::lastKeyTick || keys.size() == limits::keys) {
        Q_EMIT bench.document().announced(Tr::tr("There is no room for another key there."));
        return;
    }
    const Pose pose = next < keys.size() ? tidied(grip->object.poseAt(tick)) : keys.back().pose;
    keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(next), {tick, pose});
    replaceObject(bench, grip->choice.object, grip->object, Tr::tr("Add a Key to %1"));
    bench.change([](Workbench::Values &values) { values.tool.reset(); });
    bench.choose(Choice{grip->choice.object, next});
}

void removeKey(Workbench &bench)
{
    std::optional<Grip> grip = gripToChange(bench);
    if (!grip)
        return;
    if (const std::optional<std::size_t> key = grip->choice.key) {
        grip->object.keys.erase(grip->object.keys.begin() + static_cast<std::ptrdiff_t>(*key));
        replaceObject(bench, grip->choice.object, grip->object, Tr::tr("Remove a Key of %1"));
        bench.choose(Choice{grip->choice.object, std::max<std::size_t>(*key, 1) - 1});
    } else {
        Q_EMIT bench.document().announced(Tr::tr("Choose one of its keys first."));
    }
}

} // namespace silt::terrain
