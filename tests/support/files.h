#pragma once

#include <QStringList>

namespace silt::test {

/// As another program would, with none of the writer's refusals.
void writeFile(const QString &path, const QByteArray &bytes);
/// In and below a folder, hidden ones too, in order.
QStringList filesIn(const QString &folder);

} // namespace silt::test
