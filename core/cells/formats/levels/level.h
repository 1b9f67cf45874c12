#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/io/options.h"
#include "core/scene/import_report.h"

// Levels are imported from other programs' files. The readers are given the materials to start
// from, and throw `Error`.
namespace silt::cells {

struct Level
{
    WorldSetup world;
    std::vector<Layer> layers;
    ImportReport report;
    std::optional<Seed> seed;
    Scenery scenery;
    std::optional<SourceMap> sourceMap;
};

enum class LevelFormat { PowderToy, Tiled, Ldtk, Table };

/// Recognises a file's format by its content, or else by its name.
std::optional<LevelFormat> levelFormatOf(const QString &path);

/// With a `base`, the level is placed at the bottom centre of that world and takes its settings.
/// With a `link`, its layers follow the file.
Imported importLevel(const QString &path, LevelFormat format, const OptionValues &options,
                     const WorldSetup *base, std::optional<FileLink> link,
                     const Progress &progress = {});

} // namespace silt::cells
