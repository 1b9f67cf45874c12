#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/scene/import_report.h"
#include "core/scene/options.h"

// Other programs' levels. The readers are given the materials to start from, and throw `Error`.
namespace silt::cells {

struct Level
{
    WorldSetup world;
    std::vector<Layer> layers;
    ImportReport report;
    std::optional<Seed> seed;
};

enum class LevelFormat { PowderToy, Tiled, Table };

/// By its content, or else by its name.
std::optional<LevelFormat> levelFormatOf(const QString &path);

/// With a `base`, it stands in the middle of that world's floor and takes its settings.
Imported importLevel(const QString &path, LevelFormat format, const OptionValues &options,
                     const WorldSetup *base, const Progress &progress = {});

} // namespace silt::cells
