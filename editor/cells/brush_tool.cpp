#include "editor/cells/brush_tool.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/engine/airflow.h"

namespace silt::cells {

BrushTool::BrushTool(Document &document, BrushOptions &options)
    : m_document(document)
    , m_options(options)
{
    connect(&options, &BrushOptions::brushChanged, this, [this] {
        if (m_stroke)
            paintTo(m_last);
        Q_EMIT footprintChanged();
    });
    connect(&document, &Document::currentSubstanceChanged, this,
            [this] { m_options.setEffect(BrushOptions::Effect::Paint); });
    // Playing with the button already down starts the pouring.
    connect(&document.playback(), &Playback::transportChanged, this, [this] {
        if (m_stroke && m_document.playback().transport() == Transport::Playing)
            paintTo(m_last);
    });
}

void BrushTool::press(Point cell, Button button)
{
    m_effect = m_options.effect();
    m_isReversed = button == Button::Secondary;
    m_ink = m_isReversed ? Ink() : CellSetup::materialOf(m_document.currentSubstance());
    m_heading = {};
    m_stroke = std::make_unique<Stroke>(m_document, strokeName());
    // One pattern for a whole stroke, so that its density does not depend on how fast it was made.
    ++m_salt;
    m_last = cell;
    paintTo(cell);
}

void BrushTool::move(Point cell)
{
    if (cell != m_last)
        paintTo(cell);
}

void BrushTool::release()
{
    m_stroke.reset();
}

bool BrushTool::pressKey(Qt::Key key)
{
    if (key == Qt::Key_Up)
        m_options.grow();
    else if (key == Qt::Key_Down)
        m_options.shrink();
    return key == Qt::Key_Up || key == Qt::Key_Down;
}

std::vector<Span> BrushTool::footprint(Point cell) const
{
    return m_options.brush().dab(cell);
}

QString BrushTool::strokeName() const
{
    using enum BrushOptions::Effect;
    if (m_effect == Wind)
        return tr("Blow");
    if (m_effect != Paint)
        return (m_effect == Heat) != m_isReversed ? tr("Heat") : tr("Cool");
    const auto index = static_cast<std::size_t>(m_document.currentSubstance());
    return m_isReversed
               ? tr("Erase")
               : tr("Paint %1")
                     .arg(m_document.design().setup->substances()[index].name.simplified());
}

void BrushTool::paintTo(Point cell)
{
    const Point from = std::exchange(m_last, cell);
    if (m_effect == BrushOptions::Effect::Wind) {
        m_heading = 0.8 * m_heading + QPointF(cell.x - from.x, cell.y - from.y);
        if (!m_document.playback().run()) {
            Q_EMIT m_document.announced(
                tr("The wind tool needs a run. For a steady wind, see the Scene dock."));
            return;
        }
        if (m_heading.isNull())
            return;
    }
    m_stroke->apply(std::make_shared<CellEdit>(actionOn(m_options.brush().sweep(from, cell))));
    m_stroke->hold(std::make_shared<CellEdit>(actionOn(footprint(cell))));
}

CellEdit::Action BrushTool::actionOn(std::vector<Span> spans) const
{
    constexpr double degreesPerDab = 20;
    constexpr double windSpeed = 2.5;
    const double strength = m_isReversed ? -m_options.density() : m_options.density();
    switch (m_effect) {
    case BrushOptions::Effect::Heat:
        return Warming{std::move(spans), strength * degreesPerDab};
    case BrushOptions::Effect::Cool:
        return Warming{std::move(spans), -strength * degreesPerDab};
    case BrushOptions::Effect::Wind: {
        const QPoint velocity =
            (m_heading
             * (strength * windSpeed * Airflow::unit / std::hypot(m_heading.x(), m_heading.y())))
                .toPoint();
        return Gust{std::move(spans), {velocity.x(), velocity.y()}};
    }
    case BrushOptions::Effect::Paint:
        break;
    }
    return Paint{std::move(spans), m_ink, m_options.mode(), m_ink ? m_options.density() : 1,
                 m_salt};
}

} // namespace silt::cells
