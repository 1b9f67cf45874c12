#include "editor/panels/layer_model.h"

#include "core/scene/kind.h"
#include "editor/document/step_text.h"
#include "editor/panels/row_pictures.h"
#include "editor/widgets/icons.h"

#include <QApplication>
#include <QPalette>

namespace silt {

LayerModel::LayerModel(QObject *parent)
    : QAbstractTableModel(parent)
{
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(std::chrono::milliseconds(200));
    m_idleTimer.callOnTimeout(this, &LayerModel::drawThumbnails);
}

void LayerModel::setDocument(Document &document)
{
    m_document = &document;
    connect(&document, &Document::designChanged, this, &LayerModel::refresh);
    connect(&document, &Document::foldsChanged, this, &LayerModel::refresh);
    refresh();
}

int LayerModel::currentRow() const
{
    const LayerBranch branch = layers::currentBranch(m_document->draft());
    return static_cast<int>(std::ranges::find(m_rows, branch, &Row::branch) - m_rows.begin());
}

void LayerModel::choose(int row)
{
    const LayerBranch branch = m_rows[row].branch;
    const int current = m_document->draft().currentLayer;
    m_document->setCurrentLayer(branch.contains(current) ? current : branch.end - 1,
                                m_rows[row].group);
}

void LayerModel::setFolded(int row, bool isFolded)
{
    if (const std::optional<GroupId> group = m_rows[row].group)
        m_document->setFolded(*group, isFolded);
}

std::optional<LayerModel::Drop> LayerModel::dropAt(int row, Drop::Place place) const
{
    const Draft &draft = m_document->draft();
    Drop drop{rowCount({}) - 1, Drop::Place::Below};
    if (row < rowCount({})) {
        drop = isObjectRow(row) ? Drop{row + 1} : Drop{row, place};
        const LayerBranch branch = m_rows[drop.row].branch;
        const LayerGroup *group = layers::groupOf(draft.design, branch);
        // Right below the row of an open group is the top of that group.
        if (group && !group->isFolded && drop.place == Drop::Place::Below)
            drop.place = Drop::Place::Into;
        drop.gap = {drop.place == Drop::Place::Below ? branch.first : branch.end,
                    layers::groupsAround(draft.design, branch)};
        if (group && drop.place == Drop::Place::Into)
            drop.gap.groups.push_back(*group);
    }
    return layers::canMoveTo(draft, drop.gap) ? std::optional(drop) : std::nullopt;
}

QString LayerModel::textOfToggle(const Row &row, bool isAboutSight)
{
    if (isAboutSight)
        return stepText(row.isVisible ? tr("Hide") : tr("Show"), row.name);
    return stepText(row.isLocked ? tr("Unlock") : tr("Lock"), row.name);
}

void LayerModel::toggle(const QModelIndex &index)
{
    const Row row = m_rows[index.row()];
    const bool isAboutSight = index.column() == VisibleColumn;
    const auto flip = [=](auto &switches) {
        bool &value = isAboutSight ? switches.isVisible : switches.isLocked;
        value = !value;
    };
    const QString text = textOfToggle(row, isAboutSight);
    Draft draft = m_document->draft();
    if (row.isObjects) {
        ObjectSwitches switches{row.isVisible, row.isLocked};
        flip(switches);
        m_document->changeSetup(text, draft.design.setup->withObjectSwitches(switches));
        return;
    }
    layers::changeBranch(draft.design, row.branch, [&](auto &part) {
        flip(part);
        part.isSolo = part.isSolo && part.isVisible;
    });
    m_document->changeLayers(text, std::move(draft));
}

int LayerModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int LayerModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

Qt::ItemFlags LayerModel::flags(const QModelIndex &index) const
{
    if (index.isValid() && isObjectRow(index.row()))
        return Qt::ItemIsEnabled;
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    return index.column() == NameColumn ? usual | Qt::ItemIsEditable : usual;
}

QVariant LayerModel::data(const QModelIndex &index, int role) const
{
    const Row &row = m_rows[index.row()];
    const auto asIcon = [role](Icon icon, const QString &meaning) -> QVariant {
        if (role == Qt::DecorationRole)
            return iconOf(icon).pixmap({16, 16}, qApp->devicePixelRatio());
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? meaning : QVariant();
    };
    if (index.column() == VisibleColumn)
        return row.isVisible ? asIcon(Icon::Visible, tr("Visible"))
                             : asIcon(Icon::Hidden, tr("Hidden, and not simulated"));
    if (index.column() == LockedColumn)
        return row.isLocked ? asIcon(Icon::Locked, tr("Locked"))
                            : asIcon(Icon::Unlocked, tr("Unlocked"));
    if (index.column() == MarkColumn) {
        const std::array marks{QVariant(),
                               asIcon(Icon::Solo, tr("Solo")),
                               asIcon(Icon::Import, tr("For reference, and not simulated")),
                               asIcon(Icon::Linked, tr("Follows a file")),
                               asIcon(Icon::Wand, tr("Made by rules")),
                               asIcon(Icon::Duplicate, tr("Made from the copies of prefabs"))};
        return marks[static_cast<std::size_t>(row.mark)];
    }
    if (index.column() == RoleColumn) {
        const std::array roles{QVariant(),
                               asIcon(Icon::Loose, tr("Loose: its solids start as bodies")),
                               asIcon(Icon::Behind, tr("A backdrop behind the world")),
                               asIcon(Icon::InFront, tr("A backdrop in front of the world"))};
        return roles[static_cast<std::size_t>(row.role)];
    }
    if (role == Qt::SizeHintRole)
        return row.group ? QSize(0, 24) : layerThumbnailSize + QSize(0, 4);
    if (role == Qt::DecorationRole)
        return row.isObjects ? asIcon(Icon::Marker, {}) : m_thumbnails[index.row()];
    if (role == Qt::AccessibleDescriptionRole && row.group)
        return row.isFolded ? tr("A folded group") : tr("A group");
    if (role == Qt::ForegroundRole && !row.isShown)
        return QApplication::palette().placeholderText();
    return role == Qt::DisplayRole || role == Qt::EditRole ? row.name : QVariant();
}

bool LayerModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const QString name = value.toString().simplified();
    if (role != Qt::EditRole || name.isEmpty() || name == m_rows[index.row()].name)
        return false;
    Draft draft = m_document->draft();
    layers::changeBranch(draft.design, m_rows[index.row()].branch,
                         [&](auto &part) { part.name = name; });
    m_document->changeLayers(stepText(tr("Rename"), name), std::move(draft));
    return true;
}

