#include "editor/clouds/sprites/sprite_preview.h"

#include <QMouseEvent>
#include <QPainter>

namespace silt::clouds {
namespace {

QBrush chequers()
{
    QPixmap tile(16, 16);
    tile.fill(QColor(52, 54, 60));
    QPainter painter(&tile);
    for (const int corner : {0, 8})
        painter.fillRect(corner, corner, 8, 8, QColor(62, 64, 71));
    return tile;
}

} // namespace

SpritePreview::SpritePreview()
{
    setObjectName("spritePreview");
    setAccessibleName(tr("Preview"));
    setToolTip(tr("Drag to turn the view, and with Shift to move it. The wheel zooms."));
    setCursor(Qt::OpenHandCursor);
    m_clock.setTimerType(Qt::PreciseTimer);
    m_clock.callOnTimeout(this, [this] {
        ++m_shown;
        update();
    });
}

void SpritePreview::setAnimation(std::shared_ptr<const Animation> animation)
{
    m_animation = std::move(animation);
    if (const int interval =
            m_animation ? 1000 * m_animation->sprite.timing.ticksAFrame / ticksPerSecond : 0;
        interval == 0)
        m_clock.stop();
    else if (interval != m_clock.interval() || !m_clock.isActive())
        m_clock.start(interval);
    update();
}

void SpritePreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_animation)
        return;
    // Sprites are enlarged by a whole number of the screen's own pixels.
    const double ratio = devicePixelRatioF();
    painter.scale(1 / ratio, 1 / ratio);
    const QSize area = size() * ratio;
    const QImage &picture = m_animation->pictures[m_shown % m_animation->pictures.size()];
    QRect place = m_animation->grid.placeIn({area.width(), area.height()});
    if (!QRect({}, area).contains(place))
        place = QRect({}, picture.size().scaled(area, Qt::KeepAspectRatio));
    painter.fillRect(place, chequers());
    painter.drawImage(place, picture);
    if (place.width() >= 3 * picture.width()) {
        painter.fillRect(picture.rect(), palette().base());
        painter.drawImage(0, 0, picture);
    }
}

void SpritePreview::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position();
}

void SpritePreview::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF move = event->position() - std::exchange(m_pointer, event->position());
    if (event->modifiers().testFlag(Qt::ShiftModifier)
        || event->buttons().testFlag(Qt::MiddleButton))
        Q_EMIT panned(QPointF(-move.x(), move.y()) / height());
    else
        Q_EMIT turned(QPointF(-move.x(), move.y()) / 2);
}

void SpritePreview::wheelEvent(QWheelEvent *event)
{
    Q_EMIT zoomed(std::pow(1.1, event->angleDelta().y() / 120.0));
}

} // namespace silt::clouds
