#pragma once

#include "editor/panels/layer_model.h"

#include <QTreeView>

namespace silt {

/// A click on a switch flips it without making its layer the current one. A drag reorders.
class LayerList : public QTreeView
{
    Q_OBJECT

public:
    explicit LayerList(LayerModel &model, QWidget *parent = nullptr);

Q_SIGNALS:
    /// Asks for the current layer to move up by `steps` places, or down if that is negative.
    void dragged(int steps);
    void objectsClicked();

private:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

    bool takeClick(const QMouseEvent &event);

    LayerModel &m_model;
    std::optional<int> m_targetRow; ///< set only during a drag
};

} // namespace silt
