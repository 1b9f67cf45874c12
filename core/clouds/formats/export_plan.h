#pragma once

#include "core/clouds/formats/picture/instances.h"
#include "core/io/options.h"

namespace silt::clouds {

struct ExportPlan
{
    /// If this is set, a PNG becomes a sprite sheet, and a mesh or a table a numbered sequence. The
    /// frames come from running on from the exported world.
    bool isAnimated = false;
    /// A picture of the room goes by the size and the angles alone, and a sequence by the timing.
    SpriteSetup sprite;
    Style style = Style::Surface;

    /// The options change the scene's own sprite, if it has one. Throws `UsageError` or `Error`.
    static ExportPlan of(const OptionValues &options, const QString &path,
                         const std::optional<SpriteSetup> &saved);
};

std::vector<Option> exportOptions();

} // namespace silt::clouds