LayerModel::Role LayerModel::roleOf(const Layer &layer)
{
    if (layer.backdrop)
        return layer.backdrop->side == Backdrop::Side::Behind ? Role::Behind : Role::InFront;
    return layer.isLoose ? Role::Loose : Role::Fixed;
}

LayerModel::Row LayerModel::rowOf(const Design &design, const LayerBranch &branch)
{
    Row row = layers::readBranch(design, branch, [](const auto &part) {
        return Row{.name = part.name,
                   .isVisible = part.isVisible,
                   .isLocked = part.isLocked,
                   .mark = part.isSolo ? Mark::Solo : Mark::None};
    });
    row.branch = branch;
    row.isShown = std::ranges::any_of(layers::layersOf(design, branch),
                                      [&](const Layer &layer) { return design.shows(layer); });
    if (const LayerGroup *group = layers::groupOf(design, branch)) {
        row.group = group->id;
        row.isFolded = group->isFolded;
        return row;
    }
    const Layer &layer = design.layers[branch.first];
    row.mark = markOf(layer);
    row.role = roleOf(layer);
    return row;
}

LayerModel::Mark LayerModel::markOf(const Layer &layer)
{
    if (layer.isSolo)
        return Mark::Solo;
    if (layer.isReference)
        return Mark::Reference;
    if (layer.content->hasRules())
        return Mark::Rules;
    if (layer.copied)
        return Mark::Prefabs;
    return layer.link ? Mark::Link : Mark::None;
}

void LayerModel::refresh()
{
    const Design &design = m_document->design();
    std::vector<Row> rows;
    if (const std::optional<ObjectSwitches> objects = design.setup->objectSwitches())
        rows.push_back(
            {tr("Objects"), objects->isVisible, objects->isLocked, objects->isVisible, true});
    for (const LayerBranch &branch : layers::unfoldedBranches(design))
        rows.push_back(rowOf(design, branch));

    m_idleTimer.start();
    if (rows == m_rows) // painting changes the design, but nothing here
        return;
    // The rows of groups are lower than the others.
    const bool isResized = !std::ranges::equal(rows, m_rows, {}, &Row::group, &Row::group);
    if (isResized)
        beginResetModel();
    m_rows = std::move(rows);
    m_thumbnails.resize(m_rows.size());
    if (isResized)
        endResetModel();
    drawThumbnails();
    Q_EMIT rowsChanged();
}

void LayerModel::drawThumbnails()
{
    m_idleTimer.stop();
    const Design &design = m_document->design();
    const double ratio = qApp->devicePixelRatio();
    std::ranges::transform(m_rows, m_thumbnails.begin(), [&](const Row &row) {
        if (row.isObjects)
            return QPixmap();
        if (row.group)
            return indented(groupPicture(row.isFolded), row.branch.depth);
        QPixmap picture = QPixmap::fromImage(design.kind->painter.layerThumbnail(
            *design.setup, *design.layers[row.branch.first].content, layerThumbnailSize * ratio));
        picture.setDevicePixelRatio(ratio);
        return indented(picture, row.branch.depth);
    });
    Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
}

} // namespace silt
