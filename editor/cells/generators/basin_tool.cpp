#include "editor/cells/generators/basin_tool.h"

#include "core/base/shapes.h"
#include "core/cells/design/cell_setup.h"
#include "core/io/tr.h"
#include "editor/cells/tools/like_cells.h"

namespace silt::cells {
namespace {

/// Returns the lowest cell of a region that lies at a side or the bottom of the world.
std::optional<Point> leakOf(const Region &basin, Size world)
{
    for (auto span = basin.spans().rbegin(); span != basin.spans().rend(); ++span) {
        if (span->y == world.height - 1)
            return Point{(span->begin + span->end) / 2, span->y};
        if (span->begin == 0 || span->end == world.width)
            return Point{span->begin == 0 ? 0 : span->end - 1, span->y};
    }
    return std::nullopt;
}

class BasinTool final : public Tool
{
public:
    explicit BasinTool(const CellToolContext &context)
        : m_context(context)
        , m_like(context, LikeCells::Reach::Everywhere)
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        const Region basin = basinAt(pointer.cell, m_like.at(pointer.cell));
        if (basin.isEmpty())
            return;
        const std::optional<Point> leak = leakOf(basin, m_context.setup().size);
        if (!isFluidAt(pointer.cell)) {
            Q_EMIT m_context.document.announced(
                Tr::tr("Click in the open, where the surface should be."));
        } else if (leak && !pointer.hasShift && button == Button::Primary) {
            Q_EMIT m_context.document.announced(
                Tr::tr("The basin leaks: at this level it runs out to the scene's edge at %1, %2. "
                       "Click lower, or Shift-click to fill all of that.")
                    .arg(leak->x)
                    .arg(leak->y));
        } else if (m_context.document.acceptsPaint()) {
            const auto oneStep = m_context.document.joinSteps();
            if (!m_context.addMirroredMaterials(button))
                return;
            Paint paint = m_context.paintOf({Turn::None, basin}, button);
            paint.mode = PaintMode::Replace;
            Stroke(m_context.document, m_context.nameOfPaint(button, ToolId::Basin))
                .apply(std::make_shared<CellEdit>(std::move(paint)));
        }
    }

    Region footprint(const Pointer &pointer) const override
    {
        return isFluidAt(pointer.cell) ? basinAt(pointer.cell, m_like.previewAt(pointer.cell))
                                       : Region();
    }

private:
    bool isFluidAt(Point cell) const
    {
        const std::optional<MaterialId> id = m_context.materialAt(cell);
        if (!id)
            return false;
        const Phase phase = (*m_context.setup().materials)[*id].phase;
        return id == MaterialId::Empty || phase == Phase::Liquid || phase == Phase::Gas;
    }

    Region basinAt(Point cell, const Region &alike) const
    {
        const Size size = m_context.setup().size;
        const Region below(Box::between({0, cell.y}, {size.width, size.height}));
        return connectedPart(m_context.confined(alike & below), cell);
    }

    CellToolContext m_context;
    LikeCells m_like;
};

} // namespace

std::unique_ptr<Tool> createBasinTool(const CellToolContext &context)
{
    return std::make_unique<BasinTool>(context);
}

} // namespace silt::cells
