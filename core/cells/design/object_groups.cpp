#include "core/cells/design/object_groups.h"

#include "core/cells/design/user_types.h"
#include "core/cells/engine/play/object_fields.h"
#include "core/cells/engine/world_setup.h"
#include "core/io/error.h"
#include "core/io/tr.h"

#include <QRegularExpression>
#include <map>
#include <numeric>
#include <set>

namespace silt::cells {
namespace {

using NameSet = std::set<std::string>;

/// A name that a broken link asks for counts too, or a new object would capture the link.
NameSet namesInUse(const ObjectLayer &layer)
{
    NameSet names;
    for (const SceneObject &object : layer.objects) {
        names.insert(object.name);
        names.insert(object.inputs.begin(), object.inputs.end());
        for (const UserType::Setting &setting : object.settings) {
            if (const auto *reference = std::get_if<UserType::Reference>(&setting.value))
                names.insert(reference->name);
        }
    }
    return names;
}

std::string firstFreeName(const std::string &stem, const NameSet &taken)
{
    for (int number = 1;; ++number) {
        std::string name = (stem.empty() ? stem : stem + ' ') + std::to_string(number);
        if (!taken.contains(name))
            return name;
    }
}

std::string stemOfName(const std::string &name)
{
    static const QRegularExpression number(R"(\s*\d+$)");
    return QString::fromStdString(name).simplified().remove(number).toStdString();
}

/// The names that links can start at, and those that references can lead to.
struct LinkEnds
{
    explicit LinkEnds(std::span<const SceneObject> objects)
    {
        for (const SceneObject &object : objects) {
            all.insert(object.name);
            if (object.hasOutput())
                sources.insert(object.name);
        }
    }

