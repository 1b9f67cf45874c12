#include "editor/panels/layer_list.h"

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
}

void LayerList::mousePressEvent(QMouseEvent *event)
{
    if (takeClick(*event))
        return;
    QTreeView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && indexAt(event->pos()).isValid())
        m_targetRow = currentIndex().row();
}

void LayerList::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!takeClick(*event))
        QTreeView::mouseDoubleClickEvent(event);
}

void LayerList::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_targetRow)
        return;
    const int y = event->pos().y();
    const QModelIndex index = indexAt({0, std::max(y, 0)});
    const int row = index.isValid() ? index.row() : m_model.flipped(0);
    m_targetRow = m_model.isObjectRow(row) ? row + 1 : row;
    if (!viewport()->rect().contains(0, y))
        scrollTo(y < 0 ? indexAbove(index) : index);
    viewport()->update();
}

void LayerList::mouseReleaseEvent(QMouseEvent *event)
{
    QTreeView::mouseReleaseEvent(event);
    const int row = currentIndex().row();
    if (const int steps = row - std::exchange(m_targetRow, std::nullopt).value_or(row); steps != 0)
        Q_EMIT dragged(steps);
    viewport()->update();
}

void LayerList::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (!m_targetRow || *m_targetRow == currentIndex().row())
        return;
    const QRect row = visualRect(m_model.index(*m_targetRow, 0));
    QPainter(viewport())
        .fillRect(0, *m_targetRow < currentIndex().row() ? row.top() : row.bottom() - 1,
                  viewport()->width(), 2, palette().link());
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
    else
        return false;
    return true;
}

} // namespace silt
