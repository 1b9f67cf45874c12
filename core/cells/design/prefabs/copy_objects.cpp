#include "core/cells/design/prefabs/copy_objects.h"

#include "core/cells/design/object_layout.h"
#include "core/cells/engine/play/object_fields.h"
#include "core/cells/engine/world_setup.h"

namespace silt::cells {
namespace {

const SceneObject *withSource(const ObjectLayer &objects, const std::string &source)
{
    const auto found = std::ranges::find(objects.objects, source, &SceneObject::source);
    return found != objects.objects.end() ? &*found : nullptr;
}

/// Returns the members with all the layer's types, to be changed apart from it.
ObjectLayer membersIn(const ObjectLayer &layer, const PrefabCopy &copy)
{
    ObjectLayer members{.types = layer.types};
    for (const std::size_t index : membersOf(layer, copy.frame.copy))
        members.objects.push_back(layer.objects[index]);
    return members;
}

/// Returns the prefab's objects at their places in the copy, with the scene's types where it has
/// any of their names.
ObjectLayer modelsFor(const ObjectLayer &layer, const PrefabCopy &copy)
{
    ObjectLayer models = objectsOf(*copy.prefab);
    ObjectLayer known{.types = layer.types};
    shareTypes(known, models);
    models.types = std::move(known.types);
    copy.carryIn(models);
    return models;
}

/// Has the links and references among the models use the names that the members have.
void linkLike(const ObjectLayer &members, ObjectLayer &models)
{
    const auto rename = [&](std::string &name) {
        const SceneObject *member = withSource(members, name);
        name = member ? member->name : std::string();
    };
    for (SceneObject &model : models.objects) {
        std::ranges::for_each(model.inputs, rename);
        std::erase(model.inputs, std::string());
        changeReferences(model, rename);
    }
}

/// Makes each member like its model in `after`, but for how it differs from that in `before`.
void rebase(ObjectLayer &layer, const PrefabCopy &copy, ObjectLayer before, ObjectLayer after)
{
    const ObjectLayer members = membersIn(layer, copy);
    linkLike(members, before);
    linkLike(members, after);
    for (const std::size_t index : membersOf(layer, copy.frame.copy)) {
        SceneObject &member = layer.objects[index];
        const SceneObject *model = withSource(after, member.source);
        if (!model || model->type != member.type)
            continue;
        SceneObject result = *model;
        result.name = member.name;
        result.copy = member.copy;
        if (const SceneObject *former = withSource(before, member.source)) {
            for (const ObjectChange &change : changesBetween(*former, member, layer))
                change.apply(result);
        }
        ObjectLayer needed = copyOf({{result}, true, false, after.types}, {0});
        shareTypes(layer, needed);
        member = std::move(result);
    }
}

/// Adds the models that pass a test as members, without their links.
void addMembers(ObjectLayer &layer, const PrefabCopy &copy, const ObjectLayer &models,
                const std::function<bool(const SceneObject &)> &isWanted)
{
    ObjectGroup group = allObjectsOf(models);
    std::erase_if(group, [&](std::size_t index) { return !isWanted(models.objects[index]); });
    ObjectLayer added = copyOf(models, group);
    dropOuterLinks(added);
    const std::vector<std::size_t> places = addCopies(layer, std::move(added));
    for (std::size_t index = 0; index < places.size(); ++index) {
        layer.objects[places[index]].copy = copy.frame.copy;
        layer.objects[places[index]].source = models.objects[group[index]].source;
    }
}

/// An object counts as renamed if a new one of its type has taken its place in the world, or else
/// in the list.
void followRenames(ObjectLayer &layer, const PrefabCopy &copy, ObjectLayer &before,
                   const ObjectLayer &after)
{
    for (const bool goesByPlace : {true, false}) {
        for (std::size_t index = 0; index < before.objects.size(); ++index) {
            const SceneObject old = before.objects[index];
            if (withSource(after, old.source))
                continue;
            const auto heir = std::ranges::find_if(after.objects, [&](const SceneObject &each) {
                const bool isListedThere =
                    before.objects.size() == after.objects.size() && &each == &after.objects[index];
                return each.type == old.type && !withSource(before, each.source)
                       && (goesByPlace ? each.liesLike(old) : isListedThere);
            });
            if (heir == after.objects.end())
                continue;
            before.rename(index, heir->source);
            before.objects[index].source = heir->source;
            for (const std::size_t member : membersOf(layer, copy.frame.copy)) {
                if (layer.objects[member].source == old.source)
                    layer.objects[member].source = heir->source;
            }
        }
    }
}

/// What has stayed in place in the prefab stays in place in the copy, however that is turned.
Box frameOfVersion(const PrefabCopy &copy, const Prefab &version)
{
    const Point shift =
        copy.prefab->design.origin.value_or(Point()) - version.design.origin.value_or(Point());
    ObjectLayer room{{SceneObject{.box = {nearestStorable(shift), version.design.setup->size()}}}};
    copy.carryIn(room);
    return {room.objects.front().box.corner,
            ClipTransform{copy.turns().back()}.sizeFor(version.design.setup->size())};
}

/// Returns the model with the member's links and references to objects outside the copy.
SceneObject withOuterLinks(SceneObject model, const SceneObject &member, const ObjectLayer &members)
{
    const auto isOuter = [&](const std::string &name) {
        return !name.empty() && std::ranges::count(members.objects, name, &SceneObject::name) == 0;
    };
    std::ranges::copy_if(member.inputs, std::back_inserter(model.inputs), isOuter);
    const std::span<const UserType::Field> fields = fieldsOf(member, members);
    for (std::size_t index = 0; model.userType == member.userType && index < fields.size();
         ++index) {
        const UserType::Value &value = fieldValueOf(member, fields[index]);
        if (const auto *reference = std::get_if<UserType::Reference>(&value);
            reference && isOuter(reference->name))
            setFieldValue(model, fields, index, value);
    }
    return model;
}

} // namespace

void fillCopy(ObjectLayer &layer, const PrefabCopy &copy)
{
    addMembers(layer, copy, modelsFor(layer, copy), [](const SceneObject &) { return true; });
}

void moveCopy(ObjectLayer &layer, const ObjectLayer &earlier, const PrefabCopy &from,
              const PrefabCopy &to)
{
    const bool isTurned = from.frame.placing != to.frame.placing;
    const auto carry = [&](ObjectLayer objects) {
        if (isTurned) {
            from.carryOut(objects);
            to.carryIn(objects);
        } else {
            shiftGroup(objects, allObjectsOf(objects), to.frame.box.corner - from.frame.box.corner);
        }
        return objects;
    };
    const ObjectLayer moved = carry(membersIn(earlier, from));
    for (const std::size_t index : membersOf(layer, to.frame.copy)) {
        if (const SceneObject *member = withSource(moved, layer.objects[index].source))
            layer.objects[index] = *member;
    }
    // A player or a creature stays upright, so several turns need not add up to one.
    if (isTurned)
        rebase(layer, to, carry(modelsFor(layer, from)), modelsFor(layer, to));
}

void renewCopy(ObjectLayer &layer, const PrefabCopy &copy, const PrefabPointer &version)
{
    SceneObject &frame = layer.objects[frameOf(layer, copy.frame.copy).value()];
    frame.box = frameOfVersion(copy, *version);
    const PrefabCopy renewed{frame, version};
    ObjectLayer before = modelsFor(layer, copy);
    const ObjectLayer after = modelsFor(layer, renewed);
    followRenames(layer, copy, before, after);
    const auto isGone = [&](const SceneObject &object) {
        const SceneObject *model = withSource(after, object.source);
        return !model || model->type != object.type;
    };
    std::erase_if(before.objects, isGone);
    ObjectGroup gone = membersOf(layer, copy.frame.copy);
    std::erase_if(gone, [&](std::size_t index) { return !isGone(layer.objects[index]); });
    removeGroup(layer, gone);
    const ObjectLayer members = membersIn(layer, copy);
    addMembers(layer, copy, after, [&](const SceneObject &model) {
        return !withSource(before, model.source) && !withSource(members, model.source);
    });
    rebase(layer, renewed, std::move(before), after);
}

std::vector<Override> overridesOf(const ObjectLayer &layer, const PrefabCopy &copy)
{
    const ObjectLayer members = membersIn(layer, copy);
    ObjectLayer models = modelsFor(layer, copy);
    linkLike(members, models);
    std::vector<Override> overrides;
    for (const std::size_t index : membersOf(layer, copy.frame.copy)) {
        const SceneObject &member = layer.objects[index];
        const SceneObject *model = withSource(models, member.source);
        // A type that the scene has dropped is not brought back for one member.
        if (!model || model->type != member.type
            || (!model->userType.empty() && !layer.userType(model->userType)))
            continue;
        for (ObjectChange &change :
             changesBetween(member, withOuterLinks(*model, member, members), layer))
            overrides.push_back({index, std::move(change)});
    }
    return overrides;
}

QStringList missingMembersOf(const ObjectLayer &layer, const PrefabCopy &copy)
{
    const ObjectLayer members = membersIn(layer, copy);
    QStringList names;
    for (const SceneObject &model : objectsOf(*copy.prefab).objects) {
        if (!withSource(members, model.source))
            names.append(QString::fromStdString(model.source));
    }
    return names;
}

void revertCopy(ObjectLayer &layer, const PrefabCopy &copy)
{
    const ObjectLayer members = membersIn(layer, copy);
    addMembers(layer, copy, modelsFor(layer, copy),
               [&](const SceneObject &model) { return !withSource(members, model.source); });
    for (const auto &[object, revert] : overridesOf(layer, copy))
        revert.apply(layer.objects[object]);
}

} // namespace silt::cells
