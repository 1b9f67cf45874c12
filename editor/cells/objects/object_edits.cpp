#include "editor/cells/objects/object_edits.h"

#include "core/cells/engine/play/object_fields.h"
#include "core/io/tr.h"

#include <set>

namespace silt::cells {
namespace {

std::ptrdiff_t sourcesCalled(const ObjectLayer &layer, const std::string &name)
{
    return std::ranges::count_if(layer.objects, [&](const SceneObject &object) {
        return object.hasOutput() && object.name == name;
    });
}

std::optional<QString> obstacleToReferences(const ObjectLayer &layer, const std::string &old,
                                            const std::string &name)
{
    const auto isReferredTo = [&](const std::string &target) {
        return std::ranges::any_of(
            layer.objects, [&](const SceneObject &object) { return refersTo(object, target); });
    };
    const bool isTaken = std::ranges::count(layer.objects, name, &SceneObject::name) > 0;
    const bool takesReferences = objectCalled(layer, old) && isReferredTo(old);
    if ((takesReferences && (name.empty() || isTaken)) || (isTaken && isReferredTo(name)))
        return Tr::tr("An object that is referred to needs a name that no other has.");
    return std::nullopt;
}

} // namespace

QString shownNameOf(const SceneObject &object)
{
    return QString::fromStdString(object.name).simplified();
}

std::optional<QString> obstacleToName(const ObjectLayer &layer, std::size_t index,
                                      const std::string &name)
{
    const SceneObject &object = layer.objects[index];
    if (name == object.name)
        return std::nullopt;
    if (object.hasOutput() && name.empty())
        return Tr::tr("An object that gives a signal needs a name, as links go by it.");
    if (object.hasOutput() && sourcesCalled(layer, name) > 0)
        return Tr::tr("Another object that gives a signal is called “%1” already.")
            .arg(QString::fromStdString(name));
    return obstacleToReferences(layer, object.name, name);
}

std::optional<QString> obstacleToLink(const ObjectLayer &layer, std::size_t source,
                                      std::size_t target)
{
    const SceneObject &from = layer.objects[source];
    const SceneObject &to = layer.objects[target];
    if (!from.hasOutput())
        return Tr::tr("“%1” gives no signal, so no link can start at it.").arg(shownNameOf(from));
    if (!to.takesInputs())
        return Tr::tr("“%1” takes no signal, so no link can end at it.").arg(shownNameOf(to));
    if (sourcesCalled(layer, from.name) > 1)
        return Tr::tr("Several objects are called “%1”. Rename this one first.")
            .arg(shownNameOf(from));
    if (std::ranges::count(to.inputs, from.name) > 0)
        return Tr::tr("“%1” is linked to “%2” already.").arg(shownNameOf(from), shownNameOf(to));
    if (to.inputs.size() >= SceneObject::maxInputs)
        return Tr::tr("An object has at most %1 inputs.").arg(SceneObject::maxInputs);
    return std::nullopt;
}

std::optional<QString> obstacleToPoints(const SceneObject &object)
{
    if (!object.hasPoints())
        return std::nullopt;
    if (object.points.size() < object.minPoints() || object.points.size() > SceneObject::maxPoints)
        return Tr::tr("It has to have from %1 to %2 points.")
            .arg(object.minPoints())
            .arg(SceneObject::maxPoints);
    const auto &[corner, size] = object.box;
    if (std::max({corner.x, corner.y, size.width, size.height}) > maxSide)
        return Tr::tr("Its points would lie too far out.");
    return std::nullopt;
}

std::optional<QString> obstacleToSaving(const SceneObject &object)
{
    std::set<std::string> keys;
    for (const SceneObject::Property &property : object.properties) {
        if (!keys.insert(property.name).second)
            return Tr::tr("The object has a property with that key already.");
    }
    if (object.isActor()
        && std::max(object.box.size.width, object.box.size.height) > SceneObject::maxActorSide)
        return Tr::tr("A player or a creature has at most %1 cells a side.")
            .arg(SceneObject::maxActorSide);
    if (object.sprite && object.sprite->frameSize().area() == 0)
        return Tr::tr("The sheet has too few pixels for that many frames.");
    return std::nullopt;
}

void addObject(const CellToolContext &context, const SceneObject &object)
{
    ObjectLayer layer = context.objects();
    if (layer.objects.size() == SceneObject::maxPerScene) {
        Q_EMIT context.document.announced(
            Tr::tr("A scene holds at most %1 objects.").arg(SceneObject::maxPerScene));
        return;
    }
    const std::size_t place = layer.add(object);
    context.changeObjects(Tr::tr("Add %1").arg(shownNameOf(object)), layer);
    context.options.chooseObject(place);
}

void addLink(const CellToolContext &context, std::size_t source, std::size_t target)
{
    ObjectLayer layer = context.setup().settings.objects;
    if (const std::optional<QString> obstacle = obstacleToLink(layer, source, target)) {
        Q_EMIT context.document.announced(*obstacle);
        return;
    }
    layer.objects[target].inputs.push_back(layer.objects[source].name);
    context.changeObjects(
        Tr::tr("Link %1 to %2")
            .arg(shownNameOf(layer.objects[source]), shownNameOf(layer.objects[target])),
        layer);
}

void removeLink(const CellToolContext &context, const std::string &source, std::size_t target)
{
    ObjectLayer layer = context.setup().settings.objects;
    std::erase(layer.objects[target].inputs, source);
    context.changeObjects(
        Tr::tr("Unlink %1 from %2")
            .arg(QString::fromStdString(source).simplified(), shownNameOf(layer.objects[target])),
        layer);
}

} // namespace silt::cells
