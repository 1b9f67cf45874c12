#include "core/cells/design/moved_layer.h"

#include "core/cells/design/cell_layer.h"

namespace silt::cells {

ContentPointer movedLayer(const ContentPointer &content, Point shift)
{
    if (shift == Point())
        return content;
    const CellLayer &cells = CellLayer::of(*content);
    const auto empty = std::make_shared<const CellLayer>(cells.tiles.cells());
    const std::shared_ptr<const CellLayer> moved = empty->pasted(cells, shift);
    return moved ? moved : empty;
}

} // namespace silt::cells
