#pragma once

#include "core/cells/design/object_groups.h"

namespace silt::cells {

/// Whether all are of one type, so that one form suits them all.
bool areAlike(const ObjectLayer &layer, const ObjectGroup &group);

/// Makes the change from `before` to `after` in another object of the same type too. What has not
/// changed stays as that object has it.
void repeatChange(const SceneObject &before, const SceneObject &after, const ObjectLayer &layer,
                  SceneObject &other);

} // namespace silt::cells
