#include "editor/widgets/icons.h"

#include "core/scene/files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace silt {
namespace {

/// In the order of `Icon`.
constexpr std::array fileNames{"plus-lg",
                               "layers-half",
                               "brush",
                               "bricks",
                               "x-square",
                               "x-lg",
                               "thermometer-snow",
                               "scissors",
                               "arrow-down",
                               "files",
                               "circle",
                               "box-arrow-in-down",
                               "eraser",
                               "box-arrow-up",
                               "paint-bucket",
                               "arrows-fullscreen",
                               "align-bottom",
                               "door-open",
                               "grid-3x3",
                               "thermometer-high",
                               "eye-slash",
                               "image",
                               "diamond",
                               "bezier2",
                               "slash-lg",
                               "link-45deg",
                               "lock-fill",
                               "geo-alt",
                               "layer-backward",
                               "symmetry-vertical",
                               "symmetry-horizontal",
                               "chevron-double-right",
                               "arrows-move",
                               "file-earmark-plus",
                               "box",
                               "folder2-open",
                               "pause-fill",
                               "eyedropper",
                               "play-fill",
                               "pentagon",
                               "square",
                               "arrow-clockwise",
                               "trash3",
                               "arrow-left-right",
                               "save",
                               "bounding-box-circles",
                               "intersect",
                               "water",
                               "magnet",
                               "bullseye",
                               "cloud-drizzle",
                               "square-fill",
                               "skip-end-fill",
                               "stop-fill",
                               "fonts",
                               "palette",
                               "record-circle",
                               "arrow-counterclockwise",
                               "unlock",
                               "arrow-up",
                               "eye",
                               "magic",
                               "wind",
                               "zoom-in",
                               "zoom-out"};
static_assert(fileNames.size() == static_cast<std::size_t>(Icon::ZoomOut) + 1);

class RecolouringEngine final : public QIconEngine
{
public:
    explicit RecolouringEngine(QString path)
        : m_path(std::move(path))
    {
    }

    QIconEngine *clone() const override { return new RecolouringEngine(m_path); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette::ColorGroup group =
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QString colour = QApplication::palette().color(group, QPalette::ButtonText).name();
        const QString key =
            QString("%1 %2 %3x%4").arg(m_path, colour).arg(size.width()).arg(size.height());
        QPixmap result;
        if (QPixmapCache::find(key, &result) || size.isEmpty())
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(readFile(m_path).replace("currentColor", colour.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_path;
};

} // namespace

QIcon iconOf(Icon icon)
{
    return QIcon(new RecolouringEngine(
        QString(":/icons/%1.svg").arg(fileNames[static_cast<std::size_t>(icon)])));
}

} // namespace silt
