#include "editor/cells/tools/like_cells.h"
#include "editor/cells/tools/tools.h"

namespace silt::cells {
namespace {

/// Starts a new selection, adds to it with Shift, and subtracts with the secondary button.
class SelectTool final : public Tool
{
public:
    SelectTool(const CellToolContext &context, ToolId id)
        : m_context(context)
        , m_id(id)
        , m_like(context,
                 id == ToolId::Wand ? LikeCells::Reach::Connected : LikeCells::Reach::Everywhere)
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        m_path = {pointer.cell};
        m_adds = pointer.hasShift;
        m_subtracts = button == Button::Secondary;
    }

    void move(const Pointer &pointer) override
    {
        if (pointer.cell != m_path.back())
            m_path.push_back(pointer.cell);
    }

    void moveAlong(std::span<const Pointer> path) override
    {
        for (const Pointer &pointer : path)
            move(pointer);
    }

    void release() override
    {
        // A plain click selects nothing.
        const bool isClick = m_path.size() == 1 && !m_context.values().snaps;
        const Region chosen =
            isDragged() ? (isClick ? Region() : dragged()) : m_like.at(m_path.front());
        const Region &before = *m_context.document.selection();
        if (m_subtracts)
            m_context.document.select(before - chosen);
        else
            m_context.document.select(m_adds ? before | chosen : chosen);
        m_path.clear();
    }

    void cancel() override
    {
        if (std::exchange(m_path, {}).empty())
            m_context.document.select({});
    }

    Region footprint(const Pointer &pointer) const override
    {
        if (!isDragged())
            return m_like.previewAt(pointer.cell);
        return m_path.empty() ? Region(m_context.boxBetween(pointer.cell, pointer.cell))
                              : dragged();
    }

private:
    bool isDragged() const { return m_id == ToolId::SelectBox || m_id == ToolId::Lasso; }

    Region dragged() const
    {
        if (m_id == ToolId::SelectBox)
            return Region(m_context.boxBetween(m_path.front(), m_path.back()));
        std::vector<Span> trail;
        for (std::size_t index = 1; index < m_path.size(); ++index)
            std::ranges::copy(Brush{.size = 1}.sweep(m_path[index - 1], m_path[index]),
                              std::back_inserter(trail));
        return polygonOf(m_path) | Region(std::move(trail));
    }

    CellToolContext m_context;
    ToolId m_id;
    LikeCells m_like;
    std::vector<Point> m_path;
    bool m_adds = false;
    bool m_subtracts = false;
};

} // namespace

std::unique_ptr<Tool> createSelectTool(const CellToolContext &context, ToolId id)
{
    return std::make_unique<SelectTool>(context, id);
}

} // namespace silt::cells
