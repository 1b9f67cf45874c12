#include "editor/shell/help/manual_page.h"

#include <QDesktopServices>
#include <QEvent>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace silt {
namespace {

constexpr int widestPicture = 720;

/// Makes a heading's anchor in the same way as the sites that show Markdown.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation("[^\\w\\- ]");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void styleTable(QTextTable &table, const QPalette &palette)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setTopMargin(8);
    format.setCellPadding(5);
    format.setBottomMargin(10);
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat rule = cell.format().toTableCellFormat();
        rule.setBottomBorder(1);
        rule.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        rule.setBottomBorderBrush(palette.button());
        cell.setFormat(rule);
    }
}

void styleBlock(const QTextBlock &block, const QPalette &palette)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.previous().isValid() ? 20 : 0);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(palette.alternateBase());
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);

    QTextCharFormat link;
    link.setForeground(palette.link());
    for (const QTextLayout::FormatRange &range : block.textFormats()) {
        if (range.format.anchorHref().isEmpty())
            continue;
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(link);
    }
}

/// Qt's own reading of Markdown has cramped tables, and no anchors at headings.
void style(QTextDocument &document, const QPalette &palette)
{
    QTextCursor edit(&document);
    edit.beginEditBlock();
    document.setDocumentMargin(18);
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            styleTable(*table, palette);
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        styleBlock(block, palette);
    edit.endEditBlock();
}

} // namespace

ManualPage::ManualPage()
{
    setObjectName("manualPage");
    setAccessibleName(tr("Manual"));
    setFrameShape(NoFrame);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl &url) {
        silt::style(*document(), palette());
        scrollToAnchor(url.fragment());
    });
}

void ManualPage::doSetSource(const QUrl &url, QTextDocument::ResourceType /*type*/)
{
    if (url.scheme().startsWith("http")) {
        QDesktopServices::openUrl(url);
        return;
    }
    QTextBrowser::doSetSource(source().resolved(url), QTextDocument::MarkdownResource);
}

QVariant ManualPage::loadResource(int type, const QUrl &url)
{
    const QVariant bytes = QTextBrowser::loadResource(type, url);
    if (type != QTextDocument::ImageResource)
        return bytes;
    QImage picture = QImage::fromData(bytes.toByteArray());
    picture = picture.scaledToWidth(
        qRound(std::min(picture.width(), widestPicture) * devicePixelRatioF()),
        Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

void ManualPage::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        silt::style(*document(), palette());
}

} // namespace silt
