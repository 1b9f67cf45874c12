#pragma once

#include <QFileInfo>
#include <QStringList>

namespace silt::test {

/// Writes a file as another program would, without the checks of Silt's own writer.
void writeFile(const QString &path, const QByteArray &bytes);
/// Returns the files in and below a folder, including hidden ones, in order.
QStringList filesIn(const QString &folder);
/// Returns the folder of each scene among the examples, in order.
QFileInfoList exampleFolders();

} // namespace silt::test
