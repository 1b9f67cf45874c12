#include "core/cells/engine/play/object_fields.h"
#include "core/io/tr.h"
#include "editor/cells/objects/group_edits.h"
#include "editor/cells/objects/link_marks.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/cells/objects/object_handles.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/objects/outline_marks.h"
#include "editor/cells/tools/tools.h"
#include "editor/cells/views/joint_marks.h"

namespace silt::cells {
namespace {

/// Drags the handles of the selected object and nudges, and leaves all else to another tool.
class HandleTool final : public Tool
{
public:
    HandleTool(const CellToolContext &context, const FlatCamera &camera, std::unique_ptr<Tool> tool)
        : m_context(context)
        , m_camera(camera)
        , m_tool(std::move(tool))
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        m_drag = dragFrom(pointer);
        if (!m_drag)
            m_tool->press(pointer, button);
        else if (button == Button::Secondary)
            clear(*m_drag);
    }

    void move(const Pointer &pointer) override
    {
        if (m_drag)
            m_drag->end = pointer.cell;
        else
            m_tool->move(pointer);
    }

    void release() override
    {
        const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
        if (!drag)
            m_tool->release();
        else if (isUnderWay(*drag))
            finish(*drag);
    }

    void cancel() override
    {
        if (!std::exchange(m_drag, std::nullopt))
            m_tool->cancel();
    }

    bool pressKey(Qt::Key key) override
    {
        const Point step = stepOfArrowKey(key);
        if (step == Point{} || m_context.chosenObjects().empty())
            return m_tool->pressKey(key);
        nudgeChosen(m_context, step);
        return true;
    }

    Region footprint(const Pointer &pointer) const override
    {
        return m_drag || dragFrom(pointer) ? Region() : m_tool->footprint(pointer);
    }

    void drawPreview(const Pointer &pointer, const Camera &camera, QPainter &painter) const override
    {
        if (!m_drag && !dragFrom(pointer))
            m_tool->drawPreview(pointer, camera, painter);
        if (!m_drag || !isUnderWay(*m_drag))
            return;
        const SceneObject &object = m_context.objects().objects[m_drag->object];
        const QColor colour = markColourOf(object, m_context.objects());
        if (m_drag->isOfField()) {
            const QPolygonF way =
                lineThrough(std::array{object.box.centre(), endOf(*m_drag)}, m_camera);
            drawLinkArrow(painter, {way.first(), way.last()}, colour, 1.5);
        } else {
            const ObjectLayer outcome{
                {withPointDragged(*m_drag)}, true, false, m_context.objects().types};
            drawOutlines(outcome, {0}, {}, m_camera, painter);
        }
    }

private:
    using Part = ObjectHandle::Part;

    struct Drag
    {
        bool isOfField() const
        {
            return handle.part == Part::PointField || handle.part == Part::ReferenceField;
        }

        std::size_t object = 0;
        ObjectHandle handle;
        Point start;
        Point end;
        std::int64_t historyChanges = 0; ///< the document's count when the drag began
    };

    /// With Shift there is none, as that adds to the selection or places one object on another.
    std::optional<Drag> dragFrom(const Pointer &pointer) const
    {
        const std::optional<std::size_t> object = m_context.options.chosenObject();
        if (!object || pointer.hasShift)
            return std::nullopt;
        const SnapshotPointer world = m_context.document.world();
        const std::optional<ObjectHandle> handle = handleAt(
            {m_context.objects(), CellSnapshot::of(*world), m_camera}, *object, pointer.pixel);
        if (!handle)
            return std::nullopt;
        return Drag{*object, *handle, pointer.cell, pointer.cell,
                    m_context.document.historyChanges()};
    }

    bool isUnderWay(const Drag &drag) const
    {
        return drag.start != drag.end && drag.historyChanges == m_context.document.historyChanges();
    }

    Point endOf(const Drag &drag) const
    {
        return drag.handle.part == Part::ReferenceField ? drag.end : m_context.placed(drag.end);
    }

    SceneObject withPointDragged(const Drag &drag) const
    {
        const SceneObject &object = m_context.objects().objects[drag.object];
        std::vector<Point> cells = object.cellsOfPoints();
        const auto point = cells.begin() + static_cast<std::ptrdiff_t>(drag.handle.index);
        if (drag.handle.part == Part::Edge)
            cells.insert(point + 1, endOf(drag));
        else
            *point = endOf(drag);
        SceneObject changed = object;
        changed.setPoints(cells);
        return changed;
    }

    void finish(const Drag &drag) const
    {
        if (!drag.isOfField()) {
            put(drag, withPointDragged(drag));
        } else if (drag.handle.part == Part::PointField) {
            setField(drag, endOf(drag) - m_context.objects().objects[drag.object].box.corner);
        } else {
            const SnapshotPointer world = m_context.document.world();
            const ObjectLayer &layer = m_context.objects();
            const std::optional<std::size_t> target =
                ObjectMarks{layer, CellSnapshot::of(*world), m_camera}.objectAt(drag.end, {});
            const std::string name = target ? layer.objects[*target].name : std::string();
            if (target && !objectCalled(layer, name))
                Q_EMIT m_context.document.announced(
                    Tr::tr("A reference goes by name. Give that object a name of its own first."));
            else
                setField(drag, UserType::Reference{name});
        }
    }

    /// Removes a point, or gives a field its default.
    void clear(const Drag &drag) const
    {
        SceneObject object = m_context.objects().objects[drag.object];
        if (drag.isOfField()) {
            setField(drag, fieldsOf(object, m_context.objects())[drag.handle.index].usual);
        } else if (drag.handle.part == Part::Point) {
            std::vector<Point> cells = object.cellsOfPoints();
            cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(drag.handle.index));
            object.setPoints(cells);
            put(drag, object);
        }
    }

    void setField(const Drag &drag, const UserType::Value &value) const
    {
        SceneObject object = m_context.objects().objects[drag.object];
        setFieldValue(object, fieldsOf(object, m_context.objects()), drag.handle.index, value);
        put(drag, object);
    }

    void put(const Drag &drag, const SceneObject &object) const
    {
        if (const std::optional<QString> obstacle = obstacleToPoints(object)) {
            Q_EMIT m_context.document.announced(*obstacle);
            return;
        }
        ObjectLayer layer = m_context.objects();
        layer.objects[drag.object] = object;
        m_context.changeObjects(Tr::tr("Edit %1").arg(shownNameOf(object)), layer);
    }

    CellToolContext m_context;
    const FlatCamera &m_camera;
    std::unique_ptr<Tool> m_tool;
    std::optional<Drag> m_drag;
};

} // namespace

std::unique_ptr<Tool> withObjectHandles(const CellToolContext &context, const FlatCamera &camera,
                                        std::unique_ptr<Tool> tool)
{
    return std::make_unique<HandleTool>(context, camera, std::move(tool));
}

} // namespace silt::cells
