#include "editor/cells/raster_cell_renderer.h"

#include <QPainter>

namespace silt::cells {
namespace {

class RasterCellRenderer final : public RasterRenderer
{
public:
    explicit RasterCellRenderer(std::unique_ptr<CanvasPicture> picture)
        : m_picture(std::move(picture))
    {
    }

    std::optional<QFuture<void>> prepare(const SnapshotPointer &world,
                                         const Camera &camera) override
    {
        return m_picture->prepare(world, FlatCamera::of(camera));
    }

    void draw(const Snapshot &world, const Camera &anyCamera, QPainter &painter) override
    {
        const FlatCamera &camera = FlatCamera::of(anyCamera);
        const QRect shown = camera.worldRect() & QRect({}, camera.viewport());
        const RenderedPicture picture = m_picture->draw(world, camera);
        if (shown.isEmpty() || picture.area.isEmpty())
            return;
        if (m_view.size() != shown.size())
            m_view = QImage(shown.size(), QImage::Format_RGB32);

        // This scales by the camera's own rule, as QPainter would put some cells a pixel off.
        const auto pixelAt = [&](QPoint onScreen) {
            const Point cell = camera.cellAt(onScreen);
            const auto &[corner, size] = picture.area;
            return Point{std::clamp(cell.x / picture.step - corner.x, 0, size.width - 1),
                         std::clamp(cell.y / picture.step - corner.y, 0, size.height - 1)};
        };
        std::vector<int> columns(shown.width());
        for (int x = 0; x < shown.width(); ++x)
            columns[x] = pixelAt({shown.left() + x, 0}).x;
        int previousRow = -1;
        for (int y = 0; y < shown.height(); ++y) {
            const int row = pixelAt({0, shown.top() + y}).y;
            auto *target = reinterpret_cast<QRgb *>(m_view.scanLine(y));
            const Pixel *source =
                &picture.pixels[static_cast<std::size_t>(row) * picture.area.size.width];
            if (std::exchange(previousRow, row) == row)
                std::copy_n(target - shown.width(), shown.width(), target);
            else
                std::ranges::transform(columns, target,
                                       [source](int column) { return source[column]; });
        }
        painter.drawImage(shown.topLeft(), m_view);
    }

private:
    std::unique_ptr<CanvasPicture> m_picture;
    QImage m_view; ///< at the screen's resolution
};

} // namespace

std::unique_ptr<RasterRenderer> createRasterCellRenderer(std::unique_ptr<CanvasPicture> picture)
{
    return std::make_unique<RasterCellRenderer>(std::move(picture));
}

} // namespace silt::cells
