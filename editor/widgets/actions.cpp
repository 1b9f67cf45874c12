#include "editor/widgets/actions.h"

#include <QAction>

namespace silt {

QAction *createAction(QObject *owner, const ActionSpec &spec, const std::function<void()> &trigger)
{
    auto *action = new QAction(spec.text, owner);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.keys);
    if (spec.icon)
        action->setIcon(iconOf(*spec.icon));
    QString tip = action->toolTip();
    if (!spec.keys.isEmpty())
        tip += " (" + spec.keys.first().toString(QKeySequence::NativeText) + ')';
    action->setToolTip(spec.hint.isEmpty() ? tip : tip + '\n' + spec.hint);
    QObject::connect(action, &QAction::triggered, owner, [trigger] { trigger(); });
    return action;
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace silt
