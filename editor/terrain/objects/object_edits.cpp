#include "editor/terrain/objects/object_edits.h"

#include "core/io/naming.h"
#include "core/io/tr.h"
#include "core/terrain/design/shapes.h"
#include "core/terrain/formats/object_json.h"

namespace silt::terrain {
namespace {

QString nameOf(const SceneObject &object)
{
    return QString::fromStdString(object.name).simplified();
}

/// Clamps a pose to the limits of a file, and rounds away the noise in its last digits.
Pose tidied(const Pose &pose)
{
    const auto tidy = [](glm::dvec3 values, double limit) {
        return glm::round(glm::clamp(values, -limit, limit) * 1e6) / 1e6;
    };
    return {tidy(pose.position, limits::metres), tidy(pose.angles, limits::degrees)};
}

void changeObjects(TerrainToolContext &context, const QString &text, const QString &subject,
                   const std::function<void(std::vector<SceneObject> &)> &edit)
{
    ObjectLayer objects = context.world().objects;
    edit(objects.list);
    if (objects == context.world().objects)
        return;
    const SetupPointer setup = context.setup().withObjects(std::move(objects));
    Document &document = context.document();
    document.run().noteRunIsMarked();
    document.changeSetup(
        text, document.playback().run() ? setup : TerrainSetup::of(*setup).withoutUnusedShapes(),
        subject);
}

void append(TerrainToolContext &context, SceneObject object)
{
    const std::vector<SceneObject> &list = context.world().objects.list;
    if (list.size() == maxObjects) {
        Q_EMIT context.document().announced(
            Tr::tr("A scene holds at most %1 objects.").arg(maxObjects));
        return;
    }
    const std::size_t index = list.size();
    object.name = unusedName(QString::fromStdString(object.name), isAmong(list, &SceneObject::name))
                      .toStdString();
    changeObjects(context, Tr::tr("Add %1").arg(nameOf(object)), {},
                  [&](std::vector<SceneObject> &objects) { objects.push_back(object); });
    context.change([](TerrainToolContext::Values &values) { values.tool.reset(); });
    context.choose(Choice{index});
}

/// Returns the chosen object if it can be changed. Otherwise it tells the user why not.
std::optional<SelectedObject> selectedToChange(const TerrainToolContext &context)
{
    if (!context.document().acceptsObjectChanges())
        return std::nullopt;
    std::optional<SelectedObject> selected = SelectedObject::of(context);
    if (!selected)
        Q_EMIT context.document().announced(
            Tr::tr("Choose an object first, with Move Objects or in the Inspector."));
    return selected;
}

} // namespace

std::optional<SelectedObject> SelectedObject::of(const TerrainToolContext &context)
{
    const std::optional<Choice> choice = context.choice();
    if (!choice || !context.world().objects.isVisible)
        return std::nullopt;
    const SceneObject &object = context.world().objects.list[choice->object];
    const std::optional<std::size_t> key = choice->key;
    return SelectedObject{*choice, object,
                          key ? object.keys[*key].pose
                              : object.poseAt(context.document().world()->tick())};
}

SceneObject SelectedObject::moved(const Pose &change) const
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

void replaceObject(TerrainToolContext &context, std::size_t index, const SceneObject &object,
                   const QString &text, const QString &subject)
{
    changeObjects(context, text.arg(nameOf(object)), subject,
                  [&](std::vector<SceneObject> &objects) { objects[index] = object; });
}

void addObject(TerrainToolContext &context, const ShapePointer &shape, const QString &name,
               Rgb colour)
{
    if (!context.document().acceptsObjectChanges())
        return;
    const WorldSetup &world = context.world();
    const glm::dvec3 extent = shape->bounds.extent();
    const double columns = std::max({extent.x, extent.y, extent.z}) / world.cell;
    const double maximum = std::max(std::max(world.size.width, world.size.height) * 0.6, 8.0);
    const double scale =
        columns < 8 || columns > maximum ? std::max(maximum / 4, 8.0) / columns : 1;

    const std::optional<Viewpoint> &viewpoint = context.document().viewpoint();
    const Box map{{}, world.size};
    const Point aim = viewpoint
                          ? Point{qFloor(viewpoint->centre.x()), qFloor(viewpoint->centre.y())}
                          : map.centre();
    Point place = map.contains(aim) ? aim : map.centre();
    const auto isThere = [&](const SceneObject &other) {
        const glm::dvec3 column = other.keys.front().pose.position / world.cell;
        return std::hypot(column.x - place.x, column.z - place.y) < maximum / 8;
    };
    for (int tries = 0; tries < 4 && std::ranges::any_of(world.objects.list, isThere); ++tries)
        place.y = (place.y + world.size.height / 5) % world.size.height;
    const SnapshotPointer now = context.document().world();
    const double ground =
        world.metresOf(topOf(columnAt(TerrainSnapshot::of(*now).state.tiles, place)));
    const Pose pose{{place.x * world.cell, ground + world.cell - shape->bounds.low.y * scale,
                     place.y * world.cell}};
    const StockShape *stock = findStockShape(shape->name);
    append(context, {name.toStdString(),
                     shape,
                     std::clamp(QString::number(scale, 'g', 2).toDouble(), limits::minScale,
                                limits::maxScale),
                     colour,
                     {{0, tidied(pose)}},
                     1,
                     std::nullopt,
                     stock && stock->walksOrRolls});
}

void duplicateObject(TerrainToolContext &context)
{
    if (std::optional<SelectedObject> selected = selectedToChange(context)) {
        selected->choice.key.reset();
        append(context, selected->moved({{0, 0,
                                          1.2 * selected->object.shape->bounds.extent().z
                                              * selected->object.scale}}));
    }
}

void removeObject(TerrainToolContext &context)
{
    if (const std::optional<SelectedObject> selected = selectedToChange(context)) {
        context.choose(std::nullopt);
        changeObjects(context, Tr::tr("Remove %1").arg(nameOf(selected->object)), {},
                      [&](std::vector<SceneObject> &objects) {
                          objects.erase(objects.begin()
                                        + static_cast<std::ptrdiff_t>(selected->choice.object));
                      });
    }
}

void nudgeObject(TerrainToolContext &context, const Pose &steps)
{
    const std::optional<SelectedObject> selected = selectedToChange(context);
    if (!selected)
        return;
    // The view is snapped to the axes of the map, so that a track stays straight.
    const std::optional<Viewpoint> &viewpoint = context.document().viewpoint();
    const Pose view{
        .angles = {0, 90 * std::round((viewpoint ? viewpoint->yaw : Perspective().yaw) / 90), 0}};
    const Pose change{view.rotation() * steps.position * context.world().cell, steps.angles * 3.0};
    replaceObject(context, selected->choice.object, selected->moved(change), Tr::tr("Move %1"),
                  QString("nudge %1 %2")
                      .arg(selected->choice.object)
                      .arg(selected->choice.key.value_or(SIZE_MAX)));
}

void addKey(TerrainToolContext &context)
{
    std::optional<SelectedObject> selected = selectedToChange(context);
    if (!selected)
        return;
    std::vector<Keyframe> &keys = selected->object.keys;
    const std::size_t next = selected->choice.key.value_or(keys.size() - 1) + 1;
    const Tick from = keys[next - 1].tick;
    const Tick tick = next < keys.size() ? (from + keys[next].tick) / 2 : from + ticksPerSecond;
    if (tick == from || tick > limits::lastKeyTick || keys.size() == limits::keys) {
        Q_EMIT context.document().announced(Tr::tr("There is no room for another key there."));
        return;
    }
    const Pose pose = next < keys.size() ? tidied(selected->object.poseAt(tick)) : keys.back().pose;
    keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(next), {tick, pose});
    replaceObject(context, selected->choice.object, selected->object, Tr::tr("Add a Key to %1"));
    context.change([](TerrainToolContext::Values &values) { values.tool.reset(); });
    context.choose(Choice{selected->choice.object, next});
}

void removeKey(TerrainToolContext &context)
{
    std::optional<SelectedObject> selected = selectedToChange(context);
    if (!selected)
        return;
    if (const std::optional<std::size_t> key = selected->choice.key) {
        selected->object.keys.erase(selected->object.keys.begin()
                                    + static_cast<std::ptrdiff_t>(*key));
        replaceObject(context, selected->choice.object, selected->object,
                      Tr::tr("Remove a Key of %1"));
        context.choose(Choice{selected->choice.object, std::max<std::size_t>(*key, 1) - 1});
    } else {
        Q_EMIT context.document().announced(Tr::tr("Choose one of its keys first."));
    }
}

} // namespace silt::terrain
