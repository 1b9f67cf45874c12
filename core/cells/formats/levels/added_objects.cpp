#include "core/cells/formats/levels/added_objects.h"

#include "core/cells/design/user_types.h"
#include "core/cells/engine/play/object_fields.h"
#include "core/io/error.h"
#include "core/io/naming.h"
#include "core/io/tr.h"

namespace silt::cells {
namespace {

void extendType(UserType &own, const UserType &added)
{
    for (const UserType::Field &field : added.fields) {
        UserType::Field *twin = itemCalled(own.fields, field.name);
        if (!twin) {
            if (own.fields.size() < UserType::maxFields)
                own.fields.push_back(field);
            continue;
        }
        for (const std::string &choice : field.choices) {
            if (twin->kind() == UserType::Kind::Choice
                && twin->choices.size() < UserType::maxChoices
                && std::ranges::count(twin->choices, choice) == 0)
                twin->choices.push_back(choice);
        }
    }
}

SceneObject withTypeOfScene(const SceneObject &added, const ObjectLayer &layer, const UserType &own)
{
    const std::vector<SceneObject::Property> texts = propertiesForGame(added, layer);
    SceneObject object = added;
    retype(object, {}, &own);
    for (auto text = texts.begin(); const UserType::Field &field : fieldsOf(added, layer)) {
        const UserType::Field *twin = itemCalled(own.fields, field.name);
        const UserType::Value &value = fieldValueOf(added, field);
        if (twin && suitsField(value, *twin))
            setFieldValue(object, own.fields, twin - own.fields.data(), value);
        else if (object.properties.size() < SceneObject::maxProperties
                 && !itemCalled(object.properties, field.name))
            object.properties.push_back(*text);
        ++text;
    }
    return object;
}

bool isReferredTo(const std::string &name, const ObjectLayer &layer)
{
    return std::ranges::any_of(layer.objects,
                               [&](const SceneObject &object) { return refersTo(object, name); });
}

} // namespace

void keepNamesApart(const ObjectLayer &scene, ObjectLayer &added)
{
    const IsTaken isLinked = [&](const QString &text) {
        return std::ranges::any_of(scene.objects,
                                   [name = text.toStdString()](const SceneObject &object) {
                                       return (object.hasOutput() && object.name == name)
                                              || std::ranges::count(object.inputs, name) > 0;
                                   });
    };
    const IsTaken isInScene = isAmong(scene.objects, &SceneObject::name);
    const IsTaken isAdded = isAmong(added.objects, &SceneObject::name);
    const IsTaken isTaken = [&](const QString &name) {
        return isLinked(name) || isInScene(name) || isAdded(name);
    };
    for (std::size_t index = 0; index < added.objects.size(); ++index) {
        const SceneObject &object = added.objects[index];
        const QString name = QString::fromStdString(object.name);
        if ((object.hasOutput() && isLinked(name))
            || (isInScene(name)
                && (isReferredTo(object.name, scene) || isReferredTo(object.name, added))))
            added.rename(index, unusedName(name, isTaken).toStdString());
    }
}

void mergeTypes(ObjectLayer &scene, ObjectLayer &added)
{
    for (const UserType &type : added.types) {
        if (UserType *own = itemCalled(scene.types, type.name))
            extendType(*own, type);
        else
            scene.types.push_back(type);
    }
    if (scene.types.size() > UserType::maxPerScene)
        throw Error(Tr::tr("A scene holds at most %1 types.").arg(UserType::maxPerScene));
    for (SceneObject &object : added.objects) {
        if (!object.userType.empty())
            object = withTypeOfScene(object, added, *itemCalled(scene.types, object.userType));
    }
}

} // namespace silt::cells
