#pragma once

#include "core/scene/scene.h"

#include <map>

namespace silt {

/// Whole sentences about what was approximated or left out.
using Warnings = QStringList;

/// What became of one sort of thing in a file.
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
    /// By the other program's own identifiers, for a format that has such.
    std::optional<std::map<QString, std::int64_t>> sourceCounts;

    /// Adds to the count of the same mapping, if there is one.
    void note(const Mapping &mapping);
};

struct Imported
{
    Design design;
    ImportReport report;
};

/// In the user's language.
QString nameOf(Mapping::Fit fit);

} // namespace silt
