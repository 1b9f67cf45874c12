#pragma once

#include <QStringList>
#include <functional>
#include <optional>

namespace silt::cells {

/// Reads a file that a map names. Returns nothing if the file does not exist, and throws `Error` if
/// it may not be read.
using ReadBeside = std::function<std::optional<QByteArray>(const QString &)>;

/// Reads a level's file and the files that it names, and keeps track of them. Throws `Error`.
class NamedFiles
{
public:
    enum class Reach { OwnFolder, Anywhere };

    NamedFiles(const QString &path, Reach reach);

    QByteArray readMain();
    /// The result refers to this object.
    ReadBeside reader();

    /// Returns the files that were named, with those that are missing.
    const QStringList &paths() const { return m_paths; }
    /// Returns a fingerprint of all that has been read.
    QString fingerprint() const;

private:
    QByteArray read(const QString &path);

    QString m_path;
    Reach m_reach;
    QStringList m_paths;
    QString m_fingerprints;
};

} // namespace silt::cells
