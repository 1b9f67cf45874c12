#pragma once

#include "core/cells/design/design_renderer.h"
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
        return m_renderer.draw(choices.design, CellSnapshot::of(world),
                               {{{cells.x(), cells.y()}, {cells.width(), cells.height()}},
                                PictureView::stepFor(coarsest / camera.zoom()),
                                choices.lighting},
                               choices.pinnedLayer);
    }

private:
    std::function<Choices()> m_choices;
    DesignRenderer m_renderer;
};

} // namespace silt::cells
