#pragma once

#include "editor/document/document.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

namespace silt {

/// Shows the whole world, with a frame around what the canvas shows. A click or a drag moves the
/// frame.
class Minimap : public QWidget
{
    Q_OBJECT

public:
    explicit Minimap(QWidget *parent = nullptr);
    ~Minimap() override;

    void setDocument(Document &document);
    void setShownCells(const QRect &cells);
    QSize sizeHint() const override { return {200, 120}; }

Q_SIGNALS:
    void aimed(QPointF cell);

private:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;

    void redrawInBackground();
    QTransform cellsToWidget() const;

    Document *m_document = nullptr;
    QRect m_shown;
    QImage m_picture; ///< null if the next paint has to make it
    QTimer m_refresh;
    QFutureWatcher<QImage> m_drawing;
};

} // namespace silt
