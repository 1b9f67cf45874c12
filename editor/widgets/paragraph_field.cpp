#include "editor/widgets/paragraph_field.h"

#include "editor/widgets/actions.h"

namespace silt {

ParagraphField::ParagraphField(QWidget *parent)
    : QPlainTextEdit(parent)
{
    constexpr int lines = 5;
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(90);
    setFixedHeight(lines * fontMetrics().lineSpacing()
                   + 2 * (qRound(document()->documentMargin()) + frameWidth() + 1));
    leaveKeysToShortcuts(*this, [](const QString &) { return false; });
}

void ParagraphField::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        clearFocus();
    else
        QPlainTextEdit::keyPressEvent(event);
}

void ParagraphField::focusOutEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (document()->isModified() && event->reason() != Qt::PopupFocusReason) {
        document()->setModified(false);
        Q_EMIT edited();
    }
}

} // namespace silt
