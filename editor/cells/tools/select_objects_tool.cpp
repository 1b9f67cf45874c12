#include "core/base/shapes.h"
#include "core/cells/design/object_layout.h"
#include "core/io/tr.h"
#include "editor/cells/objects/group_edits.h"
#include "editor/cells/objects/outline_marks.h"
#include "editor/cells/prefabs/copy_ghosts.h"
#include "editor/cells/tools/object_shaper.h"
#include "editor/cells/tools/tools.h"

#include <QGuiApplication>

namespace silt::cells {
namespace {

ObjectGroup withToggled(ObjectGroup group, std::size_t index)
{
    if (std::erase(group, index) == 0)
        group.push_back(index);
    return group;
}

/// Selects objects by a click or a box, and drags those that are selected.
class SelectObjectsTool final : public Tool
{
public:
    SelectObjectsTool(const CellToolContext &context, const FlatCamera &camera)
        : m_context(context)
        , m_camera(camera)
        , m_boxes(createBoxShaper(context, camera, SceneObject::Type::Marker))
        , m_joints(createJointShaper(context, camera))
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        const bool subtracts = button == Button::Secondary;
        const std::optional<ObjectDrag> held = subtracts ? std::nullopt : holdAt(pointer.cell);
        const std::optional<std::size_t> index = held ? held->index : std::nullopt;
        if (index && pointer.hasShift) {
            m_context.options.chooseObjects(withToggled(m_context.chosenObjects(), *index));
            return;
        }
        const bool wasChosen = index && m_context.options.chosenObject() == index;
        if (index && !isIn(m_context.chosenObjects(), *index))
            m_context.options.chooseObject(index);
        m_drag =
            Drag{pointer, pointer, held, subtracts, m_context.document.historyChanges(), wasChosen};
    }

    void move(const Pointer &pointer) override
    {
        if (!m_drag)
            return;
        // A hand that slips in a click must not move anything.
        m_drag->hasMoved = m_drag->hasMoved
                           || (pointer.pixel - m_drag->start.pixel).manhattanLength()
                                  > 3 * qGuiApp->devicePixelRatio();
        m_drag->end = m_drag->hasMoved ? pointer : m_drag->start;
    }

    void release() override
    {
        const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
        if (!drag || isOutdated(*drag))
            return;
        if (!drag->held)
            selectBy(*drag);
        else if (!drag->hasMoved)
            m_context.options.chooseObject(
                (drag->wasChosen ? objectAt(drag->start.cell) : drag->held)
                    .value_or(*drag->held)
                    .index);
        else
            changeChosen(
                m_context, Tr::tr("Move %1"),
                [&](ObjectLayer &layer, const ObjectGroup &) { layer = outcomeOf(*drag); });
    }

    void cancel() override
    {
        if (!std::exchange(m_drag, std::nullopt))
            m_context.options.chooseObjects({});
    }

    Region footprint(const Pointer & /*pointer*/) const override
    {
        return m_drag && !m_drag->held && m_drag->hasMoved ? Region(m_drag->box()) : Region();
    }

    void drawPreview(const Pointer &pointer, const Camera & /*camera*/,
                     QPainter &painter) const override
    {
        const ObjectLayer &layer = m_context.objects();
        if (!m_drag) {
            if (const std::optional<ObjectDrag> held = holdAt(pointer.cell))
                drawOutlines({{held->object}, true, false, layer.types}, {0}, {}, m_camera,
                             painter);
        } else if (!m_drag->held) {
            drawOutlines(layer, objectsOf(*m_drag), {}, m_camera, painter);
        } else if (m_drag->hasMoved && !isOutdated(*m_drag)) {
            const ObjectLayer outcome = outcomeOf(*m_drag);
            m_ghosts.draw(outcome, m_context.chosenObjects(), {},
                          m_context.document.design().prefabs, m_camera, painter);
            drawOutlines(outcome, m_context.chosenObjects(), {}, m_camera, painter);
        }
    }

private:
    struct Drag
    {
        Box box() const { return Box::spanning(start.cell, end.cell); }

        Pointer start;
        Pointer end;
        std::optional<ObjectDrag> held; ///< empty while a box is dragged out
        bool subtracts = false;
        std::int64_t historyChanges = 0; ///< the document's count when the drag began
        bool wasChosen = false; ///< whether what is held was selected alone before the press
        bool hasMoved = false;
    };

