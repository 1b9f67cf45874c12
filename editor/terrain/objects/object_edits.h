#pragma once

#include "editor/terrain/workbench.h"

// Changes to a scene's objects. Each is one undo step, through which a run goes on.
namespace silt::terrain {

/// The chosen object or key, as it is now.
struct Grip
{
    Choice choice;
    SceneObject object;
    Pose pose;

    /// Nothing if none is chosen, or the objects are hidden.
    static std::optional<Grip> of(const Workbench &bench);

    /// The object with that key changed or, for the whole path, with all of them. Yaw turns a path
    /// about `pose`.
    SceneObject moved(const Pose &change) const;
};

/// As `Document::changeSetup()`, unless it is the same as before. Its name goes into `text` for %1.
void replaceObject(Workbench &bench, std::size_t index, const SceneObject &object,
                   const QString &text, const QString &subject = {});

/// On the ground in the middle of the view, at a size that suits the map.
void addObject(Workbench &bench, const ShapePointer &shape, const QString &name, Rgb colour);
void duplicateObject(Workbench &bench);
void removeObject(Workbench &bench);

/// Moves the chosen object by a few columns, or turns it by a few degrees. X is to the right of the
/// view, and Z toward the eye.
void nudgeObject(Workbench &bench, const Pose &steps);

/// After the chosen key, or else after the last.
void addKey(Workbench &bench);
void removeKey(Workbench &bench);

} // namespace silt::terrain
