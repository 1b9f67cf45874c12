#include "core/io/tr.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/tools/object_shaper.h"
#include "editor/cells/tools/tools.h"

namespace silt::cells {
namespace {

/// Adds an object or changes one, as one undo step for each drag.
class ObjectTool final : public Tool
{
public:
    ObjectTool(const CellToolContext &context, const FlatCamera &camera, SceneObject::Type type)
        : m_context(context)
        , m_type(type)
        , m_boxes(createBoxShaper(context, camera, type))
        , m_joints(createJointShaper(context, camera))
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        if (!m_context.document.acceptsObjectChanges())
            return;
        if (button == Button::Secondary && placedTypeOf(m_type)) {
            if (const std::optional<std::size_t> index = dragFrom(pointer).index)
                removeObject(m_context, *index);
            return;
        }
        m_drag = dragFrom(pointer);
        m_historyChanges = m_context.document.historyChanges();
        m_context.options.chooseObject(m_drag->index);
    }

    void move(const Pointer &pointer) override
    {
        if (m_drag) {
            m_drag->end = pointer.cell;
            m_drag->isAligned = pointer.hasShift;
        }
    }

    void cancel() override { m_drag.reset(); }

    void release() override
    {
        const std::optional<ObjectDrag> drag = std::exchange(m_drag, std::nullopt);
        if (!drag || m_historyChanges != m_context.document.historyChanges()
            || (drag->index && drag->start == drag->end))
            return;
        if (!drag->index && m_type == SceneObject::Type::Slider)
            m_context.options.sliderLengths()[completed(drag->object).name] =
                m_joints->lengthOf(*drag);
        if (const std::optional<SceneObject> object = shaperOf(*drag).outcomeOf(*drag))
            put(drag->index, drag->index ? *object : completed(*object));
        else if (drag->object.isLine())
            Q_EMIT m_context.document.announced(Tr::tr("Drag from one end to the other."));
    }

    Region footprint(const Pointer &pointer) const override
    {
        const ObjectDrag drag = m_drag ? *m_drag : dragFrom(pointer);
        return shaperOf(drag).footprintOf(drag);
    }

    void drawPreview(const Pointer &pointer, const Camera & /*camera*/,
                     QPainter &painter) const override
    {
        const ObjectDrag drag = m_drag ? *m_drag : dragFrom(pointer);
        shaperOf(drag).drawPreview(drag, painter);
    }

private:
    const ObjectLayer &layer() const { return m_context.setup().settings.objects; }

    const ObjectShaper &shaperOf(const ObjectDrag &drag) const
    {
        return drag.object.isJoint() ? *m_joints : *m_boxes;
    }

    /// The Place tool takes hold of any object, and the others only of their own family.
    ObjectDrag dragFrom(const Pointer &pointer) const
    {
        const SceneObject fresh = SceneObject::of(m_type);
        std::optional<ObjectDrag> drag;
        if (layer().isVisible && (fresh.isJoint() || placedTypeOf(m_type)))
            drag = m_joints->dragAt(pointer);
        if (!drag && !fresh.isJoint())
            drag = m_boxes->dragAt(pointer);
        return drag.value_or(ObjectDrag{std::nullopt, fresh, pointer.cell, pointer.cell});
    }

    void put(std::optional<std::size_t> index, const SceneObject &object) const
    {
        if (!index) {
            addObject(m_context, object);
            return;
        }
        ObjectLayer changed = layer();
        changed.objects[*index] = object;
        m_context.changeObjects(Tr::tr("Move %1").arg(shownNameOf(object)), changed);
    }

    /// Gives a new object its name, and its material or its probe.
    SceneObject completed(SceneObject object) const
    {
        object.name = numberedName(layer(), typeNameOf(m_type));
        if (m_type == SceneObject::Type::Probe) {
            const std::vector<Probe> &probes = m_context.document.design().study->probes;
            object.subject = probes.empty() ? std::string() : probes.front().name;
            object.atLeast = 1;
        }
        const MaterialTable &materials = *m_context.setup().materials;
        const Material &chosen =
            materials[static_cast<MaterialId>(m_context.document.currentSubstance())];
        // A gate has to stay put, so it takes the first fixed solid if the palette is on none.
        const auto solid = std::ranges::find(materials.materials(), Phase::Fixed, &Material::phase);
        const bool needsSolid = m_type == SceneObject::Type::Gate && chosen.phase != Phase::Fixed
                                && solid != materials.materials().end();
        if (object.hasMaterial())
            object.material = needsSolid ? solid->id : chosen.id;
        return object;
    }

    CellToolContext m_context;
    SceneObject::Type m_type;
    std::unique_ptr<ObjectShaper> m_boxes;
    std::unique_ptr<ObjectShaper> m_joints;
    std::optional<ObjectDrag> m_drag;
    std::int64_t m_historyChanges = 0; ///< the document's count when the drag began
};

} // namespace

std::unique_ptr<Tool> createObjectTool(const CellToolContext &context, const FlatCamera &camera,
                                       SceneObject::Type type)
{
    return std::make_unique<ObjectTool>(context, camera, type);
}

} // namespace silt::cells
