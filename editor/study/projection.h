#pragma once

#include "core/scene/setup.h"
#include "editor/view/camera.h"
#include "editor/view/tool.h"

#include <QPolygonF>

namespace silt {

/// Maps the places of a world of any kind to the canvas's pixels, and back.
class Projection
{
public:
    /// Keeps references to `world` and `camera`, which must outlive it.
    Projection(Space space, const Snapshot &world, const Camera &camera);

    const Space &space() const { return m_space; }

    /// Converts a place to the camera's cell coordinates.
    QPointF cellOf(const Place &place) const;
    /// Returns nothing for a place behind the eye. On a map, the place is put on the ground.
    std::optional<QPointF> pixelOf(Place place) const;
    /// Returns the nearest corner of a cell, or the nearest place on the ground or the floor.
    Place placeUnder(const Tool::Pointer &pointer) const;

    std::vector<QPolygonF> outlineOf(const Zone &zone) const;

private:
    Space m_space;
    const Snapshot &m_world;
    const Camera &m_camera;
};

} // namespace silt
