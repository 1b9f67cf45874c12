#include "editor/widgets/actions.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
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

    bool eventFilter(QObject *field, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto &key = *static_cast<QKeyEvent *>(event);
        if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) {
            if (const auto *paragraph = qobject_cast<QPlainTextEdit *>(field))
                return !paragraph->document()->isModified();
            const auto *line = qobject_cast<QLineEdit *>(field);
            return !line || !line->isModified();
        }
        const QString text = key.text();
        return !key.modifiers().testFlag(Qt::ControlModifier) && !text.isEmpty()
               && text.front().isPrint() && m_isSpare(text);
    }

private:
    std::function<bool(const QString &)> m_isSpare;
};

} // namespace

QAction *createAction(QObject *owner, const ActionSpec &spec, const std::function<void()> &trigger)
{
    auto *action = new QAction(spec.text, owner);
    action->setObjectName(spec.id);
    action->setWhatsThis(spec.hint);
    setKeys(*action, spec.keys);
    if (spec.icon)
        action->setIcon(iconOf(*spec.icon));
    else if (labelOf(*action) != action->iconText())
        action->setIconText(labelOf(*action));

    // The receiver is not the owner, as a menu cuts its connections to an action that it removes.
    QObject::connect(action, &QAction::triggered, action, [trigger] { trigger(); });
    return action;
}

void setKeys(QAction &action, const QList<QKeySequence> &keys)
{
    action.setShortcuts(keys);
    QString tip = labelOf(action);
    if (!keys.isEmpty())
        tip += " (" + keys.first().toString(QKeySequence::NativeText) + ')';
    action.setToolTip(action.whatsThis().isEmpty() ? tip : tip + '\n' + action.whatsThis());
}

void leaveKeysToShortcuts(QWidget &field, std::function<bool(const QString &)> isSpare)
{
    field.installEventFilter(new SpareKeyFilter(&field, std::move(isSpare)));
}

void finishTyping()
{
    if (QWidget *field = QApplication::focusWidget(); qobject_cast<QLineEdit *>(field)
                                                      || qobject_cast<QAbstractSpinBox *>(field)
                                                      || qobject_cast<QPlainTextEdit *>(field)) {
        field->clearFocus();
        field->setFocus();
    }
}

// Chinese puts the letter of a shortcut after the text, in brackets, and Qt leaves that in.
QString labelOf(const QAction &action)
{
    static const QRegularExpression letter(R"( ?\(\w\)(?=…?$))");
    return action.text().contains("(&") ? action.iconText().remove(letter) : action.iconText();
}

QString plainTextOf(QString commandText)
{
    static const QRegularExpression marks(R"( ?\(&\w\)|&|…)");
    return commandText.remove(marks);
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace silt
