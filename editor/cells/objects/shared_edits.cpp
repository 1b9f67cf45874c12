#include "editor/cells/objects/shared_edits.h"

#include "core/cells/design/object_changes.h"
#include "core/cells/design/user_types.h"
#include "core/cells/engine/play/object_fields.h"

namespace silt::cells {
namespace {

template<typename Owner>
void repeatMembers(const Owner &before, const Owner &after, Owner &other, auto... members)
{
    const auto repeat = [&](auto member) {
        if (before.*member != after.*member)
            other.*member = after.*member;
    };
    (repeat(members), ...);
}

void repeatProperties(const SceneObject &before, const SceneObject &after, SceneObject &other)
{
    using Property = SceneObject::Property;
    const auto has = [](const SceneObject &object, const std::string &name) {
        return std::ranges::count(object.properties, name, &Property::name) > 0;
    };
    // With as many as before, a new key is an old one that has been renamed.
    const bool mayBeRenamed = before.properties.size() == after.properties.size();
    for (std::size_t index = 0; index < after.properties.size(); ++index) {
        const Property &property = after.properties[index];
        if (std::ranges::count(before.properties, property) > 0)
            continue;
        const std::string &former = mayBeRenamed ? before.properties[index].name : property.name;
        const auto own = std::ranges::find(other.properties, former, &Property::name);
        if (own != other.properties.end() && has(before, property.name))
            own->value = property.value;
        else if (has(other, property.name))
            continue;
        else if (own != other.properties.end())
            own->name = property.name;
        else if (other.properties.size() < SceneObject::maxProperties)
            other.properties.push_back(property);
    }
    std::erase_if(other.properties, [&](const Property &property) {
        return has(before, property.name) && !has(after, property.name);
    });
}

void repeatFields(const SceneObject &before, const SceneObject &after, const ObjectLayer &layer,
                  SceneObject &other)
{
    if (before.userType != after.userType) {
        retype(other, fieldsOf(other, layer), layer.userType(after.userType));
        return;
    }
    const std::span<const UserType::Field> fields = fieldsOf(after, layer);
    for (std::size_t index = 0; other.userType == after.userType && index < fields.size();
         ++index) {
        UserType::Value value = fieldValueOf(after, fields[index]);
        if (value == fieldValueOf(before, fields[index]))
            continue;
        // The form shows a point as a cell of the world, so all of them get that cell.
        if (Point *point = std::get_if<Point>(&value))
            *point = *point + after.box.corner - other.box.corner;
        setFieldValue(other, fields, index, value);
    }
}

} // namespace

bool areAlike(const ObjectLayer &layer, const ObjectGroup &group)
{
    return std::ranges::all_of(group, [&](std::size_t index) {
        return index < layer.objects.size()
               && layer.objects[index].type == layer.objects[group.front()].type
               && layer.objects[index].placing.has_value()
                      == layer.objects[group.front()].placing.has_value();
    });
}

void repeatChange(const SceneObject &before, const SceneObject &after, const ObjectLayer &layer,
                  SceneObject &other)
{
    repeatMembers(before.box.size, after.box.size, other.box.size, &Size::width, &Size::height);
    forEachSetting(
        [&](auto member, const char * /*label*/) { repeatMembers(before, after, other, member); });
    repeatProperties(before, after, other);
    repeatFields(before, after, layer, other);
}

} // namespace silt::cells
