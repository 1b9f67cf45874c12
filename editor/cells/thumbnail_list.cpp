#include "editor/cells/thumbnail_list.h"

#include "editor/widgets/empty_note.h"

#include <QLineEdit>
#include <QToolBar>
#include <QVBoxLayout>

namespace silt::cells {

ThumbnailList::ThumbnailList(const QString &id, const Texts &texts, QWidget &panel)
    : m_bar(new QToolBar)
    , m_search(new QLineEdit)
{
    m_search->setObjectName(id + "Search");
    m_search->setPlaceholderText(texts.search);
    m_search->setAccessibleName(texts.search);
    m_search->setClearButtonEnabled(true);
    m_bar->setIconSize({16, 16});
    m_bar->addWidget(m_search);
    setObjectName(id + "List");
    setAccessibleName(texts.name);
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setIconSize({72, 54});
    setGridSize(iconSize() + QSize(16, 26));
    showWhileEmpty(*this, texts.whileEmpty);

    auto *layout = new QVBoxLayout(&panel);
    layout->setContentsMargins({});
    layout->addWidget(m_bar);
    layout->addWidget(this);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        for (int row = 0; row < count(); ++row)
            filter(*item(row));
    });
}

QListWidgetItem &ThumbnailList::add(const QString &name, const QImage &picture)
{
    auto *added = new QListWidgetItem(
        QPixmap::fromImage(picture.isNull() ? picture
                                            : picture.scaled(iconSize(), Qt::KeepAspectRatio)),
        name, this);
    filter(*added);
    return *added;
}

void ThumbnailList::choose(const QString &name)
{
    if (const QList<QListWidgetItem *> found = findItems(name, Qt::MatchExactly); !found.isEmpty())
        setCurrentItem(found.first());
}

void ThumbnailList::filter(QListWidgetItem &item) const
{
    item.setHidden(!item.text().contains(m_search->text().trimmed(), Qt::CaseInsensitive));
}

} // namespace silt::cells
