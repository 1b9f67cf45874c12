#pragma once

#include "editor/view/pose_drag.h"

namespace silt {

/// The base class of tools that drag objects in three dimensions.
class PoseTool : public Tool
{
public:
    void release() override { m_drag.reset(); }
    void cancel() override;
    bool pressKey(Qt::Key key) override;
    void drawPreview(const Pointer &pointer, const Camera &camera,
                     QPainter &painter) const override;

protected:
    explicit PoseTool(Document &document)
        : m_document(document)
    {
    }

    /// Returns the gizmo of the chosen object, or nothing if that cannot be moved.
    virtual std::optional<Gizmo> gizmo() const = 0;
    virtual void chooseNothing() = 0;
    virtual void removeChosen() = 0;

    /// Returns whether there is something to drag.
    bool beginDrag(const PoseDrag::Hold &hold, QPoint pixel);
    /// Returns null between drags.
    PoseDrag *drag() { return m_drag ? &*m_drag : nullptr; }

private:
    Document &m_document;
    std::optional<PoseDrag> m_drag;
};

} // namespace silt
