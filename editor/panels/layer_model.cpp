#include "editor/panels/layer_model.h"

#include "editor/widgets/icons.h"

#include <QApplication>
#include <QPalette>

namespace silt {

void LayerModel::setDocument(Document &document)
{
    m_document = &document;
    connect(&document, &Document::designChanged, this, &LayerModel::refresh);
    refresh();
}

void LayerModel::toggle(const QModelIndex &index)
{
    Draft draft = m_document->draft();
    Layer &layer = draft.design.layers[flipped(index.row())];
    QString text;
    if (index.column() == VisibleColumn) {
        layer.isVisible = !layer.isVisible;
        text = layer.isVisible ? tr("Show Layer") : tr("Hide Layer");
    } else {
        layer.isLocked = !layer.isLocked;
        text = layer.isLocked ? tr("Lock Layer") : tr("Unlock Layer");
    }
    m_document->change(text, std::move(draft));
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
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    return index.column() == NameColumn ? usual | Qt::ItemIsEditable : usual;
}

QVariant LayerModel::data(const QModelIndex &index, int role) const
{
    const Row &row = m_rows[index.row()];
    const auto asSwitch = [role](Icon icon, const QString &meaning) -> QVariant {
        if (role == Qt::DecorationRole)
            return iconOf(icon);
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? meaning : QVariant();
    };
    if (index.column() == VisibleColumn)
        return row.isVisible ? asSwitch(Icon::Visible, tr("Visible"))
                             : asSwitch(Icon::Hidden, tr("Hidden, and not simulated"));
    if (index.column() == LockedColumn)
        return row.isLocked ? asSwitch(Icon::Locked, tr("Locked"))
                            : asSwitch(Icon::Unlocked, tr("Unlocked"));
    if (role == Qt::ForegroundRole && !row.isVisible)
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
    m_document->change(tr("Rename Layer"), std::move(draft));
    return true;
}

void LayerModel::refresh()
{
    std::vector<Row> rows;
    for (const Layer &layer : m_document->design().layers)
        rows.insert(rows.begin(), {layer.name, layer.isVisible, layer.isLocked});
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (rows != m_rows) { // painting changes the design, but nothing here
        m_rows = std::move(rows);
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
    }
}

} // namespace silt
