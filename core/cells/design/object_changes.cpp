#include "core/cells/design/object_changes.h"

#include "core/cells/design/user_types.h"
#include "core/cells/engine/play/object_fields.h"

#include <cmath>

namespace silt::cells {
namespace {

using ObjectChanges = std::vector<ObjectChange>;

void addPlaceChanges(const SceneObject &from, const SceneObject &to, ObjectChanges &changes)
{
    if (from.box.corner != to.box.corner || from.to != to.to || from.points != to.points) {
        changes.push_back({Tr::tr("Position"), [to](SceneObject &object) {
                               object.box = {to.box.corner,
                                             to.hasPoints() ? to.box.size : object.box.size};
                               object.to = to.to;
                               object.points = to.points;
                           }});
    }
    if (!to.hasPoints() && from.box.size != to.box.size)
        changes.push_back({Tr::tr("Size"),
                           [size = to.box.size](SceneObject &object) { object.box.size = size; }});
}

void addLinkChanges(const SceneObject &from, const SceneObject &to, ObjectChanges &changes)
{
    if (std::ranges::is_permutation(from.inputs, to.inputs))
        return;
    const auto has = [](const std::vector<std::string> &names, const std::string &name) {
        return std::ranges::count(names, name) > 0;
    };
    changes.push_back(
        {Tr::tr("Links"), [has, before = from.inputs, after = to.inputs](SceneObject &object) {
             std::erase_if(object.inputs, [&](const std::string &name) {
                 return has(before, name) && !has(after, name);
             });
             for (const std::string &name : after) {
                 if (!has(before, name) && !has(object.inputs, name)
                     && object.inputs.size() < SceneObject::maxInputs)
                     object.inputs.push_back(name);
             }
         }});
}

void addPropertyChanges(const SceneObject &from, const SceneObject &to, ObjectChanges &changes)
{
    using Property = SceneObject::Property;
    for (const Property &property : from.properties) {
        if (std::ranges::count(to.properties, property.name, &Property::name) > 0)
            continue;
        changes.push_back({QString::fromStdString(property.name), [property](SceneObject &object) {
                               std::erase_if(object.properties, [&](const Property &each) {
                                   return each.name == property.name;
                               });
                           }});
    }
    for (const Property &property : to.properties) {
        if (std::ranges::count(from.properties, property) > 0)
            continue;
        changes.push_back({QString::fromStdString(property.name), [property](SceneObject &object) {
                               std::vector<Property> &all = object.properties;
                               const auto own =
                                   std::ranges::find(all, property.name, &Property::name);
                               if (own != all.end())
                                   *own = property;
                               else if (all.size() < SceneObject::maxProperties)
                                   all.push_back(property);
                           }});
    }
}

void addFieldChanges(const SceneObject &from, const SceneObject &to, const ObjectLayer &types,
                     ObjectChanges &changes)
{
    if (from.userType != to.userType) {
        changes.push_back({Tr::tr("Type"), [to](SceneObject &object) {
                               object.userType = to.userType;
                               object.settings = to.settings;
                           }});
        return;
    }
    const std::span<const UserType::Field> fields = fieldsOf(to, types);
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const UserType::Value &value = fieldValueOf(to, fields[index]);
        if (value == fieldValueOf(from, fields[index]))
            continue;
        changes.push_back(
            {QString::fromStdString(fields[index].name),
             [type = *types.userType(to.userType), index, value](SceneObject &object) {
                 if (object.userType == type.name)
                     setFieldValue(object, type.fields, index, value);
             }});
    }
}

} // namespace

std::vector<ObjectChange> changesBetween(const SceneObject &from, const SceneObject &to,
                                         const ObjectLayer &types)
{
    ObjectChanges changes;
    addPlaceChanges(from, to, changes);
    // Two ways of turning an object can give the same direction another number.
    SceneObject alike = from;
    if (std::abs(std::remainder(from.direction - to.direction, 360)) < 1e-9)
        alike.direction = to.direction;
    forEachSetting([&](auto member, const char *label) {
        if (alike.*member != to.*member)
            changes.push_back({Tr::tr(label), [member, value = to.*member](SceneObject &object) {
                                   object.*member = value;
                               }});
    });
    addLinkChanges(from, to, changes);
    addPropertyChanges(from, to, changes);
    addFieldChanges(from, to, types, changes);
    return changes;
}

} // namespace silt::cells
