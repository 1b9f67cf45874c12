#include "core/base/shapes.h"
#include "core/io/tr.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/cells/objects/object_types.h"
#include "editor/cells/objects/outline_marks.h"
#include "editor/cells/tools/tools.h"
#include "editor/view/marks.h"

#include <QGuiApplication>
#include <QLineF>

namespace silt::cells {
namespace {

/// Makes a path or a polygon, with a click for each point.
class PathTool final : public Tool
{
public:
    PathTool(const CellToolContext &context, const FlatCamera &camera, SceneObject::Type type)
        : m_context(context)
        , m_camera(camera)
        , m_type(type)
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        if (!m_context.document.acceptsObjectChanges())
            return;
        const Point cell = nextPointAt(pointer);
        if (button == Button::Secondary || isAtAnEnd(cell)) {
            finish();
            return;
        }
        // The handles of the last object would get in the way.
        if (m_cells.empty())
            m_context.options.chooseObjects({});
        m_cells.push_back(cell);
        if (m_cells.size() == SceneObject::maxPoints)
            finish();
    }

    void cancel() override
    {
        if (std::exchange(m_cells, {}).empty())
            m_context.options.chooseObjects({});
    }

    bool pressKey(Qt::Key key) override
    {
        if (m_cells.empty())
            return false;
        if (key == Qt::Key_Return || key == Qt::Key_Enter)
            finish();
        else if (key == Qt::Key_Backspace || key == Qt::Key_Delete)
            m_cells.pop_back();
        else
            return false;
        return true;
    }

    void drawPreview(const Pointer &pointer, const Camera & /*camera*/,
                     QPainter &painter) const override
    {
        std::vector<Point> cells = m_cells;
        cells.push_back(nextPointAt(pointer));
        if (m_type == SceneObject::Type::Polygon)
            cells.push_back(cells.front());
        const QPolygonF line = lineThrough(cells, m_camera);
        drawMark(painter, line, markColourOf(m_type));
        for (const QPointF point : line)
            drawMark(painter, QPolygonF(QList{point}), Qt::white, 6);
    }

private:
    Point nextPointAt(const Pointer &pointer) const
    {
        const bool isAligned = pointer.hasShift && !m_cells.empty();
        return m_context.placed(isAligned ? alignedEnd(m_cells.back(), pointer.cell)
                                          : pointer.cell);
    }

    /// A second click on the last point ends it, and so does one on a polygon's first.
    bool isAtAnEnd(Point cell) const
    {
        const auto isNear = [&](Point other) {
            const QPolygonF way = lineThrough(std::array{cell, other}, m_camera);
            return QLineF(way.first(), way.last()).length() < 4 * qGuiApp->devicePixelRatio();
        };
        return !m_cells.empty()
               && (isNear(m_cells.back())
                   || (m_type == SceneObject::Type::Polygon && isNear(m_cells.front())));
    }

    void finish()
    {
        if (m_cells.empty() || !m_context.document.acceptsObjectChanges())
            return;
        SceneObject object = SceneObject::of(m_type);
        object.name = numberedName(m_context.objects(), typeNameOf(m_type).toStdString());
        object.setPoints(m_cells);
        if (const std::optional<QString> obstacle = obstacleToPoints(object)) {
            Q_EMIT m_context.document.announced(*obstacle);
            return;
        }
        m_cells.clear();
        addObject(m_context, object);
    }

    CellToolContext m_context;
    const FlatCamera &m_camera;
    SceneObject::Type m_type;
    std::vector<Point> m_cells;
};

} // namespace

std::unique_ptr<Tool> createPathTool(const CellToolContext &context, const FlatCamera &camera,
                                     SceneObject::Type type)
{
    return std::make_unique<PathTool>(context, camera, type);
}

} // namespace silt::cells
