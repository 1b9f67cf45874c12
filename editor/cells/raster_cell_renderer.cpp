#include "editor/cells/raster_cell_renderer.h"

#include "editor/view/flat_camera.h"

#include <QPainter>

namespace silt::cells {

void RasterCellRenderer::draw(const Snapshot &world, const Camera &anyCamera, QPainter &painter)
{
    const FlatCamera &camera = FlatCamera::of(anyCamera);
    const CellSnapshot &cells = CellSnapshot::of(world);
    m_tracker.follow(
        cells.setup, withFlyers(cells.state),
        [&] {
            m_appearance = std::make_unique<Appearance>(cells.setup);
            m_picture = blankPicture(cells.setup.size);
        },
        [&](Point place, const CellTile *tile) { m_appearance->draw(tile, place, m_picture); });

    const QRect shown = camera.worldRect() & QRect({}, camera.viewport());
    if (shown.isEmpty())
        return;
    if (m_view.size() != shown.size())
        m_view = QImage(shown.size(), QImage::Format_RGB32);

    // This scales by the camera's own rule, as QPainter would put some cells a pixel off.
    std::vector<int> columns(shown.width());
    for (int x = 0; x < shown.width(); ++x)
        columns[x] = std::clamp(camera.cellAt({shown.left() + x, 0}).x, 0, m_picture.width() - 1);
    int previousRow = -1;
    for (int y = 0; y < shown.height(); ++y) {
        const int row =
            std::clamp(camera.cellAt({0, shown.top() + y}).y, 0, m_picture.height() - 1);
        auto *target = reinterpret_cast<QRgb *>(m_view.scanLine(y));
        if (std::exchange(previousRow, row) == row) {
            std::copy_n(target - shown.width(), shown.width(), target);
            continue;
        }
        const auto *source = reinterpret_cast<const QRgb *>(m_picture.constScanLine(row));
        std::ranges::transform(columns, target, [source](int column) {
            const QRgb pixel = source[column];
            return qAlpha(pixel) == 255
                       ? pixel
                       : blend(backdrop, Rgb::unpack(pixel), qAlpha(pixel)).packed();
        });
    }
    painter.drawImage(shown.topLeft(), m_view);
}

} // namespace silt::cells