    NameSet sources;
    NameSet all;
};

void keepLinksTo(const LinkEnds &ends, SceneObject &object)
{
    std::erase_if(object.inputs,
                  [&](const std::string &name) { return !ends.sources.contains(name); });
    changeReferences(object, [&](std::string &name) {
        if (!ends.all.contains(name))
            name.clear();
    });
}

void nameApart(const ObjectLayer &layer, ObjectLayer &copies)
{
    NameSet taken = namesInUse(layer);
    NameSet avoided = namesInUse(copies);
    avoided.insert(taken.begin(), taken.end());
    std::map<std::string, std::string> sources;
    std::map<std::string, std::string> all;
    for (SceneObject &copy : copies.objects) {
        const std::string old = copy.name;
        if (!taken.insert(old).second) {
            copy.name = firstFreeName(stemOfName(old), avoided);
            avoided.insert(copy.name);
        }
        all.emplace(old, copy.name);
        if (copy.hasOutput())
            sources.emplace(old, copy.name);
    }
    for (SceneObject &copy : copies.objects) {
        for (std::string &input : copy.inputs)
            input = sources.contains(input) ? sources[input] : input;
        changeReferences(copy,
                         [&](std::string &name) { name = all.contains(name) ? all[name] : name; });
    }
}

std::set<int> copiesFramedBy(const ObjectLayer &layer, const ObjectGroup &group)
{
    std::set<int> numbers;
    for (const std::size_t index : group) {
        if (const SceneObject &object = layer.objects[index]; object.placing && object.copy != 0)
            numbers.insert(object.copy);
    }
    return numbers;
}

ObjectGroup withMembers(const ObjectLayer &layer, const ObjectGroup &group)
{
    const std::set<int> numbers = copiesFramedBy(layer, group);
    ObjectGroup all = allObjectsOf(layer);
    std::erase_if(all, [&](std::size_t index) {
        return !isIn(group, index) && !numbers.contains(layer.objects[index].copy);
    });
    return all;
}

void numberApart(const ObjectLayer &layer, ObjectLayer &copies)
{
    const int first = unusedCopyNumber(layer);
    std::map<int, int> numbers;
    for (SceneObject &copy : copies.objects) {
        if (copy.copy != 0)
            copy.copy = numbers.try_emplace(copy.copy, first + static_cast<int>(numbers.size()))
                            .first->second;
    }
}

} // namespace

ObjectGroup allObjectsOf(const ObjectLayer &layer)
{
    ObjectGroup group(layer.objects.size());
    std::iota(group.begin(), group.end(), 0);
    return group;
}

Box extentOf(const SceneObject &object)
{
    return object.isLine() ? object.box | Box{object.to, {1, 1}} : object.box;
}

Box extentOf(const ObjectLayer &layer, const ObjectGroup &group)
{
    Box all;
    for (const std::size_t index : group)
        all = all | extentOf(layer.objects[index]);
    return all;
}

ObjectGroup objectsWithin(const ObjectLayer &layer, const Region &region)
{
    const Size room = region.bounds().size;
    ObjectGroup group = allObjectsOf(layer);
    std::erase_if(group, [&](std::size_t index) {
        const SceneObject &object = layer.objects[index];
        return (object.copy != 0 && !object.placing) || !region.contains(object.box.centre())
               || (object.isLine() && !region.contains(object.to))
               || object.box.size.width > room.width || object.box.size.height > room.height;
    });
    return group;
}

std::optional<std::size_t> frameOf(const ObjectLayer &layer, int copy)
{
    for (std::size_t index = 0; index < layer.objects.size(); ++index) {
        if (layer.objects[index].copy == copy && layer.objects[index].placing)
            return index;
    }
    return std::nullopt;
}

ObjectGroup membersOf(const ObjectLayer &layer, int copy)
{
    ObjectGroup group = allObjectsOf(layer);
    std::erase_if(group, [&](std::size_t index) {
        return layer.objects[index].copy != copy || layer.objects[index].placing;
    });
    return group;
}

ObjectGroup withWholeCopies(const ObjectLayer &layer, ObjectGroup group)
{
    for (std::size_t &index : group) {
        if (const int copy = layer.objects[index].copy; copy != 0)
            index = frameOf(layer, copy).value_or(index);
    }
    std::ranges::sort(group);
    group.erase(std::unique(group.begin(), group.end()), group.end());
    return group;
}

ObjectGroup withoutFramedMembers(const ObjectLayer &layer, ObjectGroup group)
{
    const std::set<int> numbers = copiesFramedBy(layer, group);
    std::erase_if(group, [&](std::size_t index) {
        return !layer.objects[index].placing && numbers.contains(layer.objects[index].copy);
    });
    return group;
}

int unusedCopyNumber(const ObjectLayer &layer)
{
    int highest = 0;
    for (const SceneObject &object : layer.objects)
        highest = std::max(highest, object.copy);
    return highest + 1;
}

void untieLoneMembers(ObjectLayer &layer)
{
    std::set<int> numbers;
    for (const SceneObject &object : layer.objects)
        numbers.insert(object.placing ? object.copy : 0);
    for (SceneObject &object : layer.objects) {
        if (object.copy == 0 || !numbers.contains(object.copy)) {
            object.copy = 0;
            object.source.clear();
        }
    }
}

void untieCopies(ObjectLayer &layer)
{
    std::erase_if(layer.objects,
                  [](const SceneObject &object) { return object.placing.has_value(); });
    untieLoneMembers(layer);
}

std::string numberedName(const ObjectLayer &layer, const std::string &stem)
{
    return firstFreeName(stem, namesInUse(layer));
}

ObjectLayer copyOf(const ObjectLayer &layer, const ObjectGroup &group)
{
    ObjectLayer copy;
    for (const std::size_t index : withMembers(layer, group))
        copy.objects.push_back(layer.objects[index]);
    untieLoneMembers(copy);
    std::ranges::copy_if(layer.types, std::back_inserter(copy.types), [&](const UserType &type) {
        return std::ranges::count(copy.objects, type.name, &SceneObject::userType) > 0;
    });
    return copy;
}

void dropOuterLinks(ObjectLayer &layer)
{
    const LinkEnds ends(layer.objects);
    for (SceneObject &object : layer.objects)
        keepLinksTo(ends, object);
}

void shareTypes(ObjectLayer &layer, ObjectLayer &copies)
{
    for (const UserType &type : copies.types) {
        const UserType *own = itemCalled(layer.types, type.name);
        if (!own && layer.types.size() == UserType::maxPerScene)
            throw Error(Tr::tr("A scene holds at most %1 types.").arg(UserType::maxPerScene));
        if (!own)
            own = &layer.types.emplace_back(type);
        for (SceneObject &copy : copies.objects) {
            if (copy.userType == type.name)
                retype(copy, type.fields, own);
        }
    }
}

std::vector<std::size_t> addCopies(ObjectLayer &layer, ObjectLayer copies)
{
    if (layer.objects.size() + copies.objects.size() > SceneObject::maxPerScene)
        throw Error(Tr::tr("A scene holds at most %1 objects.").arg(SceneObject::maxPerScene));
    shareTypes(layer, copies);
    nameApart(layer, copies);
    numberApart(layer, copies);
    // Lamps and frames are last among the copies too, so no later one moves an earlier one.
    std::vector<std::size_t> places;
    for (SceneObject &copy : copies.objects)
        places.push_back(layer.add(std::move(copy)));
    const LinkEnds ends(layer.objects);
    for (const std::size_t place : places)
        keepLinksTo(ends, layer.objects[place]);
    return places;
}

ObjectGroup duplicateGroup(ObjectLayer &layer, const ObjectGroup &group, Point shift)
{
    ObjectLayer copies = copyOf(layer, group);
    for (SceneObject &copy : copies.objects)
        copy.shift(shift, maxSide);
    const ObjectGroup places = addCopies(layer, copies);
    const LinkEnds originals(copies.objects);
    for (std::size_t target = 0; target < layer.objects.size(); ++target) {
        std::vector<std::string> &inputs = layer.objects[target].inputs;
        if (inputs.empty() || originals.all.contains(layer.objects[target].name))
            continue;
        for (std::size_t index = 0; index < places.size(); ++index) {
            const SceneObject &original = copies.objects[index];
            if (original.hasOutput() && std::ranges::count(inputs, original.name) > 0
                && inputs.size() < SceneObject::maxInputs)
                inputs.push_back(layer.objects[places[index]].name);
        }
    }
    return withWholeCopies(layer, places);
}

bool removeGroup(ObjectLayer &layer, const ObjectGroup &group)
{
    const ObjectGroup all = withMembers(layer, group);
    std::vector<SceneObject> kept;
    std::vector<SceneObject> removed;
    for (std::size_t index = 0; index < layer.objects.size(); ++index)
        (isIn(all, index) ? removed : kept).push_back(std::move(layer.objects[index]));
    const LinkEnds gone(removed);
    const LinkEnds left(kept);
    bool hasCut = std::ranges::any_of(
        removed, [](const SceneObject &object) { return !object.inputs.empty(); });
    for (SceneObject &object : kept) {
        const std::size_t before = object.inputs.size() + object.settings.size();
        std::erase_if(object.inputs, [&](const std::string &name) {
            return gone.sources.contains(name) && !left.sources.contains(name);
        });
        changeReferences(object, [&](std::string &name) {
            if (gone.all.contains(name) && !left.all.contains(name))
                name.clear();
        });
        hasCut = hasCut || object.inputs.size() + object.settings.size() < before;
    }
    layer.objects = std::move(kept);
    return hasCut;
}

} // namespace silt::cells
