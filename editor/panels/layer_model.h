#pragma once

#include "editor/document/layer_tree.h"

#include <QAbstractTableModel>
#include <QPixmap>
#include <QTimer>

namespace silt {

/// Lists a document's layers and groups, topmost first, below a row for its objects if it has any.
/// Every change made through the model is an undo step.
class LayerModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { VisibleColumn, LockedColumn, NameColumn, MarkColumn, RoleColumn, ColumnCount };

    /// Where a drag would end.
    struct Drop
    {
        enum class Place { Above, Into, Below };

        int row = 0;
        Place place = Place::Above;
        layers::Gap gap;
    };

    explicit LayerModel(QObject *parent = nullptr);

    void setDocument(Document &document);

    int currentRow() const;
    /// Makes the row's layer or group the current one.
    void choose(int row);
    std::size_t depthOf(int row) const { return m_rows[row].branch.depth; }
    bool isGroupRow(int row) const { return m_rows[row].group.has_value(); }
    bool isFolded(int row) const { return m_rows[row].isFolded; }
    void setFolded(int row, bool isFolded);
    /// Returns nothing if the current layer or group cannot go there, or is there already. A row
    /// past the last stands for the bottom, outside all groups.
    std::optional<Drop> dropAt(int row, Drop::Place place) const;
    bool isObjectRow(int row) const { return row == 0 && m_rows.front().isObjects; }
    /// Flips the switch in one of the first two columns.
    void toggle(const QModelIndex &index);

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

Q_SIGNALS:
    /// Unlike `dataChanged()`, this is not emitted for new thumbnails.
    void rowsChanged();

private:
    enum class Mark { None, Solo, Reference, Link, Rules, Prefabs };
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
        LayerBranch branch;
        std::optional<GroupId> group;
        bool isFolded = false;

        friend bool operator==(const Row &, const Row &) = default;
    };

    static Mark markOf(const Layer &layer);
    static Role roleOf(const Layer &layer);
    static Row rowOf(const Design &design, const LayerBranch &branch);
    static QString textOfToggle(const Row &row, bool isAboutSight);

    void refresh();
    void drawThumbnails();

    Document *m_document = nullptr;
    std::vector<Row> m_rows;
    std::vector<QPixmap> m_thumbnails; ///< indexed by row
    QTimer m_idleTimer; ///< delays the thumbnails, so that they do not slow a stroke down
};

} // namespace silt
