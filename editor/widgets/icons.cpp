#include "editor/widgets/icons.h"

#include "core/io/files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace silt {
namespace {

/// The names must be in the order of `Icon`.
constexpr std::array fileNames{"plus-lg",
                               "silt-area",
                               "silt-arrow",
                               "arrow-left",
                               "layers-half",
                               "silt-behind",
                               "brush",
                               "bricks",
                               "x-square",
                               "x-lg",
                               "thermometer-snow",
                               "graph-up",
                               "scissors",
                               "arrow-down",
                               "files",
                               "circle",
                               "box-arrow-in-down",
                               "eraser",
                               "box-arrow-up",
                               "x-circle-fill",
                               "silt-star",
                               "paint-bucket",
                               "arrows-fullscreen",
                               "align-bottom",
                               "window-stack",
                               "door-open",
                               "box-arrow-in-right",
                               "flag",
                               "silt-grab",
                               "grid-3x3",
                               "silt-group",
                               "thermometer-high",
                               "eye-slash",
                               "silt-hinge",
                               "image",
                               "info-circle",
                               "silt-in-front",
                               "diamond",
                               "silt-lamp",
                               "bezier2",
                               "slash-lg",
                               "link-45deg",
                               "lock-fill",
                               "repeat",
                               "silt-loose",
                               "geo-alt",
                               "layer-backward",
                               "check-circle-fill",
                               "symmetry-vertical",
                               "symmetry-horizontal",
                               "chevron-double-right",
                               "arrows-move",
                               "file-earmark-plus",
                               "box",
                               "folder2-open",
                               "silt-path",
                               "pause-fill",
                               "eyedropper",
                               "pin-angle",
                               "play-fill",
                               "silt-player",
                               "pentagon",
                               "speedometer2",
                               "question-circle",
                               "silt-rain",
                               "silt-recent",
                               "camera-reels",
                               "square",
                               "arrow-clockwise",
                               "trash3",
                               "arrow-left-right",
                               "silt-rope",
                               "save",
                               "bounding-box-circles",
                               "intersect",
                               "silt-slider",
                               "water",
                               "magnet",
                               "bullseye",
                               "cloud-drizzle",
                               "silt-spring",
                               "square-fill",
                               "skip-end-fill",
                               "skip-start-fill",
                               "stop-fill",
                               "fonts",
                               "palette",
                               "chevron-bar-right",
                               "chevron-bar-left",
                               "record-circle",
                               "arrow-counterclockwise",
                               "unlock",
                               "arrow-up",
                               "eye",
                               "hourglass-split",
                               "magic",
                               "exclamation-triangle",
                               "wind",
                               "silt-wire",
                               "zoom-in",
                               "zoom-out"};
static_assert(fileNames.size() == static_cast<std::size_t>(Icon::ZoomOut) + 1);

class RecolouringEngine final : public QIconEngine
{
public:
    RecolouringEngine(QString path, QColor colour)
        : m_path(std::move(path))
        , m_colour(colour)
    {
    }

    QIconEngine *clone() const override { return new RecolouringEngine(m_path, m_colour); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette::ColorGroup group =
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QString colour =
            (m_colour.isValid() ? m_colour
                                : QApplication::palette().color(group, QPalette::ButtonText))
                .name();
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
    QColor m_colour;
};

} // namespace

QIcon iconOf(Icon icon, const QColor &colour)
{
    return QIcon(new RecolouringEngine(
        QString(":/icons/%1.svg").arg(fileNames[static_cast<std::size_t>(icon)]), colour));
}

} // namespace silt
