#include "core/base/shapes.h"
#include "editor/cells/tools/tools.h"

namespace silt::cells {
namespace {

/// Drags out a line, a rectangle or an ellipse, and paints it on release.
class ShapeTool final : public Tool
{
public:
    ShapeTool(const CellToolContext &context, ToolId id)
        : m_context(context)
        , m_id(id)
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        m_start = pointer.cell;
        m_end = pointer;
        m_button = button;
    }

    void move(const Pointer &pointer) override { m_end = pointer; }
    void cancel() override { m_start.reset(); }

    void release() override
    {
        if (const std::optional<Point> start = std::exchange(m_start, std::nullopt))
            m_context.paint(shapeBetween(*start, m_end), m_button, m_context.options.tool());
    }

    Region footprint(const Pointer &pointer) const override
    {
        return m_context.mirrored(shapeBetween(m_start.value_or(pointer.cell), pointer));
    }

private:
    Region shapeBetween(Point start, const Pointer &end) const
    {
        const ToolOptions::Values &values = m_context.values();
        if (m_id == ToolId::Line) {
            const Point from = m_context.snapped(start);
            const Point to = m_context.snapped(end.cell);
            return Region(values.brush.sweep(from, end.hasShift ? alignedEnd(from, to) : to));
        }
        const Box box =
            m_context.boxBetween(start, end.hasShift ? squaredEnd(start, end.cell) : end.cell);
        const auto shapeIn = [this](const Box &bounds) {
            return m_id == ToolId::Ellipse ? ellipseIn(bounds) : Region(bounds);
        };
        const Region outer = shapeIn(box);
        if (values.isFilled)
            return outer;
        // A cell on the edge is never hollowed out, so that even the thinnest ring holds water.
        const Region interior =
            outer.moved({1, 0}) & outer.moved({-1, 0}) & outer.moved({0, 1}) & outer.moved({0, -1});
        return outer - (shapeIn(box.shrunk(values.brush.size)) & interior);
    }

    CellToolContext m_context;
    ToolId m_id;
    std::optional<Point> m_start;
    Pointer m_end;
    Button m_button = Button::Primary;
};

/// Adds a corner with each click, until a click lands on the first or the last corner.
class PolygonTool final : public Tool
{
public:
    explicit PolygonTool(const CellToolContext &context)
        : m_context(context)
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        const Point corner = cornerAt(pointer);
        const auto isNear = [=](Point other) {
            return std::max(std::abs(other.x - corner.x), std::abs(other.y - corner.y)) <= 2;
        };
        if (m_corners.empty())
            m_button = button;
        if (m_corners.size() >= 3 && (isNear(m_corners.front()) || corner == m_corners.back()))
            finish();
        else if (m_corners.empty() || corner != m_corners.back())
            m_corners.push_back(corner);
    }

    void cancel() override { m_corners.clear(); }

    bool pressKey(Qt::Key key) override
    {
        if (m_corners.empty())
            return false;
        if (key == Qt::Key_Backspace)
            m_corners.pop_back();
        else if (key == Qt::Key_Return || key == Qt::Key_Enter)
            finish();
        else
            return false;
        return true;
    }

    Region footprint(const Pointer &pointer) const override
    {
        std::vector<Point> corners = m_corners;
        corners.push_back(cornerAt(pointer));
        return m_context.mirrored(shapeOf(corners));
    }

private:
    Point cornerAt(const Pointer &pointer) const
    {
        const Point cell = m_context.snapped(pointer.cell);
        return pointer.hasShift && !m_corners.empty() ? alignedEnd(m_corners.back(), cell) : cell;
    }

    Region shapeOf(const std::vector<Point> &corners) const
    {
        const bool isFilled = m_context.values().isFilled;
        const Brush pen = isFilled ? Brush{.size = 1} : m_context.values().brush;
        Region shape = isFilled ? polygonOf(corners) : Region();
        for (std::size_t index = 0; index < corners.size(); ++index)
            shape =
                shape | Region(pen.sweep(corners[index], corners[(index + 1) % corners.size()]));
        return shape;
    }

    void finish()
    {
        m_context.paint(shapeOf(std::exchange(m_corners, {})), m_button, ToolId::Polygon);
    }

    CellToolContext m_context;
    std::vector<Point> m_corners;
    Button m_button = Button::Primary;
};

} // namespace

std::unique_ptr<Tool> createShapeTool(const CellToolContext &context, ToolId id)
{
    if (id == ToolId::Polygon)
        return std::make_unique<PolygonTool>(context);
    return std::make_unique<ShapeTool>(context, id);
}

} // namespace silt::cells
