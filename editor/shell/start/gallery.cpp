#include "editor/shell/start/gallery.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace silt {
namespace {

constexpr int margin = 8;
constexpr int linesOfText = 4;

QSize pictureSizeFor(int cardWidth)
{
    const int width = cardWidth - 2 * margin;
    return {width, width * 9 / 16};
}

class Card final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem & /*option*/,
                   const QModelIndex & /*index*/) const override
    {
        return qobject_cast<const QListView *>(parent())->gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus)
                                ? QPen(option.palette.link(), 1.5)
                                : Qt::NoPen);
            painter->setBrush(option.palette.alternateBase());
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6);
        }
        QRect room = option.rect.marginsRemoved({margin, margin, margin, 0});
        const QRect picture(room.topLeft(), pictureSizeFor(option.rect.width()));
        painter->drawPixmap(picture, QPixmap(index.data(Qt::UserRole).toString()));

        QFont bold = option.font;
        bold.setBold(true);
        room.setTop(picture.bottom() + margin);
        painter->setFont(bold);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(room, index.data().toString());

        room.setTop(room.top() + option.fontMetrics.lineSpacing());
        painter->setFont(option.font);
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->drawText(room, Qt::TextWordWrap,
                          index.data(Qt::AccessibleDescriptionRole).toString());
        painter->restore();
    }
};

} // namespace

Gallery::Gallery()
{
    setObjectName("gallery");
    setAccessibleName(tr("Examples"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    setItemDelegate(new Card(this));
    viewport()->setAttribute(Qt::WA_Hover);
    for (const Example &example : m_examples) {
        auto *item = new QListWidgetItem(example.name, this);
        item->setData(Qt::UserRole, example.picturePath());
        item->setData(Qt::AccessibleDescriptionRole, example.suggestion);
    }
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(this, signal, this, [this](const QModelIndex &index) {
            // Some desktops send both signals for one click, and the first hides the gallery.
            if (isVisible())
                Q_EMIT chosen(m_examples[index.row()]);
        });
    }
}

void Gallery::resizeEvent(QResizeEvent *event)
{
    const int line = fontMetrics().lineSpacing();
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const int cardWidth = room / std::max(room / (16 * line), 1);
    setGridSize({cardWidth, pictureSizeFor(cardWidth).height() + linesOfText * line + 2 * margin});
    QListWidget::resizeEvent(event);
    verticalScrollBar()->setSingleStep(line);
}

} // namespace silt
