#pragma once

#include "editor/widgets/icons.h"

#include <QKeySequence>
#include <functional>
#include <optional>

class QAction;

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

/// For a user's text in a menu or on a button, where "&" would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace silt
