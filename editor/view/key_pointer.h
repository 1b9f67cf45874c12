#pragma once

#include <QWidget>

namespace silt {

/// Stands in for the mouse on its parent, so that every tool works from the keyboard. Alt and an
/// arrow move it, more finely with Shift. Alt+Enter presses the left button or lets it go, and with
/// Shift the right one.
class KeyPointer : public QWidget
{
    Q_OBJECT

public:
    explicit KeyPointer(QWidget &parent);

Q_SIGNALS:
    /// Emitted when the pointer meets an edge. `beyond` is how much further it would have gone.
    void pushed(QPoint beyond);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

    bool take(const QKeyEvent &key);
    void send(QEvent::Type type, Qt::MouseButton button);

    std::optional<QPoint> m_position;
    Qt::MouseButton m_held = Qt::NoButton;
};

} // namespace silt
