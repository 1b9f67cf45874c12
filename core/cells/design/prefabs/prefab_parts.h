#pragma once

#include "core/cells/design/clip.h"
#include "core/scene/prefab.h"

// These say what a copy of a prefab is made of, before it has any overrides.
namespace silt::cells {

/// A copy's frame, with the version of the prefab that it is a copy of.
struct PrefabCopy
{
    SceneObject frame;
    PrefabPointer prefab;

    /// Returns the turns that take the prefab to the way in which the copy lies, in their order.
    std::vector<Turn> turns() const;
    /// Returns the size that the frame has to have.
    Size size() const;
    /// Takes objects that lie as in the prefab to their places in the copy.
    void carryIn(ObjectLayer &objects) const;
    /// Does the reverse of `carryIn()`.
    void carryOut(ObjectLayer &objects) const;
};

/// Returns null for an object that is no frame, and for a frame whose prefab is not among these.
PrefabPointer prefabOf(const SceneObject &frame, std::span<const PrefabPointer> prefabs);
/// Returns those that the layer has copies of.
std::vector<PrefabPointer> prefabsUsedBy(const ObjectLayer &layer,
                                         std::span<const PrefabPointer> prefabs);

/// Returns the prefab's objects, each with a name of its own, which is also its `source`.
ObjectLayer objectsOf(const Prefab &prefab);

/// One layer of a prefab.
struct PrefabPart
{
    CopiedLayer target;
    Layer layer;
};

CopiedLayer::Role roleOf(const Layer &layer);
/// Returns the layers that are shown and have cells, the lowest first.
std::vector<PrefabPart> partsOf(const Prefab &prefab);
/// Returns the cells of a part as they lie in a copy, with the ids of a scene's materials. Those
/// gain any that they lack.
std::shared_ptr<const CellLayer> cellsOf(const PrefabPart &part, const PrefabCopy &copy,
                                         MaterialsPointer &materials);

/// Returns a clip that places a new copy.
Clip clipOf(const PrefabPointer &prefab);

} // namespace silt::cells
