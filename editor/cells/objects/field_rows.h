#pragma once

#include "core/cells/engine/play/objects.h"
#include "editor/cells/objects/name_choices.h"

namespace silt::cells {

/// Adds the row for a value of one kind, or the two of a point. They show while the value is of
/// that kind. `names` offers the choices, or the objects that a reference may lead to.
void addValueRows(Form &form, const Form::Row &row, UserType::Kind kind,
                  const Ref<UserType::Value> &value, const NameSource &names);

std::vector<NameChoice> choicesOf(const UserType::Field &field);

/// Adds a choice of the object's user type, and rows for the fields of whichever it has. The layer
/// has to outlive the form.
void addFieldRows(Form &form, const Ref<SceneObject> &object, const ObjectLayer &layer);

} // namespace silt::cells
