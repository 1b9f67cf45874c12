#pragma once

#include "core/scene/options.h"

namespace silt {

/// The file that a layer was imported from and goes on following, or that a scene is exported to at
/// each save.
struct FileLink
{
    QString path; ///< absolute here, and relative to the scene in a saved one
    /// Those that name files lead from the folder of `path`.
    OptionValues options;
    QString fingerprint; ///< of the file's bytes at the last import

    /// From options whose files lead from the working folder.
    static FileLink to(const QString &path, OptionValues options);

    /// With the files that they name as absolute paths.
    OptionValues resolvedOptions() const;
    /// Its own, and then those that its options name.
    QStringList files() const;

    bool operator==(const FileLink &) const = default;
};

} // namespace silt
