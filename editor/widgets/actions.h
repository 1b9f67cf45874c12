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

/// Creates an action whose tooltip shows its key and its hint.
QAction *createAction(QObject *owner, const ActionSpec &spec, const std::function<void()> &trigger);

/// Sets the keys of an action from `createAction()`, and updates its tooltip.
void setKeys(QAction &action, const QList<QKeySequence> &keys);

/// A text field takes every plain key for itself. This leaves to the window's shortcuts those for
/// which `isSpare(text of the key)` is true, and undo and redo while nothing is half typed.
void leaveKeysToShortcuts(QWidget &field, std::function<bool(const QString &)> isSpare);

/// Makes a field that is being typed in hand over its value.
void finishTyping();

/// Returns an action's text without its mnemonic, for lists and buttons.
QString labelOf(const QAction &action);
/// Returns a command's text without its mnemonic or ellipsis, for use as a name.
QString plainTextOf(QString commandText);

/// Escapes a user's text for a menu or a button, where "&" would mark a mnemonic.
QString withoutMnemonics(QString text);

} // namespace silt
