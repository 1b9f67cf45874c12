#pragma once

#include "core/cells/design/cell_edit.h"
#include "editor/cells/brush_options.h"
#include "editor/document/stroke.h"
#include "editor/view/tool.h"

#include <QPointF>

namespace silt::cells {

/// Paints, heats, cools or blows with the primary button, and does the opposite with the secondary.
class BrushTool final : public Tool
{
    Q_OBJECT

public:
    BrushTool(Document &document, BrushOptions &options);

    void press(Point cell, Button button) override;
    void move(Point cell) override;
    void release() override;
    bool pressKey(Qt::Key key) override;
    std::vector<Span> footprint(Point cell) const override;

private:
    QString strokeName() const;
    void paintTo(Point cell);
    CellEdit::Action actionOn(std::vector<Span> spans) const;

    Document &m_document;
    BrushOptions &m_options;
    std::unique_ptr<Stroke> m_stroke;
    BrushOptions::Effect m_effect = BrushOptions::Effect::Paint;
    bool m_isReversed = false;
    Ink m_ink;
    QPointF m_heading; ///< of the drag's last few cells
    Point m_last;
    std::uint32_t m_salt = 0;
};

} // namespace silt::cells
