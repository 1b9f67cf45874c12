#pragma once

#include <QByteArray>
#include <QString>

namespace silt {

/// Silt reads at most this many bytes from one file, compressed or not.
constexpr qint64 maxFileBytes = qint64{512} << 20;

/// Returns a text that changes when the file is written to. It is empty if there is no such file.
QString stampOf(const QString &path);
/// Returns a path such as NAME-0007.obj, given either NAME.obj or NAME-0000.obj.
QString pathOfFrame(const QString &path, int frame);
/// Resolves every symbolic link in a path, whether or not the file exists.
QString realPathOf(const QString &path);
bool liesWithin(const QString &folder, const QString &path);
/// Resolves a file name given by a scene in `folder`. It accepts backslashes, as typed on Windows.
QString pathOfData(const QString &folder, const QString &name);
/// Adapts a path from a command line so that Qt does not take ":name" for one of its resources.
QString pathFromArgument(const QString &argument);

/// Returns a hash of the bytes, as text.
QString fingerprintOf(const QByteArray &bytes);

// These throw an `Error` that gives the cause, and leave naming the file to the caller.

void checkFileSize(qint64 bytes);
/// Also notes the file as an input of the current `InputScope`.
QByteArray readFile(const QString &path);

} // namespace silt
