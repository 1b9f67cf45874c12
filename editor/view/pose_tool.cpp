#include "editor/view/pose_tool.h"

namespace silt {

void PoseTool::cancel()
{
    if (m_drag)
        m_drag->cancel();
    else
        chooseNothing();
    m_drag.reset();
}

bool PoseTool::pressKey(Qt::Key key)
{
    if (key == Qt::Key_Delete && !m_drag)
        removeChosen();
    return key == Qt::Key_Delete;
}

void PoseTool::drawPreview(const Pointer &pointer, const Camera & /*camera*/,
                           QPainter &painter) const
{
    if (const std::optional<Gizmo> shown = gizmo())
        shown->highlight(m_drag ? m_drag->handle() : shown->handleAt(pointer.pixel), painter);
}

bool PoseTool::beginDrag(const PoseDrag::Hold &hold, QPoint pixel)
{
    // The document is asked first, as it says why a locked object stays where it is.
    if (const std::optional<Gizmo> shown = gizmo(); m_document.acceptsObjectChanges() && shown)
        m_drag.emplace(m_document, *shown, hold, pixel);
    return m_drag.has_value();
}

} // namespace silt
