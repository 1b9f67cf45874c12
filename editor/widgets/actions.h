#pragma once

#include "editor/widgets/icons.h"

#include <QKeySequence>
#include <functional>
#include <optional>

class QAction;
class QWidget;

namespace silt {

struct ActionSpec
{
    QString id; ///< never translated, so that settings and tests can refer to it
    QString text;
    std::optional<Icon> icon;
    QList<QKeySequence> keys;
    QString hint;
};

/// An action whose tooltip shows its key and its hint.
QAction *createAction(QObject *owner, const ActionSpec &spec, const std::function<void()> &trigger);

/// Keeps the tooltip of such an action up to date.
void setKeys(QAction &action, const QList<QKeySequence> &keys);

/// A text field takes every plain key for itself. This leaves to the window's shortcuts those for
/// which `isSpare(text of the key)` is true, and undo and redo while nothing is half typed.
void leaveKeysToShortcuts(QWidget &field, std::function<bool(const QString &)> isSpare);

/// Makes a field that is being typed in hand over its value.
void finishTyping();

/// For lists and buttons: without the mark of its shortcut.
QString labelOf(const QAction &action);
/// The text of a command as a name: without the mark of its shortcut, and without an ellipsis.
QString plainTextOf(QString commandText);

/// For a user's text in a menu or on a button, where "&" would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace silt
