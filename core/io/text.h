#pragma once

#include <QByteArray>
#include <QString>

namespace silt {

/// Decodes UTF-8, UTF-16 or UTF-32. Throws `Error`.
QString decodeText(const QByteArray &bytes);

/// Returns the few `names` that are most like a misspelt name, separated by commas.
QString nearestOf(QStringList names, const QString &misspelt);

} // namespace silt
