#include "editor/cells/objects/object_marks.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/tools/footing.h"
#include "editor/cells/tools/object_shaper.h"

namespace silt::cells {
namespace {

/// Drags out a new box, moves one that is there, or resizes it by its lower right corner.
class BoxShaper final : public ObjectShaper
{
public:
    BoxShaper(const CellToolContext &context, const FlatCamera &camera, SceneObject::Type type)
        : m_context(context)
        , m_camera(camera)
        , m_type(type)
    {
    }

    /// With Shift there is none, so that one object can be placed on another.
    std::optional<ObjectDrag> dragAt(const Tool::Pointer &pointer) const override
    {
        const ObjectLayer &layer = m_context.setup().settings.objects;
        const SnapshotPointer world = m_context.document.world();
        const std::optional<std::size_t> index =
            ObjectMarks{layer, CellSnapshot::of(*world), m_camera}.objectAt(pointer.cell, m_type);
        if (!index || pointer.hasShift || layer.objects[*index].isJoint())
            return std::nullopt;
        return ObjectDrag{index, layer.objects[*index], pointer.cell, pointer.cell};
    }

    std::optional<SceneObject> outcomeOf(const ObjectDrag &drag) const override
    {
        SceneObject object = drag.object;
        object.box = boxOf(drag);
        if (!object.hasPoints())
            object.box = object.box & Box{{}, m_context.setup().size};
        return object.box.isEmpty() ? std::nullopt : std::optional(object);
    }

    Region footprintOf(const ObjectDrag &drag) const override
    {
        return Region(drag.index && drag.start == drag.end ? drag.object.box : boxOf(drag));
    }

private:
    Box withinWorld(Box box) const
    {
        const Size world = m_context.setup().size;
        return {{std::max(0, std::min(box.corner.x, world.width - box.size.width)),
                 std::max(0, std::min(box.corner.y, world.height - box.size.height))},
                box.size};
    }

    /// Returns the box between two cells, but for an actor no larger than it may be.
    Box spanned(const SceneObject &object, Point fixed, Point moving) const
    {
        Box box = m_context.boxBetween(fixed, moving);
        if (!object.isActor())
            return box;
        const Size size{std::min(box.size.width, SceneObject::maxActorSide),
                        std::min(box.size.height, SceneObject::maxActorSide)};
        return {{moving.x < fixed.x ? box.end().x - size.width : box.corner.x,
                 moving.y < fixed.y ? box.end().y - size.height : box.corner.y},
                size};
    }

    Box newBoxOf(const ObjectDrag &drag) const
    {
        constexpr int defaultSide = 8;
        const SceneObject &object = drag.object;
        if (!isPlaced(object)) {
            if (drag.start != drag.end || m_context.values().snaps)
                return m_context.boxBetween(drag.start, drag.end);
            const std::optional<Box> doorway = object.type == SceneObject::Type::Gate
                                                   ? doorwayAt(m_context, drag.start)
                                                   : std::nullopt;
            return doorway.value_or(
                Box{drag.start - Point{1, 1} * (defaultSide / 2), {defaultSide, defaultSide}});
        }
        const Size size = object.box.size;
        const Point middle{size.width / 2, size.height / 2};
        if (isChip(object.type))
            return withinWorld({m_context.snapped(drag.end) - middle, size});
        // A hand that slips in a click must not make an object of a few cells.
        const Point way = drag.end - drag.start;
        if (std::max(std::abs(way.x), std::abs(way.y)) > 2)
            return spanned(object, drag.start, drag.end);
        const std::optional<Point> ground = standsOnGround(object.type)
                                                ? groundUnder(m_context, drag.start)
                                                : groundAt(m_context, drag.start);
        const Point foot = m_context.snapped(ground.value_or(drag.start + Point{0, 1}));
        return withinWorld({foot - Point{middle.x, size.height}, size});
    }

    Box boxOf(const ObjectDrag &drag) const
    {
        if (!drag.index)
            return newBoxOf(drag);
        const auto &[corner, size] = drag.object.box;
        const Point last = corner + Point{size.width - 1, size.height - 1};
        const bool resizes = !isChip(drag.object.type) && !drag.object.hasPoints()
                             && last.x - drag.start.x < std::min(3, size.width / 3)
                             && last.y - drag.start.y < std::min(3, size.height / 3);
        const Point shift = drag.end - drag.start;
        if (resizes)
            return spanned(drag.object, corner, last + shift);
        return withinWorld({m_context.snapped(corner + shift), size});
    }

    CellToolContext m_context;
    const FlatCamera &m_camera;
    SceneObject::Type m_type;
};

} // namespace

std::unique_ptr<ObjectShaper> createBoxShaper(const CellToolContext &context,
                                              const FlatCamera &camera, SceneObject::Type type)
{
    return std::make_unique<BoxShaper>(context, camera, type);
}

} // namespace silt::cells
