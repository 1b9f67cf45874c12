#include "editor/widgets/delete_key.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>

namespace silt {
namespace {

class DeleteKeyFilter final : public QObject
{
public:
    explicit DeleteKeyFilter(QAction &action)
        : QObject(&action)
        , m_action(action)
    {
    }

    bool eventFilter(QObject *list, QEvent *event) override
    {
        if (event->type() != QEvent::KeyPress || QApplication::focusWidget() != list)
            return false;
        const auto &key = *static_cast<QKeyEvent *>(event);
        if (key.key() != Qt::Key_Delete || (key.modifiers() & ~Qt::KeypadModifier))
            return false;
        // A key that is held would empty the whole list.
        if (!key.isAutoRepeat() && m_action.isEnabled())
            m_action.trigger();
        return true;
    }

private:
    QAction &m_action;
};

} // namespace

void triggerOnDeleteKey(QWidget &list, QAction &action)
{
    list.installEventFilter(new DeleteKeyFilter(action));
}

void triggerOnDeleteKeyWithin(QWidget &form, QAction &action)
{
    auto *filter = new DeleteKeyFilter(action);
    // A form's controls come and go, so each is watched from when it gets the focus.
    QObject::connect(
        qApp, &QApplication::focusChanged, filter, [&form, filter](QWidget *, QWidget *now) {
            if ((qobject_cast<QComboBox *>(now) || qobject_cast<QAbstractButton *>(now))
                && form.isAncestorOf(now))
                now->installEventFilter(filter);
        });
}

} // namespace silt
