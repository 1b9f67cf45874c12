#pragma once

class QString;
class QWidget;

namespace silt {

/// Opens the manual's window at a file such as "editing.md", or brings it forward.
void showManual(QWidget &window, const QString &pageName);

} // namespace silt
