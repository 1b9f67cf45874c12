#pragma once

#include <QByteArray>
#include <QString>

namespace silt {

/// The most that Silt reads from one file, packed or not.
constexpr qint64 largestFileBytes = qint64{512} << 20;

/// Differs once a file has been written to. Empty if there is none.
QString stampOf(const QString &path);
/// NAME-0007.obj, for NAME.obj and for NAME-0000.obj alike.
QString pathOfFrame(const QString &path, int frame);
/// With every link on the way followed, whether or not there is a file at the end.
QString realPathOf(const QString &path);
bool liesWithin(const QString &folder, const QString &path);
/// The file that a scene in `folder` means by a name. A name typed on Windows has backslashes.
QString pathOfData(const QString &folder, const QString &name);
/// A path from a command line, such that Qt does not take ":name" for one of its resources.
QString pathFromArgument(const QString &argument);

/// Differs for other bytes.
QString fingerprintOf(const QByteArray &bytes);

// These throw an `Error` that gives the cause, and leave naming the file to the caller.

void checkFileSize(qint64 bytes);
/// Adds the file to those of the `InputScope`.
QByteArray readFile(const QString &path);

} // namespace silt
