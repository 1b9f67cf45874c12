#pragma once

#include "editor/panels/layer_model.h"

#include <QTreeView>

namespace silt {

/// A click on a switch or on a group's arrow flips it without choosing that row. A drag reorders.
class LayerList : public QTreeView
{
    Q_OBJECT

public:
    explicit LayerList(LayerModel &model, QWidget *parent = nullptr);

Q_SIGNALS:
    /// Asks for the current layer or group to go there.
    void dropped(const layers::Gap &gap);
    void objectsClicked();

private:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

    std::optional<LayerModel::Drop> endDrag();
    bool takeClick(const QMouseEvent &event);
    std::optional<LayerModel::Drop> dropAt(int y) const;
    QRect nameRect(int row) const;

    LayerModel &m_model;
    bool m_isDragging = false;
    std::optional<LayerModel::Drop> m_drop;
};

} // namespace silt
