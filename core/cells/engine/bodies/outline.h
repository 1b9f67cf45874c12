#pragma once

#include "core/cells/engine/bodies/vector.h"

#include <optional>
#include <span>
#include <vector>

namespace silt::cells {

class BodyShape;

/// A point of a body's smoothed surface, measured from its centre of mass.
struct SurfacePoint
{
    Vector point;
    Vector normal;
};

/// A side of one of a body's cells that has none of its other cells beyond it.
struct OutlineEdge
{
    Point cell;
    Point outward;
    SurfacePoint surface{};
};

struct Circle
{
    Vector centre; ///< measured from the centre of mass
    double radius = 0;
};

/// The surface of a body. The steps of slopes and curves are smoothed away, and corners are kept.
struct Outline
{
    /// Each loop goes clockwise round the body's cells. The outer one comes first, and then one for
    /// each hole.
    std::vector<std::vector<OutlineEdge>> loops;
    std::vector<SurfacePoint> corners;
    /// This stands for the outer loop, if that is as round as cells can be.
    std::optional<Circle> rim;
};

Outline traceOutline(const BodyShape &shape);

} // namespace silt::cells
