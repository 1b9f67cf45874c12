#pragma once

#include "core/scene/scene.h"

#include <map>

namespace silt {

/// Whole sentences about what was approximated or left out.
using Warnings = QStringList;

/// What an import made of one sort of item in a file.
struct Mapping
{
    enum class Fit { Mapped, Approximated, LeftOut };

    QString source;
    QString target; ///< empty for what is left out
    std::int64_t count = 0;
    Fit fit = Fit::Mapped;
};

struct ImportReport
{
    Warnings warnings;
    std::vector<Mapping> mappings;
    /// Counts keyed by the other program's own identifiers, if the format has any.
    std::optional<std::map<QString, std::int64_t>> sourceCounts;

    /// Adds to the count of the same mapping, if there is one.
    void note(const Mapping &mapping);
};

struct Imported
{
    Design design;
    ImportReport report;
    /// The other files that a map or a project named, such as its tilesets.
    QStringList namedFiles;
};

/// Returns the name in the user's language.
QString nameOf(Mapping::Fit fit);

} // namespace silt
