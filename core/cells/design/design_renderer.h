#pragma once

#include "core/cells/design/cell_simulation.h"
#include "core/cells/render/cell_renderer.h"
#include "core/scene/scene.h"

namespace silt::cells {

/// Draws worlds amid the scenery and the backdrops of their design.
class DesignRenderer
{
public:
    /// A pinned layer lies where it was drawn, whatever its parallax.
    RenderedPicture draw(const Design &design, const CellSnapshot &world, const PictureView &view,
                         std::optional<int> pinnedLayer = {});

private:
    class LayerPicture;

    std::shared_ptr<const LayerPicture> pictureOf(const Layer &layer,
                                                  const WorldSetup &world) const;

    CellRenderer m_renderer;
    /// These are kept so that the renderer can tell an unchanged backdrop by its address.
    std::vector<std::shared_ptr<const LayerPicture>> m_pictures;
};

} // namespace silt::cells
