#pragma once

#include "core/cells/formats/appearance.h"
#include "editor/cells/tile_tracker.h"
#include "editor/view/renderer.h"

namespace silt::cells {

/// Draws the same colours as the shader, without the glow.
class RasterCellRenderer final : public RasterRenderer
{
public:
    void draw(const Snapshot &world, const Camera &anyCamera, QPainter &painter) override;

private:
    TileTracker m_tracker;
    std::unique_ptr<Appearance> m_appearance;
    QImage m_picture; ///< one pixel for each cell
    QImage m_view;    ///< at the screen's resolution
};

} // namespace silt::cells
