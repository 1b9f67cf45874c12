#pragma once

#include "core/scene/setup.h"
#include "editor/view/camera.h"
#include "editor/view/tool.h"

#include <QPolygonF>

namespace silt {

/// Maps the places of a world of any kind to the canvas's pixels, and back.
class Stage
{
public:
    /// It keeps references to the last two.
    Stage(Space space, const Snapshot &world, const Camera &camera);

    const Space &space() const { return m_space; }

    /// In the camera's cells.
    QPointF cellOf(const Place &place) const;
    /// Nothing for a place behind the eye. On a map, it is on the ground.
    std::optional<QPointF> pixelOf(Place place) const;
    /// The nearest corner of a cell, or the nearest place on the ground or the floor.
    Place placeUnder(const Tool::Pointer &pointer) const;

    /// The lines that show a zone.
    std::vector<QPolygonF> outlineOf(const Zone &zone) const;

private:
    Space m_space;
    const Snapshot &m_world;
    const Camera &m_camera;
};

} // namespace silt
