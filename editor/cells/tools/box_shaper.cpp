#include "editor/cells/tools/object_shaper.h"

namespace silt::cells {
namespace {

/// Drags out a new box, moves one that is there, or resizes it by its lower right corner.
class BoxShaper final : public ObjectShaper
{
public:
    explicit BoxShaper(const CellToolContext &context)
        : m_context(context)
    {
    }

    std::optional<ObjectDrag> dragAt(const Tool::Pointer &pointer) const override
    {
        const std::vector<SceneObject> &objects = m_context.setup().settings.objects.objects;
        for (std::size_t index = objects.size(); index-- > 0;) {
            if (!objects[index].isJoint() && objects[index].box.contains(pointer.cell))
                return ObjectDrag{index, objects[index], pointer.cell, pointer.cell};
        }
        return std::nullopt;
    }

    std::optional<SceneObject> outcomeOf(const ObjectDrag &drag) const override
    {
        SceneObject object = drag.object;
        object.box = boxOf(drag) & Box{{}, m_context.setup().size};
        return object.box.isEmpty() ? std::nullopt : std::optional(object);
    }

    Region footprintOf(const ObjectDrag &drag) const override
    {
        return Region(drag.index && drag.start == drag.end ? drag.object.box : boxOf(drag));
    }

private:
    Box boxOf(const ObjectDrag &drag) const
    {
        constexpr int defaultSide = 8;
        if (!drag.index) {
            return drag.start != drag.end || m_context.values().snaps
                       ? m_context.boxBetween(drag.start, drag.end)
                       : Box{drag.start - Point{1, 1} * (defaultSide / 2),
                             {defaultSide, defaultSide}};
        }
        const auto &[corner, size] = drag.object.box;
        const Point last = corner + Point{size.width - 1, size.height - 1};
        const bool resizes = last.x - drag.start.x < std::min(3, size.width / 3)
                             && last.y - drag.start.y < std::min(3, size.height / 3);
        const Point shift = drag.end - drag.start;
        if (resizes)
            return m_context.boxBetween(corner, last + shift);
        const Point moved = m_context.snapped(corner + shift);
        const Size world = m_context.setup().size;
        return {{std::max(0, std::min(moved.x, world.width - size.width)),
                 std::max(0, std::min(moved.y, world.height - size.height))},
                size};
    }

    CellToolContext m_context;
};

} // namespace

std::unique_ptr<ObjectShaper> createBoxShaper(const CellToolContext &context)
{
    return std::make_unique<BoxShaper>(context);
}

} // namespace silt::cells
