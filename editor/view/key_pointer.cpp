#include "editor/view/key_pointer.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace silt {

KeyPointer::KeyPointer(QWidget &parent)
    : QWidget(&parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(15, 15);
    hide();
    parent.installEventFilter(this);
}

bool KeyPointer::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::KeyPress)
        return take(*static_cast<QKeyEvent *>(event));
    // The canvas ends a drag at these events, so the button is no longer held.
    if (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::WindowBlocked)
        m_held = Qt::NoButton;
    if (event->type() == QEvent::MouseMove && event->spontaneous()) {
        m_position = static_cast<QMouseEvent *>(event)->pos();
        m_held = Qt::NoButton;
        hide();
    }
    return false;
}

void KeyPointer::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QPoint middle = rect().center();
    for (const QPen &pen : {QPen(Qt::black, 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawLine(1, middle.y(), width() - 2, middle.y());
        painter.drawLine(middle.x(), 1, middle.x(), height() - 2);
    }
}

bool KeyPointer::take(const QKeyEvent &key)
{
    const auto is = [&](Qt::Key other) { return key.key() == other ? 1 : 0; };
    if (is(Qt::Key_Escape) != 0)
        m_held = Qt::NoButton;
    const QPoint way(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
    const bool isEnter = is(Qt::Key_Return) + is(Qt::Key_Enter) != 0;
    if (!key.modifiers().testFlag(Qt::AltModifier) || (way.isNull() && !isEnter))
        return false;

    if (isEnter && key.isAutoRepeat())
        return true;

    const bool hasShift = key.modifiers().testFlag(Qt::ShiftModifier);
    const QRect room = parentWidget()->rect();
    const QPoint wanted = m_position.value_or(room.center()) + way * (hasShift ? 1 : 10);
    const QPoint position(std::clamp(wanted.x(), 0, room.right()),
                          std::clamp(wanted.y(), 0, room.bottom()));
    m_position = position;
    if (position != wanted)
        Q_EMIT pushed(wanted - position);
    move(position - rect().center());
    show();

    if (!isEnter) {
        send(QEvent::MouseMove, Qt::NoButton);
    } else if (m_held != Qt::NoButton) {
        send(QEvent::MouseButtonRelease, std::exchange(m_held, Qt::NoButton));
    } else {
        m_held = hasShift ? Qt::RightButton : Qt::LeftButton;
        send(QEvent::MouseButtonPress, m_held);
    }
    return true;
}

void KeyPointer::send(QEvent::Type type, Qt::MouseButton button)
{
    const QPoint position = geometry().center();
    QMouseEvent event(type, position, parentWidget()->mapTo(window(), position),
                      parentWidget()->mapToGlobal(position), button, m_held, {});
    QCoreApplication::sendEvent(parentWidget(), &event);
}

} // namespace silt
