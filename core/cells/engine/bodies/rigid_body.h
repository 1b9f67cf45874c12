#pragma once

#include "core/cells/engine/bodies/body_shape.h"
#include "core/cells/engine/bodies/placement.h"

#include <memory>
#include <utility>

namespace silt::cells {

/// A force and a torque about the centre of mass, or their impulses.
struct Load
{
    Vector force{};
    double torque = 0;

    void add(Vector arm, Vector push)
    {
        force += push;
        torque += cross(arm, push);
    }
};

struct Pose
{
    Vector position{}; ///< that of the centre of mass
    double angle = 0;  ///< in radians, counting whole turns too
};

/// Returns where the centre of mass lies when the cells have a placement.
Vector centreAt(const Placement &placement, const BodyShape &shape);

/// A cell of a body that is not in the grid, because another solid has its place or that lies
/// beyond an edge.
struct HiddenCell
{
    Point own;
    Cell cell;
};

/// What tells when a body may sleep, and when it has to wake.
struct Rest
{
    Pose pose;      ///< the body has stayed close to this…
    int rounds = 0; ///< …for this many rounds
    bool isAsleep = false;
    // These are as they were when it fell asleep.
    Load load;
    std::uint32_t surroundings = 0; ///< a checksum of the solids near it
    bool feelsFar = false;          ///< whether distant cells may change its load
};

/// A piece of solid that moves as one. Its cells lie in the grid like any others, so every rule
/// applies to them. Time counts in rounds of movement.
struct RigidBody
{
    /// Makes a body at rest from a connected piece. Its cells are given by their places in the
    /// world, in reading order.
    static RigidBody from(std::vector<ShapeCell> cells, const MaterialTable &materials);

    Rotation rotation() const { return Rotation::by(pose.angle); }
    /// Converts between the body's own coordinates and the world's.
    Vector toWorld(Vector own) const { return pose.position + rotation()(own - shape->centre()); }
    Vector toOwn(Vector place) const
    {
        return shape->centre() + rotation().inverse()(place - pose.position);
    }

    Vector velocityAt(Vector arm) const { return velocity + perpendicular(arm) * spin; }
    /// Returns a speed that none of its points exceeds.
    double topSpeed() const { return length(velocity) + std::abs(spin) * shape->radius(); }
    /// Returns a box that holds all its cells, with a cell to spare for their rounding.
    Box bounds() const;

    void push(const Load &impulse);
    void wake() { rest = {.pose = pose}; }

    /// Calls `visit(cell, place)` for each cell that is in the grid.
    template<typename Visit>
    void forEachShown(Visit visit) const
    {
        const CellMap map(placement);
        auto nextHidden = hidden.begin();
        for (const ShapeCell &cell : shape->cells()) {
            if (nextHidden != hidden.end() && nextHidden->own == cell.own)
                ++nextHidden;
            else
                visit(cell, map.toWorld(cell.own));
        }
    }

    std::shared_ptr<const BodyShape> shape;
    Pose pose;
    Vector velocity{};
    double spin = 0; ///< radians a round
    Placement placement;
    std::vector<HiddenCell> hidden; ///< in reading order
    Rest rest;
};

} // namespace silt::cells
