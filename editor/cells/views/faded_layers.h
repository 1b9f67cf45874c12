#pragma once

#include "core/cells/design/design_renderer.h"

namespace silt::cells {

/// Shows the layers of a design's world at their opacities. It draws the world once more without
/// the faded layers, and lays those over that picture.
class FadedLayers
{
public:
    static bool areIn(const Design &design);

    /// `whole` is the picture of the design's whole world in that view.
    RenderedPicture draw(const Design &design, const RenderedPicture &whole,
                         const PictureView &view, std::optional<int> pinnedLayer);

private:
    struct Sheet
    {
        ShownLayer layer;
        unsigned opacity = 0; ///< in 256ths

        bool operator==(const Sheet &) const = default;
    };

    static std::vector<Sheet> sheetsOf(const Design &design);

    void composeOpaqueSheets(const Design &design);
    void blend(const RenderedPicture &opaque, const RenderedPicture &whole, Box part);

    std::vector<Sheet> m_sheets; ///< the lowest first
    SetupPointer m_setup;
    Seed m_seed{};
    std::unique_ptr<Composer> m_composer;
    SnapshotPointer m_opaqueWorld;
    DesignRenderer m_renderer;
    Box m_area;
    std::vector<Pixel> m_pixels;
};

} // namespace silt::cells
