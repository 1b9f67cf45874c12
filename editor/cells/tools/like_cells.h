#pragma once

#include "core/base/shapes.h"
#include "editor/cells/tools/cell_tool_context.h"

namespace silt::cells {

/// Finds the cells of the material under the pointer, and remembers them while they stay the same.
class LikeCells
{
public:
    enum class Reach { Connected, Everywhere };

    LikeCells(const CellToolContext &context, Reach reach)
        : m_context(context)
        , m_reach(reach)
    {
    }

    Region at(Point cell) const
    {
        std::shared_ptr<const void> source = m_context.backdrop();
        if (!source)
            source = m_context.document.world();
        if (source != m_source.lock() || !m_found.contains(cell)) {
            m_source = source;
            m_found = m_context.allLike(cell);
            if (m_reach == Reach::Connected)
                m_found = connectedPart(m_found, cell);
        }
        return m_found;
    }

    /// Like `at()`, but returns only the cell itself if a search at every frame would be too slow.
    Region previewAt(Point cell) const
    {
        constexpr std::int64_t maxWorldArea = 2048LL * 1024;
        const bool isCheap = m_context.setup().size.area() <= maxWorldArea
                             && m_context.document.playback().transport() != Transport::Playing;
        return isCheap ? at(cell) : Region(Box{cell, {1, 1}});
    }

private:
    CellToolContext m_context;
    Reach m_reach;
    mutable std::weak_ptr<const void> m_source; ///< the world or the backdrop that was searched
    mutable Region m_found;
};

} // namespace silt::cells
