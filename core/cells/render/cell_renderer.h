#pragma once

#include "core/cells/engine/state/state.h"
#include "core/cells/engine/world_setup.h"
#include "core/cells/render/backdrops.h"
#include "core/cells/render/picture_layout.h"

namespace silt::cells {

/// Opaque pixels that cover a view. They last until the renderer draws again.
struct RenderedPicture
{
    /// Both boxes count in pixels from the world's corner.
    Box area;
    Box changed; ///< the part that differs from the last picture
    int step = 1;
    std::span<const Pixel> pixels; ///< those of `area`, in reading order

    /// Returns the pixel that shows a cell.
    Pixel at(Point cell) const { return pixels[area.indexOf({cell.x / step, cell.y / step})]; }
};

/// Draws the one picture of a cell world, which every canvas, recording and export shows. It
/// remembers its work, and redoes only what is in view and has changed. The result never depends
/// on what it drew before.
class CellRenderer
{
public:
    CellRenderer();
    ~CellRenderer();

    RenderedPicture draw(const WorldSetup &setup, const State &state, const Scenery &scenery,
                         std::span<const ShownBackdrop> backdrops, const PictureView &view);

private:
    class Drawing;

    std::unique_ptr<Drawing> m_drawing;
};

} // namespace silt::cells
