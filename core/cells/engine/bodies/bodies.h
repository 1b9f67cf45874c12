#pragma once

#include "core/cells/engine/bodies/rigid_body.h"

namespace silt::cells {

/// One more than a position in `Bodies::list`. `None` also stands for all that does not move.
enum class BodyId : std::uint16_t { None = 0 };

constexpr std::size_t indexOf(BodyId id)
{
    return static_cast<std::size_t>(id);
}

/// Where two things touch, or nearly. The solver starts from the impulses of the last round.
struct Contact
{
    BodyId first = BodyId::None;
    BodyId second = BodyId::None;
    Vector point{};
    Vector normal{}; ///< the way that the first is pushed
    double normalImpulse = 0;
    double frictionImpulse = 0;
    double creep = 0;      ///< how far friction has given way since they last slid
    double gap = 0;        ///< below zero where they overlap
    double rollingArm = 0; ///< the torque against rolling, for a unit of load
    /// Whether it may be used again, for as long as the two have hardly moved against each other.
    bool isLasting = false;
    // These say how far they have since it was found.
    Vector slip{};
    double turn = 0;
};

struct Attachment
{
    BodyId body = BodyId::None;
    Vector anchor{}; ///< in the body's own coordinates, or else the world's
};

/// A hinge, rope, spring or slider among the scene's objects, as it is attached in a run.
struct Joint
{
    /// The solver's impulses from the last round.
    struct Impulses
    {
        /// A hinge holds the point along X and Y, a slider sideways and in angle, and a rope or a
        /// spring along its length.
        Vector holding{};
        double motor = 0;
        double lowerLimit = 0;
        double upperLimit = 0;
    };

    void snap() { *this = {.object = object, .isBroken = true}; }

    int object = 0; ///< a position in the list of objects
    std::array<Attachment, 2> ends;
    std::array<double, 2> startAngles{}; ///< those of the bodies when they were attached
    double startLength = 0;
    Impulses impulses;
    bool isBroken = false;
};

/// The hold of the Grab tool on a body.
struct Grip
{
    Point from; ///< where the drag began
    Attachment end;
    Vector target{};
    Vector impulse{};
    bool isRenewed = true; ///< it lets go after a tick for which it was not
};

/// All that moves rigidly in a world.
struct Bodies
{
    static constexpr std::size_t maxCount = 4096;

    RigidBody &operator[](BodyId id) { return list[indexOf(id) - 1]; }
    const RigidBody &operator[](BodyId id) const { return list[indexOf(id) - 1]; }
    bool contains(BodyId id) const
    {
        return id != BodyId::None && indexOf(id) <= list.size() && (*this)[id].shape;
    }
    bool isEmpty() const { return list.empty() && joints.empty(); }

    std::vector<BodyId> ids() const;
    /// Returns `None` if there are `maxCount` already.
    BodyId add(RigidBody body);
    /// Also breaks the joints on the body.
    void remove(BodyId id);

    /// Returns the bodies that have a cell in a box, even a hidden one, from front to back.
    std::vector<BodyId> within(const Box &box) const;
    /// Pulls the body that lay where a drag began toward where the pointer is now.
    void grab(Point from, Point to);
    /// Lets go of it, unless `grab()` has been called since the last time.
    void ageGrip();

    Vector placeOf(const Attachment &end) const
    {
        return end.body == BodyId::None ? end.anchor : (*this)[end.body].toWorld(end.anchor);
    }
    Attachment attachmentAt(BodyId id, Vector place) const
    {
        return {id, id == BodyId::None ? place : (*this)[id].toOwn(place)};
    }
    double angleOf(BodyId id) const { return id == BodyId::None ? 0 : (*this)[id].pose.angle; }

    /// A slot without a shape is free. Where bodies overlap, the earlier one is in front.
    std::vector<RigidBody> list;
    std::vector<Contact> contacts;
    std::vector<Joint> joints; ///< in the order of their objects
    std::optional<Grip> grip;
};

} // namespace silt::cells
