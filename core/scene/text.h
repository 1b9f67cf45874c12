#pragma once

#include <QByteArray>
#include <QString>

namespace silt {

/// From UTF-8, or from UTF-16 or 32 with a byte-order mark or a plain first letter. Throws `Error`.
QString decodeText(const QByteArray &bytes);

/// The few of `names` that are most like a misspelt one, with commas between.
QString nearestOf(QStringList names, const QString &misspelt);

} // namespace silt
