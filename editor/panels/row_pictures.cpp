#include "editor/panels/row_pictures.h"

#include "editor/widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>

namespace silt {
namespace {

QPixmap clearPicture(QSize size)
{
    QPixmap picture(size * qApp->devicePixelRatio());
    picture.setDevicePixelRatio(qApp->devicePixelRatio());
    picture.fill(Qt::transparent);
    return picture;
}

} // namespace

int indentAt(std::size_t depth)
{
    constexpr std::size_t deepest = 6;
    return 14 * static_cast<int>(std::min(depth, deepest));
}

QPixmap indented(const QPixmap &picture, std::size_t depth)
{
    if (depth == 0)
        return picture;
    QPixmap wider =
        clearPicture(picture.deviceIndependentSize().toSize() + QSize(indentAt(depth), 0));
    QPainter(&wider).drawPixmap(indentAt(depth), 0, picture);
    return wider;
}

QPixmap groupPicture(bool isFolded)
{
    constexpr int side = 16;
    QPixmap picture = clearPicture({groupPictureWidth, side});
    QPainter painter(&picture);
    iconOf(Icon::Group).paint(&painter, groupPictureWidth - side, 0, side, side);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QApplication::palette().text());
    painter.translate(7, 8);
    painter.rotate(isFolded ? 0 : 90);
    painter.drawPolygon(QPolygonF({{-2.5, -4.5}, {3.5, 0}, {-2.5, 4.5}}));
    return picture;
}

} // namespace silt
