#pragma once

#include "core/scene/options.h"

namespace silt {

/// The file that a layer was imported from, and that it goes on following.
struct FileLink
{
    QString path; ///< absolute here, and relative to the scene in a saved one
    OptionValues options;
    QString fingerprint; ///< of the file's bytes at the last import

    bool operator==(const FileLink &) const = default;
};

} // namespace silt
