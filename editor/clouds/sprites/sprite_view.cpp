#include "editor/clouds/sprites/sprite_view.h"

#include <QGuiApplication>
#include <QPainter>

namespace silt::clouds {

SpriteView::SpriteView(CloudToolContext &context)
    : m_context(context)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    m_delay.callOnTimeout(this, &SpriteView::update);
    connect(&context, &CloudToolContext::designChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&context, &CloudToolContext::changed, this, [this] {
        if (m_context.values().showsSprite != isShown())
            update();
    });
    connect(&m_animator, &Animator::ready, this, [this](const Animator::Result &result) {
        if (result.value)
            m_grid = result.value->grid;
        else
            Q_EMIT m_context.document().announced(result.failure);
        Q_EMIT changed();
    });
}

void SpriteView::reset()
{
    m_grid.reset();
    m_animator.cancel();
    m_context.change(
        [this](ToolValues &values) { values.showsSprite = m_context.world().sprite.has_value(); });
    update();
}

void SpriteView::update()
{
    m_delay.stop();
    if (!m_context.values().showsSprite) {
        m_animator.cancel();
        if (std::exchange(m_grid, std::nullopt))
            Q_EMIT changed();
    } else if (isShown() && QGuiApplication::mouseButtons() != Qt::NoButton) {
        // A new frame would move the view under an object that is being dragged.
        m_delay.start();
    } else {
        m_animator.request({m_context.document().design().compose(),
                            m_context.world().sprite.value_or(SpriteSetup())});
    }
}

std::optional<Perspective> SpriteView::perspectiveIn(Size viewport) const
{
    if (!m_grid)
        return std::nullopt;
    Perspective view = m_grid->perspective;
    const int scale = m_grid->scaleIn(viewport);
    view.zoom *= static_cast<float>(scale);
    view.focalLength *=
        static_cast<float>(scale * view.viewport.height) / static_cast<float>(viewport.height);
    view.viewport = viewport;
    return view;
}

void SpriteView::draw(const Drawing &drawing, const Appearance &appearance, Size viewport,
                      QPainter &painter) const
{
    if (!m_grid)
        return;
    const QRect place = m_grid->placeIn(viewport);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.fillRect(0, 0, viewport.width, viewport.height,
                     QColor(blend(appearance.background, {128, 128, 128}, 40).packed()));
    painter.fillRect(place, QColor(appearance.background.packed()));
    painter.drawImage(place, m_grid->draw(drawing, appearance.hasOutline));
    painter.restore();
}

} // namespace silt::clouds
