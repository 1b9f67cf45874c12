#include "editor/cells/tools/like_cells.h"
#include "editor/cells/tools/tools.h"

#include <QFontMetrics>
#include <QImage>
#include <QPainter>

namespace silt::cells {
namespace {

/// Paints over the material that is clicked.
class FillTool final : public Tool
{
public:
    FillTool(const CellToolContext &context, LikeCells::Reach reach)
        : m_context(context)
        , m_reach(reach)
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        const std::vector<MirrorImage> images = imagesAt(pointer.cell, &LikeCells::at);
        if (images.empty() || !m_context.addMirroredMaterials(button))
            return;
        Stroke stroke(m_context.document, m_context.nameOfPaint(button, m_context.options.tool()));
        for (const MirrorImage &image : images) {
            Paint paint = m_context.paintOf(image, button);
            paint.mode = PaintMode::Replace;
            stroke.apply(std::make_shared<CellEdit>(std::move(paint)));
        }
    }

    Region footprint(const Pointer &pointer) const override
    {
        Region all;
        for (const MirrorImage &image : imagesAt(pointer.cell, &LikeCells::previewAt))
            all = all | image.cells;
        return all;
    }

private:
    /// A mirror reflects the click rather than the filled area, so each side stops at its own
    /// walls. `Reach::Everywhere` covers both sides already and needs no mirror.
    std::vector<MirrorImage> imagesAt(Point cell, Region (LikeCells::*find)(Point) const) const
    {
        return m_context.imagesOf([&](Turn mirror) {
            if (m_reach == LikeCells::Reach::Everywhere && mirror != Turn::None)
                return Region();
            const LikeCells &like = m_like.try_emplace(mirror, m_context, m_reach).first->second;
            return (like
                    .*find)(m_context.reflected(Region(Box{cell, {1, 1}}), mirror).bounds().corner);
        });
    }

    CellToolContext m_context;
    LikeCells::Reach m_reach;
    mutable std::map<Turn, LikeCells> m_like;
};

class PickerTool final : public Tool
{
public:
    explicit PickerTool(const CellToolContext &context)
        : m_context(context)
    {
    }

    void press(const Pointer &pointer, Button /*button*/) override { m_context.pick(pointer.cell); }

    Region footprint(const Pointer &pointer) const override
    {
        return Region(Box{pointer.cell, {1, 1}});
    }

private:
    CellToolContext m_context;
};

Region letteringOf(const QString &text, int height)
{
    QFont font;
    font.setPixelSize(height);
    font.setBold(true);
    QImage picture(QFontMetrics(font).size(Qt::TextSingleLine, text) + QSize(height, 0),
                   QImage::Format_Grayscale8);
    if (picture.isNull())
        return {};
    picture.fill(0);
    QPainter painter(&picture);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(picture.rect(), Qt::AlignCenter | Qt::TextSingleLine, text);
    painter.end();
    std::vector<Span> spans;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (picture.constScanLine(y)[x] > INT8_MAX)
                spans.push_back({y, x, x + 1});
        }
    }
    const Region letters(std::move(spans));
    return letters.moved(Point{} - letters.bounds().corner);
}

class TextTool final : public Tool
{
public:
    explicit TextTool(const CellToolContext &context)
        : m_context(context)
    {
        const auto write = [this] {
            m_letters = letteringOf(m_context.values().text, m_context.values().textHeight);
        };
        connect(&context.options, &ToolOptions::changed, this, write);
        write();
    }

    void press(const Pointer &pointer, Button button) override
    {
        m_context.paint(placedAt(pointer), button, ToolId::Text);
    }
    Region footprint(const Pointer &pointer) const override
    {
        return m_context.mirrored(placedAt(pointer));
    }

private:
    Region placedAt(const Pointer &pointer) const
    {
        return m_letters.moved(m_context.snapped(pointer.cell));
    }

    CellToolContext m_context;
    Region m_letters;
};

} // namespace

std::unique_ptr<Tool> createClickTool(const CellToolContext &context, ToolId id)
{
    if (id == ToolId::Picker)
        return std::make_unique<PickerTool>(context);
    if (id == ToolId::Text)
        return std::make_unique<TextTool>(context);
    return std::make_unique<FillTool>(context, id == ToolId::Fill ? LikeCells::Reach::Connected
                                                                  : LikeCells::Reach::Everywhere);
}

} // namespace silt::cells
