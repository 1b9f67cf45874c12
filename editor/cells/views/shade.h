#pragma once

#include "editor/view/flat_camera.h"

#include <QPainter>
#include <cmath>

namespace silt::cells {

/// Covers the cells in view with `colourAt(cell)`, sampling them where several share a pixel.
template<typename ColourAt>
void shade(const FlatCamera &camera, QPainter &painter, const ColourAt &colourAt)
{
    const QRect cells = camera.visibleCells();
    const int step = std::max(1, static_cast<int>(std::ceil(1 / camera.zoom())));
    QImage picture(divideRoundingUp(cells.width(), step), divideRoundingUp(cells.height(), step),
                   QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < picture.height(); ++y) {
        auto *pixels = reinterpret_cast<QRgb *>(picture.scanLine(y));
        for (int x = 0; x < picture.width(); ++x)
            pixels[x] =
                qPremultiply(colourAt(Point{cells.left() + x * step, cells.top() + y * step}));
    }
    painter.drawImage(
        QRect(camera.cornerOf({cells.left(), cells.top()}),
              camera.cornerOf({cells.right() + 1, cells.bottom() + 1}) - QPoint(1, 1)),
        picture);
}

} // namespace silt::cells
