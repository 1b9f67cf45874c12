#include "editor/cells/objects/object_list.h"

#include "core/cells/engine/play/object_fields.h"
#include "core/cells/formats/object_json.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/cells/objects/object_types.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/delete_key.h"
#include "editor/widgets/empty_note.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace silt::cells {
namespace {

/// Returns what a search looks through. Each property is written as `key=value`.
QString searchTextOf(const SceneObject &object, const ObjectLayer &layer)
{
    QStringList parts{shownNameOf(object), typeNameOf(object)};
    if (object.userType.empty())
        parts.append(spell(objectTypeSpellings, object.type));
    if (object.hasMaterial())
        parts.append("material=" + QString::fromStdString(object.material));
    for (const auto &[name, value] : propertiesForGame(object, layer)) {
        if (!name.starts_with("silt."))
            parts.append(QString::fromStdString(name + '=' + value));
    }
    return parts.join('\n');
}

} // namespace

ObjectList::ObjectList(ToolOptions &options, QMenu &menu, QAction &remove, QAction &editTypes)
    : m_options(options)
    , m_search(new QLineEdit)
    , m_tree(new QTreeWidget)
{
    m_search->setObjectName("objectSearch");
    m_search->setPlaceholderText(tr("Name, type or key=value"));
    m_search->setAccessibleName(tr("Search objects"));
    m_search->setClearButtonEnabled(true);
    m_tree->setObjectName("objectList");
    m_tree->setAccessibleName(tr("Objects"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_tree->setRootIsDecorated(false);
    m_tree->setUniformRowHeights(true);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->installEventFilter(this);
    showWhileEmpty(*m_tree, tr("The scene’s objects will be listed here."));
    triggerOnDeleteKey(*m_tree, remove);

    auto *bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addWidget(m_search);
    bar->addAction(createAction(this,
                                {"objects.goTo", tr("Go to the Selected Objects"), Icon::GoTo},
                                [this] { goToChosen(); }));
    menu.addSeparator();
    menu.addAction(bar->actions().last());
    bar->addActions({&editTypes, &remove});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_tree);

    connect(m_search, &QLineEdit::textChanged, this, &ObjectList::filter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_tree->selectAll();
        chooseSelected();
        m_tree->setFocus();
        goToChosen();
    });
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &ObjectList::chooseSelected);
    connect(m_tree, &QTreeWidget::itemActivated, this, &ObjectList::goToChosen);
    connect(&options, &ToolOptions::objectChosen, this, &ObjectList::showChosen);
}

void ObjectList::setDocument(Document &document)
{
    m_document = &document;
    connect(&document, &Document::designChanged, this, &ObjectList::list);
    list();
}

void ObjectList::showEvent(QShowEvent * /*event*/)
{
    list();
}

/// Here Ctrl+A selects all rows, and not all cells.
bool ObjectList::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::SelectAll))
        event->accept();
    return false;
}

void ObjectList::list()
{
    if (!isVisible() || !m_document)
        return;
    if (std::exchange(m_listed, m_document->design().setup) != m_document->design().setup) {
        const ObjectLayer &layer = CellToolContext{*m_document, m_options}.objects();
        const QSignalBlocker quiet(m_tree);
        const int count = static_cast<int>(layer.objects.size());
        while (m_tree->topLevelItemCount() > count)
            delete m_tree->takeTopLevelItem(m_tree->topLevelItemCount() - 1);
        for (int row = 0; row < count; ++row) {
            if (row == m_tree->topLevelItemCount())
                m_tree->addTopLevelItem(new QTreeWidgetItem);
            const SceneObject &object = layer.objects[row];
            QTreeWidgetItem &item = *m_tree->topLevelItem(row);
            item.setText(0, shownNameOf(object));
            item.setText(1, typeNameOf(object));
            item.setData(0, Qt::DecorationRole, markColourOf(object, layer));
            item.setData(0, Qt::UserRole, searchTextOf(object, layer));
        }
    }
    filter();
}

void ObjectList::filter()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    for (int row = 0; row < m_tree->topLevelItemCount(); ++row) {
        QTreeWidgetItem &item = *m_tree->topLevelItem(row);
        const QString text = item.data(0, Qt::UserRole).toString();
        const bool isHidden = std::ranges::any_of(
            words, [&](const QString &word) { return !text.contains(word, Qt::CaseInsensitive); });
        if (item.isHidden() != isHidden)
            item.setHidden(isHidden);
    }
    showChosen();
}

void ObjectList::showChosen()
{
    if (m_isChoosing || !isVisible())
        return;
    QItemSelection rows;
    for (const std::size_t index : m_options.chosenObjects()) {
        const QModelIndex first = m_tree->model()->index(static_cast<int>(index), 0);
        if (first.isValid())
            rows.select(first, first.siblingAtColumn(1));
    }
    const QSignalBlocker quiet(m_tree);
    m_tree->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (rows.size() == 1)
        m_tree->scrollTo(rows.first().topLeft());
}

void ObjectList::chooseSelected()
{
    ObjectGroup group;
    for (int row = 0; row < m_tree->topLevelItemCount(); ++row) {
        if (const QTreeWidgetItem &item = *m_tree->topLevelItem(row);
            item.isSelected() && !item.isHidden())
            group.push_back(row);
    }
    m_isChoosing = true;
    m_options.chooseObjects(group);
    m_isChoosing = false;
}

void ObjectList::goToChosen()
{
    const CellToolContext context{*m_document, m_options};
    if (const Box extent = extentOf(context.objects(), context.chosenObjects()); !extent.isEmpty())
        Q_EMIT placeWanted(QPointF(extent.centre().x, extent.centre().y));
}

} // namespace silt::cells
