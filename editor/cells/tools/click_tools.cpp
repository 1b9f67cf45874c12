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
    FillTool(const Easel &easel, LikeCells::Reach reach)
        : m_easel(easel)
        , m_reach(reach)
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        const std::vector<MirrorImage> images = imagesAt(pointer.cell, &LikeCells::at);
        if (images.empty() || !m_easel.provideInks(button))
            return;
        Stroke stroke(m_easel.document, m_easel.nameOfPaint(button, m_easel.options.tool()));
        for (const MirrorImage &image : images) {
            Paint paint = m_easel.paintOf(image, button);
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
    /// A mirror reflects the click and not the flood, so each side keeps to its own walls. All the
    /// cells of a material are on both sides already.
    std::vector<MirrorImage> imagesAt(Point cell, Region (LikeCells::*find)(Point) const) const
    {
        return m_easel.imagesOf([&](Turn mirror) {
            if (m_reach == LikeCells::Reach::Everywhere && mirror != Turn::None)
                return Region();
            const LikeCells &like = m_like.try_emplace(mirror, m_easel, m_reach).first->second;
            return (like
                    .*find)(m_easel.reflected(Region(Box{cell, {1, 1}}), mirror).bounds().corner);
        });
    }

    Easel m_easel;
    LikeCells::Reach m_reach;
    mutable std::map<Turn, LikeCells> m_like;
};

class PickerTool final : public Tool
{
public:
    explicit PickerTool(const Easel &easel)
        : m_easel(easel)
    {
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        if (const std::optional<MaterialId> material = m_easel.materialAt(pointer.cell))
            m_easel.document.setCurrentSubstance(static_cast<SubstanceId>(*material));
    }

    Region footprint(const Pointer &pointer) const override
    {
        return Region(Box{pointer.cell, {1, 1}});
    }

private:
    Easel m_easel;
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
    explicit TextTool(const Easel &easel)
        : m_easel(easel)
    {
        const auto write = [this] {
            m_letters = letteringOf(m_easel.values().text, m_easel.values().textHeight);
        };
        connect(&easel.options, &ToolOptions::changed, this, write);
        write();
    }

    void press(const Pointer &pointer, Button button) override
    {
        m_easel.paint(placedAt(pointer), button, ToolId::Text);
    }
    Region footprint(const Pointer &pointer) const override
    {
        return m_easel.mirrored(placedAt(pointer));
    }

private:
    Region placedAt(const Pointer &pointer) const
    {
        return m_letters.moved(m_easel.snapped(pointer.cell));
    }

    Easel m_easel;
    Region m_letters;
};

} // namespace

std::unique_ptr<Tool> createClickTool(const Easel &easel, ToolId id)
{
    if (id == ToolId::Picker)
        return std::make_unique<PickerTool>(easel);
    if (id == ToolId::Text)
        return std::make_unique<TextTool>(easel);
    return std::make_unique<FillTool>(easel, id == ToolId::Fill ? LikeCells::Reach::Connected
                                                                : LikeCells::Reach::Everywhere);
}

} // namespace silt::cells
