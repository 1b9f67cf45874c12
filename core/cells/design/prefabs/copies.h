#pragma once

#include "core/cells/design/prefabs/prefab_parts.h"

// A copy of a prefab is a frame among the objects. Its members are ordinary objects, and its cells
// lie on ordinary layers, so nothing that plays or exports a design has to know of prefabs. An edit
// changes only frames or prefabs, and `updateCopies()` then has the rest follow.
//
// These throw `Error` if the scene would get too many of anything.
namespace silt::cells {

/// Fills new frames, moves and renews the members, and redraws the cells. A copy whose prefab the
/// design lacks becomes plain cells and objects.
void updateCopies(Design &design, const Design &before);

/// Makes plain cells and objects of the copies whose frames are in the group.
void detachCopies(Design &design, const ObjectGroup &group);

/// Returns the objects of a clip, with its copies brought to the scene's versions of their prefabs.
/// Those that the scene lacks are added to `prefabs`.
ObjectLayer adoptCopies(const Clip &clip, std::vector<PrefabPointer> &prefabs);

/// The part of a design that a prefab is made of.
struct PrefabSource
{
    Region region;
    std::vector<int> layers; ///< those whose cells in the region go in, the lowest first
    ObjectGroup objects;     ///< of which none may be part of a copy

    Box box(const Design &design) const;
};

/// Returns the scene that the prefab is to be.
Design prefabDesignOf(const Design &design, const PrefabSource &source);
/// Adds a prefab that was made of the source, and makes a copy of that where it lies. Its objects
/// keep their names, links and order. Returns the position of the frame.
std::size_t turnIntoCopy(Design &design, const PrefabSource &source, const PrefabPointer &prefab);

} // namespace silt::cells
