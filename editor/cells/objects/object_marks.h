#pragma once

#include "core/cells/design/cell_simulation.h"
#include "core/cells/design/object_groups.h"
#include "editor/view/flat_camera.h"

class QPainter;

namespace silt::cells {

constexpr QColor faultColour(255, 80, 70);

/// Says which objects have their marks drawn.
struct ShownObjects
{
    ObjectGroup chosen;
    bool includesOthers = true;
    QSizeF screen; ///< what play mode would fill, in real pixels
};

/// Knows where the marks of a layer's objects are on the canvas, in real pixels. Joints are where
/// they are in `world`.
struct ObjectMarks
{
    const ObjectLayer &layer;
    const CellSnapshot &world;
    const FlatCamera &camera;

    QRectF rectOf(std::size_t index) const;
    /// Returns the smallest object at a cell. An area such as a zone counts only near its top and
    /// sides, unless it is of the type `solid`, so that other objects can be placed in it. A
    /// path or a polygon counts near its line.
    std::optional<std::size_t> objectAt(Point cell, std::optional<SceneObject::Type> solid) const;
    /// The study decides which triggers are marked as faulty.
    void draw(const ShownObjects &shown, const Study &study, QPainter &painter) const;
};

/// Whether an object's signal is on in a world that is being run.
bool isSignalOn(const CellSnapshot &world, std::size_t index);

} // namespace silt::cells
