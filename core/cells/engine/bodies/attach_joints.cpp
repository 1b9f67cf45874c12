#include "core/cells/engine/bodies/attach_joints.h"

namespace silt::cells {
namespace {

/// Returns the body that is in front in a box, and the one behind it or beside it.
std::array<BodyId, 2> bodiesIn(const Bodies &bodies, const Box &box)
{
    std::vector<BodyId> found = bodies.within({box.centre(), {1, 1}});
    for (const BodyId id : bodies.within(box)) {
        if (std::ranges::count(found, id) == 0)
            found.push_back(id);
    }
    found.resize(2);
    return {found[0], found[1]};
}

/// Both ends of a hinge or a slider lie in its box.
Box boxOfEnd(const SceneObject &object, std::size_t end)
{
    return end == 1 && object.isLine() ? Box{object.to, {1, 1}}.shrunk(-1) : object.box;
}

Joint attached(const Bodies &bodies, const SceneObject &object, int index)
{
    std::array<BodyId, 2> ids = bodiesIn(bodies, object.box);
    if (object.isLine())
        ids[1] = bodiesIn(bodies, boxOfEnd(object, 1))[0];
    Joint joint{.object = index};
    std::array<Vector, 2> places{};
    for (const std::size_t end : {0, 1}) {
        places[end] = middleOf(boxOfEnd(object, end));
        joint.ends[end] = bodies.attachmentAt(ids[end], places[end]);
        joint.startAngles[end] = bodies.angleOf(ids[end]);
    }
    joint.startLength = distance(places[0], places[1]);
    return joint;
}

void wakeEnds(Bodies &bodies, const Joint &joint)
{
    for (const Attachment &end : joint.ends) {
        if (bodies.contains(end.body))
            bodies[end.body].wake();
    }
}

void breakJoint(Bodies &bodies, Joint &joint)
{
    wakeEnds(bodies, joint);
    joint.snap();
}

/// Returns the piece with the cell that is nearest to a point, or `None` if none is within reach.
BodyId pieceNear(const Bodies &bodies, std::span<const BodyId> pieces, Vector own, int reach)
{
    BodyId found = BodyId::None;
    double nearestDistance = 2.0 * reach;
    for (const BodyId id : pieces) {
        const BodyShape &shape = *bodies[id].shape;
        (Box{cellOf(own), {1, 1}}.shrunk(-reach) & shape.bounds()).forEach([&](Point cell) {
            if (shape.has(cell) && distance(toVector(cell), own) < nearestDistance) {
                nearestDistance = distance(toVector(cell), own);
                found = id;
            }
        });
    }
    return found;
}

} // namespace

void attachJoints(Bodies &bodies, const ObjectLayer &layer, const ObjectLayer &earlier)
{
    std::vector<Joint> old = std::exchange(bodies.joints, {});
    for (int index = 0; layer.isVisible && index < std::ssize(layer.objects); ++index) {
        const SceneObject &object = layer.objects[index];
        if (!object.isJoint())
            continue;
        const auto twin = std::ranges::find_if(old, [&](const Joint &joint) {
            return earlier.objects[joint.object].liesLike(object);
        });
        Joint &joint =
            bodies.joints.emplace_back(twin != old.end() ? *twin : attached(bodies, object, index));
        if (twin == old.end() || earlier.objects[twin->object] != object)
            wakeEnds(bodies, joint);
        joint.object = index;
        if (twin != old.end())
            old.erase(twin);
    }
    for (const Joint &removed : old)
        wakeEnds(bodies, removed);
}

void shareJoints(Bodies &bodies, const ObjectLayer &layer, BodyId whole,
                 std::span<const BodyId> pieces)
{
    for (Joint &joint : bodies.joints) {
        for (const std::size_t index : {0, 1}) {
            Attachment &end = joint.ends[index];
            if (end.body != whole)
                continue;
            const Size size = boxOfEnd(layer.objects[joint.object], index).size;
            end.body =
                pieceNear(bodies, pieces, end.anchor, std::max({size.width, size.height, 2}) / 2);
            if (end.body == BodyId::None)
                breakJoint(bodies, joint);
        }
    }
    if (bodies.grip && bodies.grip->end.body == whole) {
        bodies.grip->end.body = pieceNear(bodies, pieces, bodies.grip->end.anchor, 2);
        if (bodies.grip->end.body == BodyId::None)
            bodies.grip.reset();
    }
}

void carryJoints(Bodies &bodies, const ObjectLayer &layer, BodyId id)
{
    const RigidBody &body = bodies[id];
    for (Joint &joint : bodies.joints) {
        for (Attachment &end : joint.ends) {
            if (joint.isBroken || end.body != BodyId::None
                || !body.shape->has(cellOf(end.anchor) - body.placement.origin))
                continue;
            end = bodies.attachmentAt(id, end.anchor);
            if (!layer.objects[joint.object].isLine())
                break;
        }
    }
}

void releaseJoints(Bodies &bodies, const ObjectLayer &layer, std::span<const Span> cuts)
{
    const auto isCut = [&](const Attachment &end) {
        const Point cell = cellOf(end.anchor);
        return end.body == BodyId::None && std::ranges::any_of(cuts, [=](Span span) {
                   return span.y == cell.y && span.begin <= cell.x && cell.x < span.end;
               });
    };
    for (Joint &joint : bodies.joints) {
        if (!joint.isBroken && layer.objects[joint.object].isLine()
            && std::ranges::any_of(joint.ends, isCut))
            breakJoint(bodies, joint);
    }
}

} // namespace silt::cells
