#pragma once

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

    /// Makes a link from options whose files are relative to the working folder.
    static FileLink to(const QString &path, OptionValues options);

    /// Returns the options with the files that they name as absolute paths.
    OptionValues resolvedOptions() const;
    /// Returns `path`, followed by the files that the options name.
    QStringList files() const;

    bool operator==(const FileLink &) const = default;
};

} // namespace silt
