#include "editor/cells/objects/object_edits.h"

#include "core/io/tr.h"

#include <QRegularExpression>

namespace silt::cells {
namespace {

std::ptrdiff_t sourcesCalled(const ObjectLayer &layer, const std::string &name)
{
    return std::ranges::count_if(layer.objects, [&](const SceneObject &object) {
        return object.hasOutput() && object.name == name;
    });
}

void addToLayer(const CellToolContext &context, const QString &text, ObjectLayer layer,
                const SceneObject &object)
{
    if (layer.objects.size() == SceneObject::maxPerScene) {
        Q_EMIT context.document.announced(
            Tr::tr("A scene holds at most %1 objects.").arg(SceneObject::maxPerScene));
        return;
    }
    const std::size_t place = layer.add(object);
    context.changeObjects(text, layer);
    context.options.chooseObject(place);
}

} // namespace

QString shownNameOf(const SceneObject &object)
{
    return QString::fromStdString(object.name).simplified();
}

std::string numberedName(const ObjectLayer &layer, const QString &stem)
{
    for (int number = 1;; ++number) {
        std::string name = (stem + ' ' + QString::number(number)).trimmed().toStdString();
        if (std::ranges::none_of(layer.objects, [&](const SceneObject &object) {
                return object.name == name || std::ranges::count(object.inputs, name) > 0;
            }))
            return name;
    }
}

std::optional<QString> obstacleToName(const ObjectLayer &layer, std::size_t index,
                                      const std::string &name)
{
    if (!layer.objects[index].hasOutput() || name == layer.objects[index].name)
        return std::nullopt;
    if (name.empty())
        return Tr::tr("An object that gives a signal needs a name, as links go by it.");
    if (sourcesCalled(layer, name) > 0)
        return Tr::tr("Another object that gives a signal is called “%1” already.")
            .arg(QString::fromStdString(name));
    return std::nullopt;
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

void addObject(const CellToolContext &context, const SceneObject &object)
{
    addToLayer(context, Tr::tr("Add %1").arg(shownNameOf(object)), context.setup().settings.objects,
               object);
}

void duplicateObject(const CellToolContext &context, std::size_t index)
{
    if (!context.document.acceptsObjectChanges())
        return;
    static const QRegularExpression number(R"(\s*\d+$)");
    ObjectLayer layer = context.setup().settings.objects;
    const SceneObject original = layer.objects[index];
    SceneObject copy = original;
    copy.name = numberedName(layer, shownNameOf(original).remove(number));
    // It goes beside the original, on the same floor, and on the side that has room.
    const int step = std::clamp(original.box.size.width + 4, 8, 40);
    const bool fitsRight = original.box.end().x + step <= context.setup().size.width;
    copy.shift({fitsRight ? step : -std::clamp(original.box.corner.x, 0, step), 0}, maxSide);
    for (SceneObject &target : layer.objects) {
        if (original.hasOutput() && std::ranges::count(target.inputs, original.name) > 0
            && target.inputs.size() < SceneObject::maxInputs)
            target.inputs.push_back(copy.name);
    }
    addToLayer(context, Tr::tr("Duplicate %1").arg(shownNameOf(original)), std::move(layer), copy);
}

void removeObject(const CellToolContext &context, std::size_t index)
{
    ObjectLayer layer = context.setup().settings.objects;
    const SceneObject removed = layer.objects[index];
    layer.objects.erase(layer.objects.begin() + static_cast<std::ptrdiff_t>(index));
    std::size_t links = removed.inputs.size();
    if (removed.hasOutput() && sourcesCalled(layer, removed.name) == 0) {
        for (SceneObject &target : layer.objects)
            links += std::erase(target.inputs, removed.name);
    }
    context.options.chooseObject(std::nullopt);
    context.changeObjects(Tr::tr("Remove %1").arg(shownNameOf(removed)), layer);
    if (links > 0)
        Q_EMIT context.document.announced(
            Tr::tr("“%1” is removed, and so are its links.").arg(shownNameOf(removed)));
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
