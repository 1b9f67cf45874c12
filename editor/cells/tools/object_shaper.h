#pragma once

#include "editor/cells/tools/cell_tool_context.h"
#include "editor/view/flat_camera.h"

namespace silt::cells {

/// A drag with one of the object tools.
struct ObjectDrag
{
    std::optional<std::size_t> index; ///< empty if it makes a new object
    SceneObject object;               ///< as it was when the drag began
    Point start;
    Point end;
    bool isAligned = false;
};

/// Says what the pointer makes of one family of objects: boxes, or joints.
class ObjectShaper
{
public:
    virtual ~ObjectShaper() = default;

    /// Returns a drag of the object under the pointer, if there is one of this family.
    virtual std::optional<ObjectDrag> dragAt(const Tool::Pointer &pointer) const = 0;
    /// Returns the object as a drag would leave it, or nothing if that would be no object.
    virtual std::optional<SceneObject> outcomeOf(const ObjectDrag &drag) const = 0;
    /// Returns the length in cells that a drag gives a new joint.
    virtual double lengthOf(const ObjectDrag & /*drag*/) const { return 0; }

    // These two show what a drag would do. The painter's units are real pixels.
    virtual Region footprintOf(const ObjectDrag &drag) const = 0;
    virtual void drawPreview(const ObjectDrag & /*drag*/, QPainter & /*painter*/) const {}
};

/// `type` is that of the objects which the tool makes.
std::unique_ptr<ObjectShaper> createBoxShaper(const CellToolContext &context,
                                              const FlatCamera &camera, SceneObject::Type type);
std::unique_ptr<ObjectShaper> createJointShaper(const CellToolContext &context,
                                                const FlatCamera &camera);

} // namespace silt::cells
