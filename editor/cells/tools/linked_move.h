#pragma once

#include "editor/cells/tools/cell_tool_context.h"

namespace silt::cells {

/// Moves a layer that follows a file, as a whole. What leaves the world comes back with it.
class LinkedMove
{
public:
    explicit LinkedMove(const CellToolContext &context)
        : m_context(context)
    {
    }

    /// Whether the Move tool would now move such a layer, and not the selection.
    bool applies() const;
    /// Returns all of the layer's cells, or announces why they cannot move.
    std::optional<Clip> lift() const;
    void moveBy(Point shift);

private:
    /// Returns the layer as an import places it, or null if the file cannot give that.
    ContentPointer unmovedContent() const;

    CellToolContext m_context;
    // These spare a series of moves from reading the file each time.
    ContentPointer m_unmoved;
    std::weak_ptr<const LayerContent> m_moved;
};

} // namespace silt::cells
