#include "core/io/tr.h"
#include "editor/cells/tools/tools.h"

namespace silt::cells {
namespace {

/// Drags out a new object, moves one that is there, or resizes it by its lower right corner.
class ObjectTool final : public Tool
{
public:
    ObjectTool(const CellToolContext &context, SceneObject::Type type)
        : m_context(context)
        , m_type(type)
    {
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        if (!m_context.document.acceptsObjectChanges())
            return;
        const std::optional<std::size_t> hit = objectAt(pointer.cell);
        m_drag = {hit, hit ? layer().objects[*hit].box : Box(), pointer.cell, pointer.cell,
                  m_context.document.historyChanges()};
        m_context.options.chooseObject(hit);
    }

    void move(const Pointer &pointer) override
    {
        if (m_drag)
            m_drag->end = pointer.cell;
    }

    void cancel() override { m_drag.reset(); }

    void release() override
    {
        const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
        if (!drag || drag->historyChanges != m_context.document.historyChanges()
            || (drag->object && drag->start == drag->end))
            return;
        const Box box = (Region(boxOf(*drag)) & m_context.whole()).bounds();
        ObjectLayer changed = layer();
        if (box == Box())
            return;
        if (!drag->object && changed.objects.size() == SceneObject::maxPerScene) {
            Q_EMIT m_context.document.announced(
                Tr::tr("A scene holds at most %1 objects.").arg(SceneObject::maxPerScene));
            return;
        }
        if (drag->object)
            changed.objects[*drag->object].box = box;
        else
            changed.objects.push_back(created(box));
        const std::size_t index = drag->object.value_or(changed.objects.size() - 1);
        const QString name = QString::fromStdString(changed.objects[index].name).simplified();
        m_context.changeObjects((drag->object ? Tr::tr("Move %1") : Tr::tr("Add %1")).arg(name),
                                changed);
        m_context.options.chooseObject(index);
    }

    Region footprint(const Pointer &pointer) const override
    {
        if (m_drag)
            return Region(boxOf(*m_drag));
        const std::optional<std::size_t> hit = objectAt(pointer.cell);
        return Region(hit ? layer().objects[*hit].box
                          : boxOf({.start = pointer.cell, .end = pointer.cell}));
    }

private:
    struct Drag
    {
        std::optional<std::size_t> object;
        Box box;
        Point start;
        Point end;
        std::int64_t historyChanges = 0;
    };

    const ObjectLayer &layer() const { return m_context.setup().settings.objects; }

    std::optional<std::size_t> objectAt(Point cell) const
    {
        for (std::size_t index = layer().objects.size(); layer().isVisible && index-- > 0;) {
            if (layer().objects[index].box.contains(cell))
                return index;
        }
        return std::nullopt;
    }

    Box boxOf(const Drag &drag) const
    {
        constexpr int defaultSide = 8;
        if (!drag.object) {
            return drag.start != drag.end || m_context.values().snaps
                       ? m_context.boxBetween(drag.start, drag.end)
                       : Box{drag.start - Point{1, 1} * (defaultSide / 2),
                             {defaultSide, defaultSide}};
        }
        const auto &[corner, size] = drag.box;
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

    SceneObject created(const Box &box) const
    {
        const std::array names{Tr::tr("Emitter %1"), Tr::tr("Gate %1"), Tr::tr("Marker %1")};
        const auto number = std::ranges::count(layer().objects, m_type, &SceneObject::type) + 1;
        SceneObject object{m_type,
                           names[static_cast<std::size_t>(m_type)].arg(number).toStdString(), box};
        const MaterialTable &materials = *m_context.setup().materials;
        const Material &chosen =
            materials[static_cast<MaterialId>(m_context.document.currentSubstance())];
        // A gate has to stay put, so it takes the first fixed solid if the palette is on none.
        const auto solid = std::ranges::find(materials.materials(), Phase::Fixed, &Material::phase);
        const bool needsSolid = m_type == SceneObject::Type::Gate && chosen.phase != Phase::Fixed
                                && solid != materials.materials().end();
        if (m_type != SceneObject::Type::Marker)
            object.material = needsSolid ? solid->id : chosen.id;
        return object;
    }

    CellToolContext m_context;
    SceneObject::Type m_type;
    std::optional<Drag> m_drag;
};

} // namespace

std::unique_ptr<Tool> createObjectTool(const CellToolContext &context, SceneObject::Type type)
{
    return std::make_unique<ObjectTool>(context, type);
}

} // namespace silt::cells
