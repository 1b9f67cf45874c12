#pragma once

#include "core/cells/engine/play/objects.h"
#include "editor/document/document.h"
#include "editor/widgets/form.h"

// Each of these rows shows only for the objects that have its value.
namespace silt::cells {

/// `single` is null while several objects are edited, which can share a size but not a place.
void addPlaceRows(Form &form, const Ref<SceneObject> &object, const Ref<SceneObject> &single);
/// Adds the settings of emitters, gates and lamps.
void addDeviceRows(Form &form, const Ref<SceneObject> &object, const Ref<Document> &document);
/// The ids of the rows begin with "object.property".
void addPropertyRows(Form &form, const Ref<SceneObject> &object);

} // namespace silt::cells
