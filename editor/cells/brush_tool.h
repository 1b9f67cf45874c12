#pragma once

#include "editor/cells/brush_options.h"
#include "editor/document/stroke.h"
#include "editor/view/tool.h"

namespace silt::cells {

/// Paints with the primary button and erases with the secondary one.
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
    void paintTo(Point cell);
    EditPointer editOf(std::vector<Span> spans);

    Document &m_document;
    BrushOptions &m_options;
    std::unique_ptr<Stroke> m_stroke;
    Ink m_ink;
    Point m_last;
    std::uint32_t m_salt = 0;
};

} // namespace silt::cells
