#pragma once

#include "core/cells/engine/play/objects.h"

// These copy, add and remove several objects at once, and keep their links and references sound.
namespace silt::cells {

/// Holds positions in a layer's objects, in rising order.
using ObjectGroup = std::vector<std::size_t>;

inline bool isIn(const ObjectGroup &group, std::size_t index)
{
    return std::ranges::binary_search(group, index);
}

ObjectGroup allObjectsOf(const ObjectLayer &layer);
/// Returns the box around an object, with the other end of a rope or a spring.
Box extentOf(const SceneObject &object);
Box extentOf(const ObjectLayer &layer, const ObjectGroup &group);
/// Returns the objects whose middle lies in a region, but none that is larger than the region. Of
/// a prefab's copy only the frame counts.
ObjectGroup objectsWithin(const ObjectLayer &layer, const Region &region);

// A copy of a prefab is a frame and its members. Whatever copies or removes a frame takes those
// too.

std::optional<std::size_t> frameOf(const ObjectLayer &layer, int copy);
ObjectGroup membersOf(const ObjectLayer &layer, int copy);
/// Returns the group with each member replaced by its frame.
ObjectGroup withWholeCopies(const ObjectLayer &layer, ObjectGroup group);
/// Leaves out the members whose frame is in the group, as that stands for them.
ObjectGroup withoutFramedMembers(const ObjectLayer &layer, ObjectGroup group);
int unusedCopyNumber(const ObjectLayer &layer);
/// Makes plain objects of the members that have no frame.
void untieLoneMembers(ObjectLayer &layer);
/// Removes all frames, and makes plain objects of their members.
void untieCopies(ObjectLayer &layer);

/// Returns the first of "Lever 1", "Lever 2" and so on that no object has or asks for.
std::string numberedName(const ObjectLayer &layer, const std::string &stem);

/// Returns a layer of the group alone, with the types that it needs.
ObjectLayer copyOf(const ObjectLayer &layer, const ObjectGroup &group);
/// Cuts the links and references that lead to no object of the layer itself.
void dropOuterLinks(ObjectLayer &layer);

/// Gives the layer the types of `copies` that it lacks, and the copies its own of the other names.
/// Throws `Error` if there would be too many.
void shareTypes(ObjectLayer &layer, ObjectLayer &copies);
/// Adds copies, and returns their positions in their own order. A copy whose name is taken gets a
/// number, and the links and references among the copies follow. Where the layer has a type of the
/// same name, its own is used. Throws `Error` if there would be too many objects or types.
std::vector<std::size_t> addCopies(ObjectLayer &layer, ObjectLayer copies);
/// Like `addCopies()`, but each copy also feeds whatever its original feeds outside the group.
ObjectGroup duplicateGroup(ObjectLayer &layer, const ObjectGroup &group, Point shift);
/// Returns whether the removal has cut any link or reference.
bool removeGroup(ObjectLayer &layer, const ObjectGroup &group);

} // namespace silt::cells
