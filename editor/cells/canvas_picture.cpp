#include "editor/cells/canvas_picture.h"

#include <QtConcurrentRun>

namespace silt::cells {
namespace {

PictureView viewOf(const CanvasPicture::Choices &choices, const FlatCamera &camera)
{
    const QRect cells = camera.visibleCells();
    // A picture that is a little coarser than the screen saves three quarters of the work, which
    // matters most while a large world plays.
    constexpr int manyCells = 1'000'000;
    const double coarsest =
        choices.isPlaying && cells.width() * cells.height() > manyCells ? 1.95 : 1.45;
    return {{{cells.x(), cells.y()}, {cells.width(), cells.height()}},
            PictureView::stepFor(coarsest / camera.zoom()),
            choices.lighting};
}

} // namespace

std::optional<QFuture<void>> CanvasPicture::prepare(const SnapshotPointer &world,
                                                    const FlatCamera &camera)
{
    constexpr int cellsWorthPreparing = 500'000;
    const Choices choices = m_choices();
    const PictureView view = viewOf(choices, camera);
    // While the camera moves, a prepared picture would be out of date before it was shown.
    if (!choices.isPlaying || view.cells.size.area() < cellsWorthPreparing
        || std::exchange(m_lastView, view) != view)
        return std::nullopt;
    m_isAhead |= takePrepared().has_value();
    m_prepared = {world, view, QtConcurrent::run(&m_thread, [this, choices, world, view] {
                      return m_renderer.draw(choices.design, CellSnapshot::of(*world), view,
                                             choices.pinnedLayer);
                  })};
    return QFuture<void>(m_prepared->picture);
}

RenderedPicture CanvasPicture::draw(const Snapshot &world, const FlatCamera &camera)
{
    const Choices choices = m_choices();
    const PictureView view = viewOf(choices, camera);
    const std::optional<Prepared> prepared = takePrepared();
    const bool isPrepared =
        prepared && choices.isPlaying && prepared->world.get() == &world && prepared->view == view;
    RenderedPicture picture = isPrepared ? prepared->picture.result()
                                         : m_renderer.draw(choices.design, CellSnapshot::of(world),
                                                           view, choices.pinnedLayer);
    if (std::exchange(m_isAhead, false) || (prepared && !isPrepared))
        picture.changed = picture.area;
    if (choices.isDesign && FadedLayers::areIn(choices.design)) {
        if (!m_faded)
            m_faded = std::make_unique<FadedLayers>();
        return m_faded->draw(choices.design, picture, view, choices.pinnedLayer);
    }
    if (std::exchange(m_faded, nullptr))
        picture.changed = picture.area;
    return picture;
}

std::optional<CanvasPicture::Prepared> CanvasPicture::takePrepared()
{
    if (m_prepared)
        m_prepared->picture.waitForFinished();
    return std::exchange(m_prepared, std::nullopt);
}

} // namespace silt::cells
