#pragma once

#include <QByteArray>
#include <QString>

namespace silt {

/// Decodes UTF-8, or UTF-16 or 32 that begins with a byte-order mark or with `expectedFirst`.
/// Throws `Error`.
QString decodeText(const QByteArray &bytes, char16_t expectedFirst = 0);

/// Returns the few `names` that are most like a misspelt name, separated by commas.
QString nearestOf(QStringList names, const QString &misspelt);

} // namespace silt
