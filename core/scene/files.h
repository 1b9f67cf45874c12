#pragma once

#include <QByteArray>
#include <QSaveFile>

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

/// Differs for other bytes.
QString fingerprintOf(const QByteArray &bytes);

// These throw an `Error` that gives the cause, and leave naming the file to the caller.

void checkFileSize(qint64 bytes);
/// A new file takes the place of an old one by renaming, which would destroy a device or a pipe.
void checkReplaceable(const QString &path);
QByteArray readFile(const QString &path);

/// Replaces a file in one step, at `commit()`. Until then, and whatever goes wrong, the old one
/// stays as it was.
class FileWriter
{
public:
    explicit FileWriter(const QString &path);

    void write(const QByteArray &bytes);
    void commit();

private:
    void require(bool succeeded) const;

    QSaveFile m_file;
};

/// Replaces a file in one step, unless it would be too large to read again.
void writeFile(const QString &path, const QByteArray &bytes);

} // namespace silt
