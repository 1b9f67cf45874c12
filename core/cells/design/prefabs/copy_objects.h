#pragma once

#include "core/cells/design/object_changes.h"
#include "core/cells/design/prefabs/prefab_parts.h"

// The members of a copy are the objects that it has from its prefab. An override is not stored: it
// is whatever a member has that differs from the prefab, and a missing member is one too. Functions
// that add objects throw `Error` if there would be too many.
namespace silt::cells {

/// Gives a new copy its members.
void fillCopy(ObjectLayer &layer, const PrefabCopy &copy);
/// Takes the members from where `earlier` has them to a frame that has been moved or turned.
void moveCopy(ObjectLayer &layer, const ObjectLayer &earlier, const PrefabCopy &from,
              const PrefabCopy &to);
/// Brings a copy to another version of its prefab, and keeps its overrides. Its frame grows or
/// shrinks as the prefab has.
void renewCopy(ObjectLayer &layer, const PrefabCopy &copy, const PrefabPointer &version);

struct Override
{
    std::size_t object = 0;
    ObjectChange revert;
};

/// A link or a reference to an object outside the copy is none.
std::vector<Override> overridesOf(const ObjectLayer &layer, const PrefabCopy &copy);
/// Returns the names of the prefab's objects that have been removed from the copy.
QStringList missingMembersOf(const ObjectLayer &layer, const PrefabCopy &copy);
/// Takes back every override.
void revertCopy(ObjectLayer &layer, const PrefabCopy &copy);

} // namespace silt::cells
