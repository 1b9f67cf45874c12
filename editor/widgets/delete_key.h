#pragma once

class QAction;
class QWidget;

namespace silt {

/// Has the Delete key trigger an action while a list has the focus. A field in the list that is
/// being typed in keeps the key.
void triggerOnDeleteKey(QWidget &list, QAction &action);

} // namespace silt
