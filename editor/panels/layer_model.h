#pragma once

#include "editor/document/document.h"

#include <QAbstractTableModel>
#include <QPixmap>
#include <QTimer>

namespace silt {

/// Lists a document's layers, topmost first, below a row for its objects if it has any. Every
/// change made through the model is an undo step.
class LayerModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { VisibleColumn, LockedColumn, NameColumn, MarkColumn, RoleColumn, ColumnCount };

    static constexpr QSize thumbnailSize{44, 26};

    explicit LayerModel(QObject *parent = nullptr);

    void setDocument(Document &document);

    /// Turns a row into the index of a layer, and the other way round.
    int flipped(int index) const { return rowCount({}) - 1 - index; }
    bool isObjectRow(int row) const { return row == 0 && m_rows.front().isObjects; }
    /// Flips the switch in one of the first two columns.
    void toggle(const QModelIndex &index);

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    enum class Mark { None, Solo, Reference, Link };
    enum class Role { Fixed, Loose, Behind, InFront };

    struct Row
    {
        QString name;
        bool isVisible = true;
        bool isLocked = false;
        bool isShown = true; ///< also false if another layer is solo
        bool isObjects = false;
        Mark mark = Mark::None;
        Role role = Role::Fixed;

        friend bool operator==(const Row &, const Row &) = default;
    };

    static Role roleOf(const Layer &layer);

    void refresh();
    void drawThumbnails();

    Document *m_document = nullptr;
    std::vector<Row> m_rows;
    std::vector<QPixmap> m_thumbnails; ///< indexed by layer
    QTimer m_idleTimer; ///< delays the thumbnails, so that they do not slow a stroke down
};

} // namespace silt
