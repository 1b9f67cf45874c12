#pragma once

#include "core/clouds/formats/picture/instances.h"
#include "core/mesh/perspective.h"
#include "core/scene/kind.h"

namespace silt::clouds {

struct ExportPlan
{
    static constexpr int maxFrames = 10'000;
    static constexpr int maxSide = 4096;

    /// If this is set, a picture becomes a sprite sheet, and any other file a numbered sequence.
    /// The frames come from running on from the exported world.
    std::optional<int> frames;
    int ticksAFrame = 4;
    // These four apply only to a picture or a sprite.
    std::optional<Size> size;
    float yaw = Perspective().yaw;
    float pitch = Perspective().pitch;
    Style style = Style::Surface;

    /// Throws `UsageError`.
    static ExportPlan of(const OptionValues &options, const QString &path);
};

std::vector<Option> exportOptions();

/// Writes the format that the path's suffix names. Throws `Error`.
Warnings exportClouds(const CloudSnapshot &world, const QString &path, const ExportPlan &plan,
                      const Progress &progress = {});

} // namespace silt::clouds
