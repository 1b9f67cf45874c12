#pragma once

#include "core/base/shapes.h"
#include "editor/cells/tools/easel.h"

namespace silt::cells {

/// Finds the cells of the material under the pointer, and remembers them while they stay the same.
class LikeCells
{
public:
    enum class Reach { Connected, Everywhere };

    LikeCells(const Easel &easel, Reach reach)
        : m_easel(easel)
        , m_reach(reach)
    {
    }

    Region at(Point cell) const
    {
        if (const SnapshotPointer world = m_easel.document.world();
            world != m_world.lock() || !m_found.contains(cell)) {
            m_world = world;
            m_found = m_easel.allLike(cell);
            if (m_reach == Reach::Connected)
                m_found = connectedPart(m_found, cell);
        }
        return m_found;
    }

    /// Only the cell itself where finding them at every frame would slow the window down.
    Region previewAt(Point cell) const
    {
        constexpr std::int64_t largestWorld = 2048LL * 1024;
        const bool isCheap = m_easel.setup().size.area() <= largestWorld
                             && m_easel.document.playback().transport() != Transport::Playing;
        return isCheap ? at(cell) : Region(Box{cell, {1, 1}});
    }

private:
    Easel m_easel;
    Reach m_reach;
    mutable std::weak_ptr<const Snapshot> m_world;
    mutable Region m_found;
};

} // namespace silt::cells
