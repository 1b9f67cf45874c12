#pragma once

class QAction;
class QWidget;

namespace silt {

/// Has the Delete key trigger an action while a list has the focus. A field in the list that is
/// being typed in keeps the key.
void triggerOnDeleteKey(QWidget &list, QAction &action);
/// Does the same while one of a form's buttons or drop-down lists has the focus. The action must
/// not outlive the form.
void triggerOnDeleteKeyWithin(QWidget &form, QAction &action);

} // namespace silt
