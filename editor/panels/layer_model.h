#pragma once

#include "editor/document/document.h"

#include <QAbstractTableModel>

namespace silt {

/// A document's layers, the topmost first. Whatever is set through it is an undo step.
class LayerModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { VisibleColumn, LockedColumn, NameColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setDocument(Document &document);

    /// Turns a row into the index of a layer, and the other way round.
    int flipped(int index) const { return rowCount({}) - 1 - index; }
    /// Flips the switch in one of the first two columns.
    void toggle(const QModelIndex &index);

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    struct Row
    {
        QString name;
        bool isVisible = true;
        bool isLocked = false;

        friend bool operator==(const Row &, const Row &) = default;
    };

    void refresh();

    Document *m_document = nullptr;
    std::vector<Row> m_rows;
};

} // namespace silt
