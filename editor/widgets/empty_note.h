#pragma once

class QAbstractItemView;
class QString;

namespace silt {

/// Has a list say what it is for while it has no more than its fixed rows. It needs its model by
/// now.
void showWhileEmpty(QAbstractItemView &view, const QString &note, int fixedRows = 0);

} // namespace silt
