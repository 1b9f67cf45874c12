#pragma once

#include "core/cells/design/design_renderer.h"
#include "editor/cells/views/faded_layers.h"
#include "editor/view/flat_camera.h"

namespace silt::cells {

/// Draws the picture of what a camera sees, which either canvas then scales to the screen.
class CanvasPicture
{
public:
    /// What the editor has the canvas show besides the world.
    struct Choices
    {
        Design design;
        PictureView::Lighting lighting{};
        std::optional<int> pinnedLayer;
        bool isPlaying = false;
        bool isDesign = false; ///< layers have their opacities only while there is no run
    };

    explicit CanvasPicture(std::function<Choices()> choices)
        : m_choices(std::move(choices))
    {
    }

    RenderedPicture draw(const Snapshot &world, const FlatCamera &camera)
    {
        const Choices choices = m_choices();
        const QRect cells = camera.visibleCells();
        // A picture that is a little coarser than the screen saves three quarters of the work,
        // which matters most while a large world plays.
        constexpr int manyCells = 1'000'000;
        const double coarsest =
            choices.isPlaying && cells.width() * cells.height() > manyCells ? 1.95 : 1.45;
        const PictureView view{{{cells.x(), cells.y()}, {cells.width(), cells.height()}},
                               PictureView::stepFor(coarsest / camera.zoom()),
                               choices.lighting};
        RenderedPicture picture =
            m_renderer.draw(choices.design, CellSnapshot::of(world), view, choices.pinnedLayer);
        if (choices.isDesign && FadedLayers::areIn(choices.design)) {
            if (!m_faded)
                m_faded = std::make_unique<FadedLayers>();
            return m_faded->draw(choices.design, picture, view, choices.pinnedLayer);
        }
        if (std::exchange(m_faded, nullptr))
            picture.changed = picture.area;
        return picture;
    }

private:
    std::function<Choices()> m_choices;
    DesignRenderer m_renderer;
    std::unique_ptr<FadedLayers> m_faded;
};

} // namespace silt::cells
