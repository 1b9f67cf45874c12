#include "core/io/tr.h"
#include "editor/cells/tools/object_shaper.h"
#include "editor/cells/tools/tools.h"

namespace silt::cells {
namespace {

QString numberedName(SceneObject::Type type)
{
    using enum SceneObject::Type;
    switch (type) {
    case Emitter:
        return Tr::tr("Emitter %1");
    case Gate:
        return Tr::tr("Gate %1");
    case Lamp:
        return Tr::tr("Lamp %1");
    case Hinge:
        return Tr::tr("Hinge %1");
    case Rope:
        return Tr::tr("Rope %1");
    case Spring:
        return Tr::tr("Spring %1");
    case Slider:
        return Tr::tr("Slider %1");
    case Marker:
        break;
    }
    return Tr::tr("Marker %1");
}

/// Adds an object or changes one, as one undo step for each drag.
class ObjectTool final : public Tool
{
public:
    ObjectTool(const CellToolContext &context, const FlatCamera &camera, SceneObject::Type type)
        : m_context(context)
        , m_type(type)
        , m_shaper(SceneObject{type}.isJoint() ? createJointShaper(context, camera)
                                               : createBoxShaper(context))
    {
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        if (!m_context.document.acceptsObjectChanges())
            return;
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
        if (const std::optional<SceneObject> object = m_shaper->outcomeOf(*drag))
            put(drag->index, drag->index ? *object : completed(*object));
        else if (drag->object.isLine())
            Q_EMIT m_context.document.announced(Tr::tr("Drag from one end to the other."));
    }

    Region footprint(const Pointer &pointer) const override
    {
        return m_shaper->footprintOf(m_drag ? *m_drag : dragFrom(pointer));
    }

    void drawPreview(const Pointer &pointer, const Camera & /*camera*/,
                     QPainter &painter) const override
    {
        m_shaper->drawPreview(m_drag ? *m_drag : dragFrom(pointer), painter);
    }

private:
    const ObjectLayer &layer() const { return m_context.setup().settings.objects; }

    ObjectDrag dragFrom(const Pointer &pointer) const
    {
        return (layer().isVisible ? m_shaper->dragAt(pointer) : std::nullopt)
            .value_or(ObjectDrag{std::nullopt, {m_type}, pointer.cell, pointer.cell});
    }

    void put(std::optional<std::size_t> index, const SceneObject &object) const
    {
        ObjectLayer changed = layer();
        if (!index && changed.objects.size() == SceneObject::maxPerScene) {
            Q_EMIT m_context.document.announced(
                Tr::tr("A scene holds at most %1 objects.").arg(SceneObject::maxPerScene));
            return;
        }
        if (index)
            changed.objects[*index] = object;
        const std::size_t place = index ? *index : changed.add(object);
        const QString name = QString::fromStdString(object.name).simplified();
        m_context.changeObjects((index ? Tr::tr("Move %1") : Tr::tr("Add %1")).arg(name), changed);
        m_context.options.chooseObject(place);
    }

    /// Gives a new object its name and its material.
    SceneObject completed(SceneObject object) const
    {
        const auto number = std::ranges::count(layer().objects, m_type, &SceneObject::type) + 1;
        object.name = numberedName(m_type).arg(number).toStdString();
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
    std::unique_ptr<ObjectShaper> m_shaper;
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
