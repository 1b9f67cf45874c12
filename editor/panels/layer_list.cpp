#include "editor/panels/layer_list.h"

#include "editor/panels/row_pictures.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace silt {

LayerList::LayerList(LayerModel &model, QWidget *parent)
    : QTreeView(parent)
    , m_model(model)
{
    QTreeView::setModel(&model);
    setObjectName("layerList");
    setAccessibleName(tr("Layers"));
    setRootIsDecorated(false);
    setHeaderHidden(true);
    setAllColumnsShowFocus(true);
    setEditTriggers(DoubleClicked);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setMinimumSectionSize(0);
    header()->setStretchLastSection(false);
    for (int column = 0; column < LayerModel::ColumnCount; ++column)
        header()->resizeSection(column, 24);
    header()->setSectionResizeMode(LayerModel::NameColumn, QHeaderView::Stretch);
    // After an undo in the middle of a drag, its target may be gone.
    connect(&model, &LayerModel::rowsChanged, this, &LayerList::endDrag);
}

void LayerList::mousePressEvent(QMouseEvent *event)
{
    if (takeClick(*event))
        return;
    QTreeView::mousePressEvent(event);
    m_isDragging = event->button() == Qt::LeftButton && indexAt(event->pos()).isValid();
}

void LayerList::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!takeClick(*event))
        QTreeView::mouseDoubleClickEvent(event);
}

void LayerList::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_isDragging)
        return;
    const int y = event->pos().y();
    m_drop = dropAt(y);
    if (const QModelIndex index = indexAt({0, std::max(y, 0)}); !viewport()->rect().contains(0, y))
        scrollTo(y < 0 ? indexAbove(index) : index);
    viewport()->update();
}

void LayerList::mouseReleaseEvent(QMouseEvent *event)
{
    QTreeView::mouseReleaseEvent(event);
    if (const std::optional<LayerModel::Drop> drop = endDrag())
        Q_EMIT dropped(drop->gap);
}

void LayerList::keyPressEvent(QKeyEvent *event)
{
    const int row = currentIndex().row();
    if (m_isDragging && event->key() == Qt::Key_Escape)
        endDrag();
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        m_model.setFolded(std::max(row, 0), event->key() == Qt::Key_Left);
    else
        QTreeView::keyPressEvent(event);
}

void LayerList::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (!m_drop)
        return;
    using enum LayerModel::Drop::Place;
    const QRect row = nameRect(m_drop->row);
    QPainter painter(viewport());
    if (m_drop->place == Into) {
        painter.setPen(QPen(palette().link(), 2));
        painter.drawRect(row.adjusted(1, 1, -1, -1));
        return;
    }
    // The line starts where the dragged row will, which tells which group it will be in.
    const std::size_t depth = m_drop->gap.groups.size();
    painter.fillRect(depth == 0 ? 0
                                : columnViewportPosition(LayerModel::NameColumn) + indentAt(depth),
                     m_drop->place == Above ? row.top() : row.bottom() - 1, viewport()->width(), 2,
                     palette().link());
}

std::optional<LayerModel::Drop> LayerList::endDrag()
{
    m_isDragging = false;
    viewport()->update();
    return std::exchange(m_drop, std::nullopt);
}

bool LayerList::takeClick(const QMouseEvent &event)
{
    const QModelIndex index = indexAt(event.pos());
    if (event.button() != Qt::LeftButton || !index.isValid())
        return false;
    if (index.column() < LayerModel::NameColumn)
        m_model.toggle(index);
    else if (m_model.isObjectRow(index.row()))
        Q_EMIT objectsClicked();
    else if (m_model.isGroupRow(index.row())
             && event.pos().x() < nameRect(index.row()).left() + groupPictureWidth / 2 + 3)
        m_model.setFolded(index.row(), !m_model.isFolded(index.row()));
    else
        return false;
    return true;
}

std::optional<LayerModel::Drop> LayerList::dropAt(int y) const
{
    using enum LayerModel::Drop::Place;
    const QModelIndex index = indexAt({0, std::max(y, 0)});
    if (!index.isValid())
        return m_model.dropAt(m_model.rowCount({}), Below);
    const int row = index.row();
    if (row == currentIndex().row())
        return std::nullopt;
    const QRect rect = nameRect(row);
    if (const int edge = rect.height() / 4; y < rect.top() + edge || y > rect.bottom() - edge)
        return m_model.dropAt(row, y < rect.center().y() ? Above : Below);
    if (m_model.isGroupRow(row))
        return m_model.dropAt(row, Into);
    return m_model.dropAt(row, row < currentIndex().row() ? Above : Below);
}

QRect LayerList::nameRect(int row) const
{
    return visualRect(m_model.index(row, LayerModel::NameColumn))
        .adjusted(indentAt(m_model.depthOf(row)), 0, 0, 0);
}

} // namespace silt
