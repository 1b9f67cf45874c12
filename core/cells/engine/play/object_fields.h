#pragma once

#include "core/cells/engine/play/objects.h"

// These read and set the fields that an object has from its user type.
namespace silt::cells {

/// The farthest that the point of a field may be from its object, in cells.
constexpr int maxFieldOffset = 1'000'000;

UserType::Value blankValueOf(UserType::Kind kind);
/// Whether the value is of the field's kind and, for a choice, among its choices.
bool suitsField(const UserType::Value &value, const UserType::Field &field);

/// Returns none for an object without a user type.
std::span<const UserType::Field> fieldsOf(const SceneObject &object, const ObjectLayer &layer);
const UserType::Value &fieldValueOf(const SceneObject &object, const UserType::Field &field);
/// Takes a value for each field. The object keeps none that is the default or does not suit its
/// field, so that it follows the default from then on.
void setFieldValues(SceneObject &object, std::span<const UserType::Field> fields,
                    std::span<const UserType::Value> values);
void setFieldValue(SceneObject &object, std::span<const UserType::Field> fields, std::size_t index,
                   const UserType::Value &value);

/// Visits the name of each object that one refers to. The visitor may change it, or empty it.
void changeReferences(SceneObject &object, const auto &visit)
{
    for (UserType::Setting &setting : object.settings) {
        if (auto *reference = std::get_if<UserType::Reference>(&setting.value))
            visit(reference->name);
    }
    std::erase_if(object.settings, [](const UserType::Setting &setting) {
        return setting.value == UserType::Value(UserType::Reference());
    });
}

bool refersTo(const SceneObject &object, const std::string &name);
/// Returns nothing unless exactly one object has the name.
std::optional<std::size_t> objectCalled(const ObjectLayer &layer, const std::string &name);

/// Returns as text all that a game is told of an object: its fields, its points, and then its
/// properties.
std::vector<SceneObject::Property> propertiesForGame(const SceneObject &object,
                                                     const ObjectLayer &layer);

} // namespace silt::cells
