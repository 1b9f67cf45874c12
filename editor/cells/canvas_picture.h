#pragma once

#include "core/cells/design/design_renderer.h"
#include "editor/cells/views/faded_layers.h"
#include "editor/view/flat_camera.h"

#include <QFuture>
#include <QThreadPool>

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

    /// Starts on a large picture of a world that plays, so that the window stays free for input.
    std::optional<QFuture<void>> prepare(const SnapshotPointer &world, const FlatCamera &camera);
    RenderedPicture draw(const Snapshot &world, const FlatCamera &camera);

private:
    struct Prepared
    {
        SnapshotPointer world;
        PictureView view;
        QFuture<RenderedPicture> picture;
    };

    /// Waits for the renderer, and returns what it has prepared.
    std::optional<Prepared> takePrepared();

    std::function<Choices()> m_choices;
    DesignRenderer m_renderer;
    std::unique_ptr<FadedLayers> m_faded;
    std::optional<Prepared> m_prepared;
    PictureView m_lastView; ///< the last that was worth preparing
    bool m_isAhead = false; ///< the renderer has drawn a picture that was never shown
    QThreadPool m_thread;   ///< it comes last, so that it finishes before the renderer goes
};

} // namespace silt::cells
