#pragma once

#include "core/clouds/formats/picture/scenery.h"
#include "core/mesh/lens.h"
#include "core/scene/kind.h"

namespace silt::clouds {

struct ExportPlan
{
    static constexpr int mostFrames = 10'000;
    static constexpr int longestSide = 4096;

    /// With frames, a picture is a sprite sheet, and any other file a numbered sequence. They play
    /// on from the world.
    std::optional<int> frames;
    int ticksAFrame = 4;
    // Of a picture or a sprite.
    std::optional<Size> size;
    float yaw = Lens().yaw;
    float pitch = Lens().pitch;
    Style style = Style::Surface;

    /// Throws `UsageError`.
    static ExportPlan of(const OptionValues &options, const QString &path);
};

std::vector<Option> exportOptions();

/// In the format that the path's suffix names. Throws `Error`.
Warnings exportClouds(const CloudSnapshot &world, const QString &path, const ExportPlan &plan,
                      const Progress &progress = {});

} // namespace silt::clouds
