#include "editor/widgets/actions.h"

#include <QAction>
#include <QKeyEvent>
#include <QWidget>

namespace silt {
namespace {

class SpareKeyFilter final : public QObject
{
public:
    SpareKeyFilter(QObject *parent, std::function<bool(const QString &)> isSpare)
        : QObject(parent)
        , m_isSpare(std::move(isSpare))
    {
    }

    bool eventFilter(QObject * /*field*/, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const QString text = static_cast<QKeyEvent *>(event)->text();
        return !text.isEmpty() && text.front().isPrint() && m_isSpare(text);
    }

private:
    std::function<bool(const QString &)> m_isSpare;
};

} // namespace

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

void leaveKeysToShortcuts(QWidget &field, std::function<bool(const QString &)> isSpare)
{
    field.installEventFilter(new SpareKeyFilter(&field, std::move(isSpare)));
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace silt
