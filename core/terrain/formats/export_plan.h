#pragma once

#include "core/io/options.h"
#include "core/terrain/engine/world_setup.h"
#include "core/terrain/formats/picture/look.h"

namespace silt::terrain {

struct ExportPlan
{
    static constexpr int maxPictureSide = 4097;
    static constexpr int minTriangles = 16;
    static constexpr int maxTriangles = 10'000'000;

    /// A picture of the terrain, in place of a height map.
    struct View
    {
        Look look;
        Perspective perspective; ///< it is framed later
    };

    std::optional<View> view;

    // These two apply to a height map.
    std::optional<double> white; ///< in metres; otherwise the highest point is white
    std::optional<Size> size;

    // These three apply to a mesh.
    int stride = 1;
    bool isTopAlone = false;
    std::optional<int> triangles;

    // These maps go beside either.
    bool hasNormalMap = false;
    bool hasColourMap = false;
    bool hasMasks = false;

    /// Throws `UsageError`.
    static ExportPlan of(const OptionValues &options, const QString &path, const WorldSetup &world);
};

std::vector<Option> exportOptions();

} // namespace silt::terrain
