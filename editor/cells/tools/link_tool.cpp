#include "core/io/tr.h"
#include "editor/cells/objects/link_marks.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/cells/tools/tools.h"
#include "editor/cells/views/joint_marks.h"
#include "editor/view/marks.h"

#include <QPainter>

namespace silt::cells {
namespace {

/// Drags a link from one object to another, and removes one with the secondary button.
class LinkTool final : public Tool
{
public:
    LinkTool(const CellToolContext &context, const FlatCamera &camera)
        : m_context(context)
        , m_camera(camera)
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        if (!m_context.document.acceptsObjectChanges())
            return;
        const SnapshotPointer world = m_context.document.world();
        if (button == Button::Secondary) {
            if (const std::optional<LinkMark> link = linkAt(marksIn(*world), pointer.cell))
                removeLink(m_context, link->sourceName, link->target);
            return;
        }
        m_source = objectAt(pointer.cell);
        m_start = pointer.cell;
        m_end = pointer.cell;
        m_historyChanges = m_context.document.historyChanges();
        m_context.options.chooseObject(m_source);
    }

    void move(const Pointer &pointer) override { m_end = pointer.cell; }
    void cancel() override
    {
        m_source.reset();
        m_start.reset();
    }

    void release() override
    {
        const std::optional<std::size_t> from = source();
        const std::optional<std::size_t> to = objectAt(m_end);
        const bool isDrag = m_start && m_start != m_end;
        cancel();
        if (from && to && from != to)
            addLink(m_context, *from, *to);
        else if (isDrag && !from)
            Q_EMIT m_context.document.announced(
                Tr::tr("Start on an object that gives a signal, such as a lever or a zone. The "
                       "frame of a probe or a region is not one."));
        else if (isDrag)
            Q_EMIT m_context.document.announced(
                Tr::tr("Let go on the object that is to follow the signal."));
    }

    void drawPreview(const Pointer &pointer, const Camera & /*camera*/,
                     QPainter &painter) const override
    {
        const SnapshotPointer world = m_context.document.world();
        const ObjectMarks marks = marksIn(*world);
        const std::optional<std::size_t> from = source();
        const std::optional<std::size_t> under = objectAt(pointer.cell);
        const std::optional<QString> obstacle = from && under && from != under
                                                    ? obstacleToLink(marks.layer, *from, *under)
                                                    : std::nullopt;
        const QColor colour = obstacle ? faultColour : QColor(Qt::white);
        const QRectF end = under ? marks.rectOf(*under)
                                 : QRectF(pixelAt(m_camera, toVector(pointer.cell)), QSizeF(0, 0));
        if (under)
            drawMark(painter, QPolygonF(end), colour, 2);
        if (from && from != under)
            drawLinkArrow(painter, lineBetween(marks.rectOf(*from), end), colour, 2);
        if (const std::optional<LinkMark> link =
                from || under ? std::nullopt : linkAt(marks, pointer.cell))
            drawLinkArrow(painter, link->line, colour, 2.5);
    }

private:
    ObjectMarks marksIn(const Snapshot &world) const
    {
        return {m_context.setup().settings.objects, CellSnapshot::of(world), m_camera};
    }

    std::optional<std::size_t> objectAt(Point cell) const
    {
        return marksIn(*m_context.document.world()).objectAt(cell, SceneObject::Type::Zone);
    }

    /// After an undo in the middle of a drag, the position may be that of another object.
    std::optional<std::size_t> source() const
    {
        return m_historyChanges == m_context.document.historyChanges() ? m_source : std::nullopt;
    }

    CellToolContext m_context;
    const FlatCamera &m_camera;
    std::optional<std::size_t> m_source;
    std::optional<Point> m_start;
    Point m_end;
    std::int64_t m_historyChanges = 0;
};

} // namespace

std::unique_ptr<Tool> createLinkTool(const CellToolContext &context, const FlatCamera &camera)
{
    return std::make_unique<LinkTool>(context, camera);
}

} // namespace silt::cells
