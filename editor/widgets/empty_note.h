#pragma once

class QAbstractItemView;
class QString;

namespace silt {

/// Shows `note` in a view while it has no more than `fixedRows` rows. The view must already have
/// its model.
void showWhileEmpty(QAbstractItemView &view, const QString &note, int fixedRows = 0);

} // namespace silt
