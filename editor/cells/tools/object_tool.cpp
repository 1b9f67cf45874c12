#include "core/io/tr.h"
#include "editor/cells/objects/group_edits.h"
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
    ObjectTool(const CellToolContext &context, const FlatCamera &camera, SceneObject fresh)
        : m_context(context)
        , m_fresh(std::move(fresh))
        , m_boxes(createBoxShaper(context, camera, m_fresh.type))
        , m_joints(createJointShaper(context, camera))
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        if (!m_context.document.acceptsObjectChanges()
            || (m_fresh.hasMaterial() && !m_context.document.takeWantedSubstance()))
            return;
        if (button == Button::Secondary && isPlaced(m_fresh)) {
            if (const std::optional<std::size_t> index = dragFrom(pointer).index) {
                m_context.options.chooseObject(index);
                removeChosen(m_context);
            }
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

    void cancel() override
    {
        if (!std::exchange(m_drag, std::nullopt))
            m_context.options.chooseObjects({});
    }

    void release() override
    {
        const std::optional<ObjectDrag> drag = std::exchange(m_drag, std::nullopt);
        if (!drag || m_historyChanges != m_context.document.historyChanges()
            || (drag->index && drag->start == drag->end))
            return;
        if (!drag->index && m_fresh.type == SceneObject::Type::Slider)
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
        std::optional<ObjectDrag> drag;
        if (layer().isVisible && (m_fresh.isJoint() || isPlaced(m_fresh)))
            drag = m_joints->dragAt(pointer);
        if (!drag && !m_fresh.isJoint())
            drag = m_boxes->dragAt(pointer);
        return drag.value_or(ObjectDrag{std::nullopt, m_fresh, pointer.cell, pointer.cell});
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
        object.name = numberedName(layer(), typeNameOf(object).toStdString());
        if (m_fresh.type == SceneObject::Type::Probe) {
            const std::vector<Probe> &probes = m_context.document.design().study->probes;
            object.subject = probes.empty() ? std::string() : probes.front().name;
            object.atLeast = 1;
        }
        const MaterialTable &materials = *m_context.setup().materials;
        const Material &chosen =
            materials[static_cast<MaterialId>(m_context.document.currentSubstance())];
        // A gate has to stay put, so it takes the first fixed solid if the palette is on none.
        const auto solid = std::ranges::find(materials.materials(), Phase::Fixed, &Material::phase);
        const bool needsSolid = m_fresh.type == SceneObject::Type::Gate
                                && chosen.phase != Phase::Fixed
                                && solid != materials.materials().end();
        if (object.hasMaterial())
            object.material = needsSolid ? solid->id : chosen.id;
        return object;
    }

    CellToolContext m_context;
    SceneObject m_fresh;
    std::unique_ptr<ObjectShaper> m_boxes;
    std::unique_ptr<ObjectShaper> m_joints;
    std::optional<ObjectDrag> m_drag;
    std::int64_t m_historyChanges = 0; ///< the document's count when the drag began
};

} // namespace

std::unique_ptr<Tool> createObjectTool(const CellToolContext &context, const FlatCamera &camera,
                                       SceneObject fresh)
{
    return std::make_unique<ObjectTool>(context, camera, std::move(fresh));
}

} // namespace silt::cells