    bool isOutdated(const Drag &drag) const
    {
        return drag.historyChanges != m_context.document.historyChanges();
    }

    /// A member stands for its whole copy, unless a member of that copy is selected already.
    std::optional<ObjectDrag> holdAt(Point cell) const
    {
        std::optional<ObjectDrag> held = objectAt(cell);
        const ObjectLayer &layer = m_context.objects();
        if (!held || held->object.copy == 0)
            return held;
        const auto isMember = [&, copy = held->object.copy](std::size_t index) {
            return layer.objects[index].copy == copy && !layer.objects[index].placing;
        };
        const std::optional<std::size_t> frame = frameOf(layer, held->object.copy);
        if (!frame || std::ranges::any_of(m_context.chosenObjects(), isMember))
            return held;
        return ObjectDrag{frame, layer.objects[*frame], cell, cell};
    }

    std::optional<ObjectDrag> objectAt(Point cell) const
    {
        if (!m_context.objects().isVisible)
            return std::nullopt;
        const std::optional<ObjectDrag> joint = m_joints->dragAt({cell});
        return joint ? joint : m_boxes->dragAt({cell});
    }

    /// A box takes the objects that it touches, but not one that lies all around it.
    ObjectGroup objectsOf(const Drag &drag) const
    {
        const ObjectLayer &layer = m_context.objects();
        if (!layer.isVisible)
            return {};
        if (!drag.hasMoved) {
            const std::optional<ObjectDrag> held = holdAt(drag.start.cell);
            return held && held->index ? ObjectGroup{*held->index} : ObjectGroup();
        }
        const Box box = drag.box();
        ObjectGroup group = allObjectsOf(layer);
        std::erase_if(group, [&](std::size_t index) {
            const SceneObject &object = layer.objects[index];
            if (object.hasPoints())
                return std::ranges::none_of(object.cellsOfPoints(),
                                            [&](Point cell) { return box.contains(cell); });
            const Box shared = object.box & box;
            return (shared.isEmpty() || (shared == box && object.box != box))
                   && !(object.isLine() && box.contains(object.to));
        });
        return withWholeCopies(layer, group);
    }

    void selectBy(const Drag &drag) const
    {
        const ObjectGroup touched = objectsOf(drag);
        ObjectGroup group =
            drag.subtracts || drag.start.hasShift ? m_context.chosenObjects() : ObjectGroup();
        std::erase_if(group, [&](std::size_t index) { return isIn(touched, index); });
        if (!drag.subtracts)
            group.insert(group.end(), touched.begin(), touched.end());
        m_context.options.chooseObjects(group);
    }

    /// A single object can also be resized, and a single joint be taken by one end.
    ObjectLayer outcomeOf(const Drag &drag) const
    {
        ObjectLayer layer = m_context.objects();
        const ObjectGroup group = m_context.chosenObjects();
        ObjectDrag held = drag.held.value();
        held.end = drag.end.hasShift ? alignedEnd(held.start, drag.end.cell) : drag.end.cell;
        if (group.size() == 1 && group.front() == held.index && !held.object.placing) {
            const ObjectShaper &shaper = held.object.isJoint() ? *m_joints : *m_boxes;
            layer.objects[group.front()] =
                shaper.outcomeOf(held).value_or(layer.objects[group.front()]);
            return layer;
        }
        const Point corner = held.object.box.corner;
        const Point way = m_context.snapped(corner + held.end - held.start) - corner;
        shiftGroup(layer, group, shiftWithin(m_context.setup().size, extentOf(layer, group), way));
        return layer;
    }

    CellToolContext m_context;
    const FlatCamera &m_camera;
    std::unique_ptr<ObjectShaper> m_boxes;
    std::unique_ptr<ObjectShaper> m_joints;
    std::optional<Drag> m_drag;
    CopyGhosts m_ghosts;
};

} // namespace

std::unique_ptr<Tool> createSelectObjectsTool(const CellToolContext &context,
                                              const FlatCamera &camera)
{
    return std::make_unique<SelectObjectsTool>(context, camera);
}

} // namespace silt::cells
