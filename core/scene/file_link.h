#pragma once

#include "core/base/geometry.h"
#include "core/io/options.h"

namespace silt {

/// The file that a layer was imported from and goes on following, or that a scene is exported to at
/// each save.
struct FileLink
{
    QString path; ///< absolute in memory, but relative to the scene when saved
    /// Options that name files are relative to the folder of `path`.
    OptionValues options;
    QString fingerprint; ///< of the file's bytes at the last import
    /// Names one of the layers of a file that has several. It is empty for a plain picture.
    QString part;
    /// A fingerprint of the settings that each of the file's layers had at the last import.
    QMap<QString, QString> parts;
    /// Fingerprints of the objects that the last import made, which tell them from the user's own.
    QStringList objects;
    Point offset; ///< how far the user has moved the layer from where an import puts it

    /// Makes a link from options whose files are relative to the working folder.
    static FileLink to(const QString &path, OptionValues options);

    /// Returns the options with the files that they name as absolute paths.
    OptionValues resolvedOptions() const;
    /// Returns `path`, followed by the files that the options name.
    QStringList files() const;

    /// Whether both are parts of one import, and so are reloaded together.
    bool isSiblingOf(const FileLink &other) const
    {
        return !part.isEmpty() && !other.part.isEmpty() && path == other.path
               && options == other.options;
    }

    bool operator==(const FileLink &) const = default;
};

} // namespace silt
