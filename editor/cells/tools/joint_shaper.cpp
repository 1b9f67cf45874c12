#include "core/base/shapes.h"
#include "editor/cells/bodies/body_owners.h"
#include "editor/cells/bodies/joint_places.h"
#include "editor/cells/tools/object_shaper.h"
#include "editor/cells/views/joint_marks.h"

#include <QGuiApplication>
#include <QLineF>

namespace silt::cells {
namespace {

/// Places a new joint, or moves one or an end of it. In a run it is taken where it is now.
class JointShaper final : public ObjectShaper
{
public:
    JointShaper(const CellToolContext &context, const FlatCamera &camera)
        : m_context(context)
        , m_camera(camera)
    {
    }

    /// With Shift there is none, so that two joints can start in one place.
    std::optional<ObjectDrag> dragAt(const Tool::Pointer &pointer) const override
    {
        const std::vector<SceneObject> &objects = m_context.setup().settings.objects.objects;
        for (std::size_t index = objects.size(); !pointer.hasShift && index-- > 0;) {
            const std::optional<JointPose> pose = poseOf(index);
            if (pose && partAt(objects[index], *pose, pointer.cell, reach()))
                return ObjectDrag{index, asItIs(index, *pose), pointer.cell, pointer.cell};
        }
        return std::nullopt;
    }

    std::optional<SceneObject> outcomeOf(const ObjectDrag &drag) const override
    {
        SceneObject joint = drag.index ? moved(drag) : drawn(drag);
        if (joint.type == SceneObject::Type::Hinge)
            joint.box = centred(joint.box);
        if (joint.isLine() && joint.to == cellOf(middleOf(joint.box)))
            return std::nullopt;
        return joint;
    }

    double lengthOf(const ObjectDrag &drag) const override
    {
        const auto [from, to] = endsOf(drag);
        return std::round(distance(toVector(from), toVector(to)));
    }

    Region footprintOf(const ObjectDrag & /*drag*/) const override { return {}; }

    void drawPreview(const ObjectDrag &drag, QPainter &painter) const override
    {
        SceneObject joint = drag.index && drag.start == drag.end
                                ? drag.object
                                : outcomeOf(drag).value_or(drawn(drag));
        joint.name.clear();
        const JointPose pose = drag.index && drag.start == drag.end
                                   ? poseOf(*drag.index).value_or(poseAsDrawn(joint))
                                   : poseAsDrawn(joint);
        drawJoint(joint, pose, drag.index ? JointMark::Chosen : JointMark::BeingPlaced, m_camera,
                  painter);
    }

private:
    /// A joint's mark has the same size at any zoom.
    double reach() const
    {
        return std::max(1.5, 6 * qGuiApp->devicePixelRatio() / m_camera.zoom());
    }

    std::optional<JointPose> poseOf(std::size_t index) const
    {
        const std::vector<SceneObject> &objects = m_context.setup().settings.objects.objects;
        if (index >= objects.size() || !objects[index].isJoint())
            return std::nullopt;
        const SnapshotPointer world = m_context.document.world();
        return poseIn(CellSnapshot::of(*world).setup, CellSnapshot::of(*world).state,
                      objects[index], index);
    }

    SceneObject asItIs(std::size_t index, const JointPose &pose) const
    {
        return redrawn(m_context.setup().settings.objects.objects[index], pose);
    }

    std::pair<Point, Point> endsOf(const ObjectDrag &drag) const
    {
        const Point from =
            m_context.placed(drag.object.type == SceneObject::Type::Hinge ? drag.end : drag.start);
        return {from, drag.isAligned ? alignedEnd(from, m_context.placed(drag.end))
                                     : m_context.placed(drag.end)};
    }

    SceneObject drawn(const ObjectDrag &drag) const
    {
        SceneObject joint = drag.object;
        const auto [from, to] = endsOf(drag);
        joint.box = Box{from, {1, 1}}.shrunk(-1);
        if (joint.isLine())
            joint.to = to;
        if (joint.type == SceneObject::Type::Slider)
            joint.direction =
                std::remainder(qRound(QLineF(from.x, from.y, to.x, to.y).angle()), 360);
        return joint;
    }

    SceneObject moved(const ObjectDrag &drag) const
    {
        const JointPose before = poseAsDrawn(drag.object);
        const JointPart part =
            partAt(drag.object, before, drag.start, reach()).value_or(JointPart::Whole);
        const std::size_t end = part == JointPart::SecondEnd ? 1 : 0;
        const Point from = cellOf(before.ends[end]);
        const Point to = m_context.placed(from + drag.end - drag.start);
        if (part == JointPart::Whole) {
            SceneObject joint = drag.object;
            joint.shift(to - from, maxSide);
            return joint;
        }
        // The other end stays on its body, which may have moved on during the drag.
        JointPose pose = poseOf(drag.index.value()).value_or(before);
        pose.ends[end] = toVector(drag.isAligned ? alignedEnd(cellOf(pose.ends[1 - end]), to) : to);
        return redrawn(drag.object, pose);
    }

    /// A wheel wobbles unless its hinge is at its very centre, which is hard to hit by hand.
    Box centred(const Box &box) const
    {
        constexpr double pull = 2;
        const SnapshotPointer world = m_context.document.world();
        const State &state = CellSnapshot::of(*world).state;
        const BodyId id = bodyAt(state, box.centre());
        if (id == BodyId::None)
            return box;
        const Vector centre = (*state.bodies)[id].pose.position;
        return distance(centre, middleOf(box)) <= pull ? boxAround(centre, box.size) : box;
    }

    CellToolContext m_context;
    const FlatCamera &m_camera;
};

} // namespace

std::unique_ptr<ObjectShaper> createJointShaper(const CellToolContext &context,
                                                const FlatCamera &camera)
{
    return std::make_unique<JointShaper>(context, camera);
}

} // namespace silt::cells
