#include "editor/cells/brush_tool.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/cell_simulation.h"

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
    // Playing with the button already down starts the pouring.
    connect(&document.playback(), &Playback::transportChanged, this, [this] {
        if (m_stroke && m_document.playback().transport() == Transport::Playing)
            paintTo(m_last);
    });
}

void BrushTool::press(Point cell, Button button)
{
    const SubstanceId id = m_document.currentSubstance();
    const QString name =
        m_document.design().setup->substances()[static_cast<std::size_t>(id)].name.simplified();
    const bool erases = button == Button::Secondary;
    m_ink = erases ? Ink() : CellSetup::materialOf(id);
    m_stroke =
        std::make_unique<Stroke>(m_document, erases ? tr("Erase") : tr("Paint %1").arg(name));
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

void BrushTool::paintTo(Point cell)
{
    m_stroke->apply(editOf(m_options.brush().sweep(std::exchange(m_last, cell), cell)));
    m_stroke->hold(editOf(footprint(cell)));
}

EditPointer BrushTool::editOf(std::vector<Span> spans)
{
    return std::make_shared<CellEdit>(
        Paint{std::move(spans), m_ink, m_options.mode(), m_ink ? m_options.density() : 1, m_salt});
}

} // namespace silt::cells
