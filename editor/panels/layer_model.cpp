#include "editor/panels/layer_model.h"

#include "core/scene/kind.h"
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
    refresh();
}

void LayerModel::toggle(const QModelIndex &index)
{
    const Row row = m_rows[index.row()];
    const bool isAboutSight = index.column() == VisibleColumn;
    const auto flip = [=](auto &switches) {
        bool &value = isAboutSight ? switches.isVisible : switches.isLocked;
        value = !value;
    };
    QString text = row.isLocked ? tr("Unlock Layer") : tr("Lock Layer");
    if (isAboutSight)
        text = row.isVisible ? tr("Hide Layer") : tr("Show Layer");
    Draft draft = m_document->draft();
    if (row.isObjects) {
        ObjectSwitches switches{row.isVisible, row.isLocked};
        flip(switches);
        m_document->changeSetup(text, draft.design.setup->withObjectSwitches(switches));
        return;
    }
    Layer &layer = draft.design.layers[flipped(index.row())];
    flip(layer);
    layer.isSolo = layer.isSolo && layer.isVisible;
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
        const std::array marks{QVariant(), asIcon(Icon::Solo, tr("Solo")),
                               asIcon(Icon::Import, tr("For reference, and not simulated")),
                               asIcon(Icon::Linked, tr("Follows a file"))};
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
        return thumbnailSize + QSize(0, 4);
    if (role == Qt::DecorationRole)
        return row.isObjects ? asIcon(Icon::Marker, {}) : m_thumbnails[flipped(index.row())];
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
    draft.design.layers[flipped(index.row())].name = name;
    m_document->changeLayers(tr("Rename Layer"), std::move(draft));
    return true;
}

LayerModel::Role LayerModel::roleOf(const Layer &layer)
{
    if (layer.backdrop)
        return layer.backdrop->side == Backdrop::Side::Behind ? Role::Behind : Role::InFront;
    return layer.isLoose ? Role::Loose : Role::Fixed;
}

void LayerModel::refresh()
{
    const auto markOf = [](const Layer &layer) {
        if (layer.isSolo)
            return Mark::Solo;
        if (layer.isReference)
            return Mark::Reference;
        return layer.link ? Mark::Link : Mark::None;
    };
    const Design &design = m_document->design();
    std::vector<Row> rows;
    if (const std::optional<ObjectSwitches> objects = design.setup->objectSwitches())
        rows.push_back(
            {tr("Objects"), objects->isVisible, objects->isLocked, objects->isVisible, true});
    for (auto layer = design.layers.rbegin(); layer != design.layers.rend(); ++layer)
        rows.push_back({layer->name, layer->isVisible, layer->isLocked, design.shows(*layer), false,
                        markOf(*layer), roleOf(*layer)});

    m_idleTimer.start();
    if (rows == m_rows) // painting changes the design, but nothing here
        return;
    const bool isResized = rows.size() != m_rows.size();
    if (isResized)
        beginResetModel();
    m_rows = std::move(rows);
    m_thumbnails.resize(design.layers.size());
    if (isResized)
        endResetModel();
    drawThumbnails();
}

void LayerModel::drawThumbnails()
{
    m_idleTimer.stop();
    const Design &design = m_document->design();
    const double ratio = qApp->devicePixelRatio();
    std::ranges::transform(design.layers, m_thumbnails.begin(), [&](const Layer &layer) {
        QPixmap picture = QPixmap::fromImage(design.kind->painter.layerThumbnail(
            *design.setup, *layer.content, thumbnailSize * ratio));
        picture.setDevicePixelRatio(ratio);
        return picture;
    });
    Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
}

} // namespace silt
