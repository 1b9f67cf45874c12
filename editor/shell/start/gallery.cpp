#include "editor/shell/start/gallery.h"

#include <QGuiApplication>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace silt {
namespace {

constexpr int margin = 8;
constexpr int linesOfText = 4;
constexpr int exampleRole = Qt::UserRole + 1;

bool isHeading(const QModelIndex &index)
{
    return !index.data(exampleRole).isValid();
}

QSize pictureSizeFor(int cardWidth)
{
    const int width = cardWidth - 2 * margin;
    return {width, width * 9 / 16};
}

class Card final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QFont bold = option.font;
        bold.setBold(true);
        painter->save();
        if (isHeading(index)) {
            bold.setPointSizeF(bold.pointSizeF() * 1.15);
            painter->setFont(bold);
            painter->setPen(QGuiApplication::palette().color(QPalette::Text));
            painter->drawText(option.rect.adjusted(margin, 0, 0, 0), Qt::AlignBottom,
                              index.data().toString());
            painter->restore();
            return;
        }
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

Gallery::Gallery(std::vector<Example> examples)
    : m_examples(std::move(examples))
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
    const bool hasLevels = std::ranges::any_of(m_examples, &Example::isLevel);
    if (hasLevels)
        addGroup(tr("Levels"), true);
    addGroup(hasLevels ? tr("Simulations") : QString(), false);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(this, signal, this, [this](const QModelIndex &index) {
            // Some desktops send both signals for one click, and the first hides the gallery.
            if (isVisible() && !isHeading(index))
                Q_EMIT chosen(m_examples[index.data(exampleRole).toInt()]);
        });
    }
}

void Gallery::addGroup(const QString &heading, bool areLevels)
{
    if (!heading.isEmpty())
        (new QListWidgetItem(heading, this))->setFlags(Qt::NoItemFlags);
    for (int index = 0; index < std::ssize(m_examples); ++index) {
        const Example &example = m_examples[index];
        if (example.isLevel != areLevels)
            continue;
        auto *item = new QListWidgetItem(example.name, this);
        item->setData(exampleRole, index);
        item->setData(Qt::UserRole, example.picturePath());
        item->setData(Qt::AccessibleDescriptionRole, example.suggestion);
    }
}

void Gallery::resizeEvent(QResizeEvent *event)
{
    const int line = fontMetrics().lineSpacing();
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const int cardWidth = room / std::max(room / (16 * line), 1);
    const QSize card(cardWidth,
                     pictureSizeFor(cardWidth).height() + linesOfText * line + 2 * margin);
    // A heading is as wide as the list, so that it has a row to itself.
    for (int row = 0; row < count(); ++row)
        item(row)->setSizeHint(isHeading(indexFromItem(item(row))) ? QSize(room, 2 * line) : card);
    QListWidget::resizeEvent(event);
    verticalScrollBar()->setSingleStep(line);
}

} // namespace silt
