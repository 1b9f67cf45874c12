#include "editor/cells/objects/named_list.h"

#include "core/io/tr.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/delete_key.h"
#include "editor/widgets/empty_note.h"

#include <QLabel>
#include <QListWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace silt::cells {

NamedList::NamedList(const Texts &texts, const Edits &edits)
    : m_list(new QListWidget)
{
    m_list->setObjectName(texts.id);
    m_list->setAccessibleName(texts.title);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    showWhileEmpty(*m_list, texts.whileEmpty);
    auto *bar = new QToolBar;
    bar->setIconSize({16, 16});
    auto *title = new QLabel(texts.title);
    title->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(title);
    // `edit` returns the row that is to be the current one.
    const auto add = [&](const char *id, const QString &text, Icon icon,
                         const std::function<int()> &edit) {
        bar->addAction(createAction(this, {texts.id + id, text, icon}, [=, this] {
            finishTyping();
            const int row = edit();
            edits.changed();
            m_list->setCurrentRow(std::min(row, m_list->count() - 1));
        }));
        return bar->actions().last();
    };
    const auto swapBy = [=, this](int step) {
        edits.swap(current(), current() + step);
        return current() + step;
    };
    m_add = add(".add", Tr::tr("Add"), Icon::Add, [=, this] {
        edits.append();
        return m_list->count();
    });
    m_remove = add(".remove", Tr::tr("Remove"), Icon::Remove, [=, this] {
        edits.remove(current());
        return current();
    });
    m_raise = add(".raise", Tr::tr("Move Up"), Icon::Up, [=] { return swapBy(-1); });
    m_lower = add(".lower", Tr::tr("Move Down"), Icon::Down, [=] { return swapBy(1); });
    triggerOnDeleteKey(*m_list, *m_remove);
    connect(m_list, &QListWidget::currentRowChanged, this, edits.changed);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_list);
}

int NamedList::current() const
{
    return m_list->currentRow();
}

void NamedList::setNames(const QStringList &names, bool hasRoom)
{
    const QSignalBlocker quiet(m_list);
    const int count = static_cast<int>(names.size());
    const int row = std::min(std::max(current(), 0), count - 1);
    while (m_list->count() > count)
        delete m_list->takeItem(count);
    m_list->addItems(names.mid(m_list->count()));
    for (int index = 0; index < count; ++index)
        m_list->item(index)->setText(names[index]);
    m_list->setCurrentRow(row);
    m_add->setEnabled(hasRoom);
    m_remove->setEnabled(row >= 0);
    m_raise->setEnabled(row > 0);
    m_lower->setEnabled(row + 1 < count);
}

} // namespace silt::cells
