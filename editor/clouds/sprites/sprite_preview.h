#pragma once

#include "core/clouds/formats/sprites/animation.h"

#include <QTimer>
#include <QWidget>

namespace silt::clouds {

/// Plays a sprite, enlarged and at its true size. Dragging turns its camera, and the wheel zooms.
class SpritePreview : public QWidget
{
    Q_OBJECT

public:
    SpritePreview();

    void setAnimation(std::shared_ptr<const Animation> animation);
    QSize sizeHint() const override { return {420, 420}; }

Q_SIGNALS:
    void turned(QPointF degrees);
    /// The move is in heights of the sprite, to the right and up.
    void panned(QPointF shares);
    void zoomed(double factor);

private:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

    std::shared_ptr<const Animation> m_animation;
    std::size_t m_shown = 0;
    QTimer m_clock;
    QPointF m_pointer;
};

} // namespace silt::clouds
