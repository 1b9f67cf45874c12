#pragma once

#include <QList>

class QAction;
class QMenu;

namespace silt {

/// Adds a submenu for the theme and one for the language, and returns their actions.
QList<QAction *> addPreferences(QMenu &menu);

} // namespace silt
