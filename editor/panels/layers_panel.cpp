#include "editor/panels/layers_panel.h"

#include "core/io/error.h"
#include "editor/document/layer_edits.h"
#include "editor/document/step_text.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/delete_key.h"

#include <QToolBar>
#include <QVBoxLayout>

namespace silt {

LayersPanel::LayersPanel(QWidget *parent)
    : QWidget(parent)
    , m_model(new LayerModel(this))
    , m_list(new LayerList(*m_model))
    , m_opacity(new OpacityControl(this))
    , m_backdrop(new BackdropControls(this))
{
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                if (current.isValid() && m_model->isObjectRow(current.row()))
                    refresh();
                else if (current.isValid() && current.row() != m_model->currentRow())
                    m_model->choose(current.row());
            });
    connect(m_list, &LayerList::objectsClicked, this, &LayersPanel::objectsWanted);
    connect(m_list, &LayerList::dropped, this, [this](const layers::Gap &gap) {
        if (layers::canMoveTo(m_document->draft(), gap))
            apply(tr("Move Layer"),
                  [&](const Draft &draft) { return layers::movedTo(draft, gap); });
    });
    createEdits();
    addSeparator();
    createGroupEdits();
    addSeparator();
    createLooseSwitch();
    addActions(m_backdrop->actions());
    addSeparator();
    createSwitches();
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
    layout->addWidget(m_list, 1);
    layout->addWidget(m_opacity);
    layout->addWidget(m_backdrop);
    layout->addWidget(buttons);
}

void LayersPanel::setDocument(Document &document, Abilities abilities)
{
    m_loose->setVisible(abilities.hasLooseLayers);
    m_opacity->setVisible(abilities.hasBackdrops);
    m_opacity->setDocument(document);
    m_backdrop->setDocument(document, abilities.hasBackdrops);
    m_document = &document;
    m_model->setDocument(document);
    connect(&document, &Document::currentLayerChanged, this, &LayersPanel::refresh);
    connect(&document, &Document::foldsChanged, this, &LayersPanel::refresh);
    refresh();
}

void LayersPanel::createEdits()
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
             tr("Both layers have to be visible and unlocked, and both or neither loose. "
                "Backdrops need the same settings.")},
            layers::mergedDown, layers::canMergeDown);
    addEdit({"layer.remove", tr("&Remove Layer"), Icon::Remove}, layers::removed,
            layers::canRemove);
    triggerOnDeleteKey(*m_list, *actions().last());
    addEdit({"layer.solo",
             tr("S&olo Layer"),
             Icon::Solo,
             {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
             tr("Show and simulate only this one, or all of them again.")},
            layers::withSoloFlipped);
    addEdit({"layer.reference",
             tr("Use for Re&ference, or Not"),
             {},
             {},
             tr("A reference layer is drawn faintly, and never simulated.")},
            layers::withReferenceFlipped, std::not_fn(layers::isGroupCurrent));
    addEdit({"layer.unlink", tr("Unlin&k from File")}, layers::unlinked, [](const Draft &draft) {
        return draft.layer().link && !layers::isGroupCurrent(draft);
    });
}

void LayersPanel::createGroupEdits()
{
    const auto hasGroup = [](const Draft &draft) {
        return layers::nearestGroup(draft).has_value();
    };
    addEdit({"layer.group",
             tr("&Group"),
             Icon::Group,
             {Qt::CTRL | Qt::ALT | Qt::Key_G},
             tr("Puts this layer or group into a new group. Drag others onto its row.")},
            layers::grouped);
    addEdit({"layer.ungroup", tr("Ungrou&p"), {}, {Qt::CTRL | Qt::ALT | Qt::Key_U}},
            layers::ungrouped, hasGroup);
    addEdit({"layer.mergeGroup",
             tr("Merge Group"),
             {},
             {},
             tr("Makes one layer of the group. Its layers have to be as for Merge Down.")},
            layers::mergedGroup, layers::canMergeGroup);
    QAction *fold = createAction(this, {"layer.fold", tr("Fold or Unfold Group")}, [this] {
        const Design &design = m_document->design();
        if (const std::optional<LayerBranch> branch = layers::nearestGroup(m_document->draft())) {
            const LayerGroup &group = *layers::groupOf(design, *branch);
            m_document->setFolded(group.id, !group.isFolded);
        }
    });
    addAction(fold);
    m_conditions.emplace_back(fold, hasGroup);
}

void LayersPanel::createLooseSwitch()
{
    m_loose = createAction(
        this,
        {"layer.loose",
         tr("Loos&e"),
         Icon::Loose,
         {Qt::SHIFT | Qt::Key_L},
         tr("Each piece of solid on this layer starts as a body, which falls and turns.")},
        [this] {
            apply(m_document->draft().layer().isLoose ? tr("Make Layer Fixed")
                                                      : tr("Make Layer Loose"),
                  layers::withLooseFlipped);
        });
    m_loose->setCheckable(true);
    addAction(m_loose);
}

void LayersPanel::createSwitches()
{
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
    const auto addObjectSwitch = [this](const ActionSpec &spec, LayerModel::Column column) {
        QAction *action = createAction(
            this, spec, [this, column] { m_model->toggle(m_model->index(0, column)); });
        addAction(action);
        m_conditions.emplace_back(action, [](const Draft &draft) {
            return draft.design.setup->objectSwitches().has_value();
        });
    };
    addObjectSwitch({"objects.hide", tr("Show or Hide O&bjects")}, LayerModel::VisibleColumn);
    addObjectSwitch({"objects.lock", tr("Lock or Unlock Ob&jects")}, LayerModel::LockedColumn);
}

void LayersPanel::addSeparator()
{
    auto *separator = new QAction(this);
    separator->setSeparator(true);
    addAction(separator);
}

void LayersPanel::addEdit(const ActionSpec &spec, const std::function<Draft(const Draft &)> &edit,
                          const Condition &isPossible)
{
    QAction *action = createAction(
        this, spec, [this, edit, text = plainTextOf(spec.text)] { apply(text, edit); });
    addAction(action);
    if (isPossible)
        m_conditions.emplace_back(action, isPossible);
}

void LayersPanel::apply(const QString &text, const std::function<Draft(const Draft &)> &edit)
{
    try {
        const Draft &before = m_document->draft();
        Draft after = edit(before);
        const Draft &named =
            after.design.layers.size() > before.design.layers.size() ? after : before;
        const QString name = layers::nameOf(named.design, layers::currentBranch(named));
        m_document->changeLayers(stepText(text, name), std::move(after));
    } catch (const Error &error) {
        Q_EMIT m_document->announced(error.message());
    }
}

QModelIndex LayersPanel::currentCell(LayerModel::Column column) const
{
    return m_model->index(m_model->currentRow(), column);
}

void LayersPanel::refresh()
{
    if (const QModelIndex current = currentCell(LayerModel::NameColumn);
        m_list->currentIndex().row() != current.row())
        m_list->setCurrentIndex(current);
    const bool isGroup = layers::isGroupCurrent(m_document->draft());
    m_loose->setChecked(!isGroup && m_document->draft().layer().isLoose);
    m_loose->setEnabled(!isGroup && m_loose->isVisible());
    const auto hasRole = [](const Layer &layer) { return layer.isLoose || layer.backdrop; };
    m_list->setColumnHidden(LayerModel::RoleColumn,
                            std::ranges::none_of(m_document->design().layers, hasRole));
    for (const auto &[action, isPossible] : m_conditions)
        action->setEnabled(isPossible(m_document->draft()));
}

} // namespace silt
