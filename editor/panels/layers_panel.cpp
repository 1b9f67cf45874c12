#include "editor/panels/layers_panel.h"

#include "core/scene/error.h"
#include "editor/document/layer_edits.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QToolBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace silt {
namespace {

/// A click on a switch flips it without making its layer the current one.
class LayerList final : public QTreeView
{
public:
    explicit LayerList(LayerModel &model)
        : m_model(model)
    {
        QTreeView::setModel(&model);
    }

private:
    void mousePressEvent(QMouseEvent *event) override
    {
        if (!flipSwitch(*event))
            QTreeView::mousePressEvent(event);
    }

    void mouseDoubleClickEvent(QMouseEvent *event) override
    {
        if (!flipSwitch(*event))
            QTreeView::mouseDoubleClickEvent(event);
    }

    bool flipSwitch(const QMouseEvent &event)
    {
        const QModelIndex index = indexAt(event.position().toPoint());
        if (event.button() != Qt::LeftButton || !index.isValid()
            || index.column() == LayerModel::NameColumn)
            return false;
        m_model.toggle(index);
        return true;
    }

    LayerModel &m_model;
};

} // namespace

LayersPanel::LayersPanel(QWidget *parent)
    : QWidget(parent)
    , m_model(new LayerModel(this))
    , m_list(new LayerList(*m_model))
{
    createList();
    createActions();
    auto *buttons = new QToolBar;
    buttons->setIconSize({16, 16});
    for (QAction *action : actions()) {
        if (!action->icon().isNull())
            buttons->addAction(action);
    }
    m_list->addActions(actions());

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
}

void LayersPanel::setDocument(Document &document)
{
    m_document = &document;
    m_model->setDocument(document);
    connect(&document, &Document::currentLayerChanged, this, &LayersPanel::refresh);
    refresh();
}

void LayersPanel::createList()
{
    m_list->setObjectName("layerList");
    m_list->setAccessibleName(tr("Layers"));
    m_list->setRootIsDecorated(false);
    m_list->setHeaderHidden(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->header()->setMinimumSectionSize(0);
    m_list->header()->resizeSection(LayerModel::VisibleColumn, 26);
    m_list->header()->resizeSection(LayerModel::LockedColumn, 26);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                if (current.isValid())
                    m_document->setCurrentLayer(m_model->flipped(current.row()));
            });
}

void LayersPanel::createActions()
{
    addEdit({"layer.add", tr("&Add Layer"), Icon::Add, {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
            layers::addedEmpty);
    addEdit({"layer.duplicate", tr("D&uplicate Layer"), Icon::Duplicate, {Qt::CTRL | Qt::Key_J}},
            layers::duplicated);
    const auto addMove = [this](const ActionSpec &spec, int steps) {
        addEdit(
            spec, [steps](const Draft &draft) { return layers::moved(draft, steps); },
            [steps](const Draft &draft) { return layers::canMove(draft, steps); });
    };
    addMove({"layer.raise", tr("Ra&ise Layer"), Icon::Up, {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}}, 1);
    addMove({"layer.lower", tr("Lo&wer Layer"), Icon::Down, {Qt::CTRL | Qt::SHIFT | Qt::Key_Down}},
            -1);
    addEdit({"layer.merge",
             tr("&Merge Down"),
             Icon::MergeDown,
             {Qt::CTRL | Qt::Key_M},
             tr("Both layers have to be visible and unlocked.")},
            layers::mergedDown, layers::canMergeDown);
    addEdit({"layer.remove", tr("&Remove Layer"), Icon::Remove}, layers::removed,
            layers::canRemove);

    addAction(createAction(this, {"layer.rename", tr("Re&name Layer"), {}, {Qt::Key_F2}}, [this] {
        Q_EMIT wanted();
        m_list->edit(currentCell(LayerModel::NameColumn));
    }));
    addAction(createAction(this,
                           {"layer.hide", tr("&Show or Hide Layer"), {}, {Qt::CTRL | Qt::Key_H}},
                           [this] { m_model->toggle(currentCell(LayerModel::VisibleColumn)); }));
    addAction(createAction(this,
                           {"layer.lock", tr("&Lock or Unlock Layer"), {}, {Qt::CTRL | Qt::Key_L}},
                           [this] { m_model->toggle(currentCell(LayerModel::LockedColumn)); }));
}

void LayersPanel::addEdit(const ActionSpec &spec, const std::function<Draft(const Draft &)> &edit,
                          const Condition &isPossible)
{
    QAction *action = createAction(this, spec, [this, edit, text = QString(spec.text).remove('&')] {
        try {
            m_document->change(text, edit(m_document->draft()));
        } catch (const Error &error) {
            Q_EMIT m_document->announced(error.message());
        }
    });
    addAction(action);
    if (isPossible)
        m_conditions.emplace_back(action, isPossible);
}

QModelIndex LayersPanel::currentCell(LayerModel::Column column) const
{
    return m_model->index(m_model->flipped(m_document->draft().currentLayer), column);
}

void LayersPanel::refresh()
{
    if (const QModelIndex current = currentCell(LayerModel::NameColumn);
        m_list->currentIndex().row() != current.row())
        m_list->setCurrentIndex(current);
    for (const auto &[action, isPossible] : m_conditions)
        action->setEnabled(isPossible(m_document->draft()));
}

} // namespace silt
