#pragma once

#include "editor/terrain/terrain_tool_context.h"

// These functions change a scene's objects. Each is one undo step, and does not stop a run.
namespace silt::terrain {

/// The chosen object or key, as it is now.
struct SelectedObject
{
    Choice choice;
    SceneObject object;
    Pose pose;

    /// Returns nothing if no object is chosen, or the objects are hidden.
    static std::optional<SelectedObject> of(const TerrainToolContext &context);

    /// Returns the object with `change` applied to the chosen key, or to all keys if the whole path
    /// is chosen. Yaw turns a path about `pose`.
    SceneObject moved(const Pose &change) const;
};

/// Replaces an object through `Document::changeSetup()`, unless it is unchanged. The object's name
/// replaces %1 in `text`.
void replaceObject(TerrainToolContext &context, std::size_t index, const SceneObject &object,
                   const QString &text, const QString &subject = {});

/// Adds an object on the ground in the middle of the view, at a size that suits the map.
void addObject(TerrainToolContext &context, const ShapePointer &shape, const QString &name,
               Rgb colour);
void duplicateObject(TerrainToolContext &context);
void removeObject(TerrainToolContext &context);

/// Moves the chosen object by a few columns, or turns it by a few degrees. X is to the right of the
/// view, and Z toward the eye.
void nudgeObject(TerrainToolContext &context, const Pose &steps);

/// Adds a key after the chosen one, or after the last if none is chosen.
void addKey(TerrainToolContext &context);
void removeKey(TerrainToolContext &context);

} // namespace silt::terrain
