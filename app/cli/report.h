#pragma once

#include "core/run/stopwatch.h"
#include "core/scene/kind.h"

namespace silt::cli {

/// What `import`, `run` and `info` say about a scene.
struct Report
{
    struct Stepping
    {
        double awakeShare = 0;
        Stopwatch time;
    };

    Scene scene;
    ImportReport notes;
    std::optional<Stepping> stepping;

    /// Prints a table, or JSON if the options ask for it.
    void print(const OptionValues &options) const;
};

} // namespace silt::cli
