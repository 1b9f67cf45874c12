#pragma once

#include "core/cells/formats/levels/level.h"
#include "core/cells/formats/levels/named_files.h"

// One level of an LDtk project is read at a time. Both functions throw `Error`.
namespace silt::cells {

struct LdtkImport
{
    /// A level's name, its iid, or its position from 1. An empty value means the first.
    std::optional<QString> level;
    /// The number of cells across a square of the project's grid. An empty value means one cell per
    /// pixel, as far as that fits.
    std::optional<int> cellsPerTile;
    /// If set, liquids and gases keep the look of their tiles, as solids and powders always do.
    bool keepsColours = false;
    ReadBeside readBeside;
};

/// In a project of several worlds, a name has the form "World/Level".
QStringList ldtkLevelNames(const QByteArray &project);
Level readLdtkLevel(const QByteArray &bytes, const MaterialTable &materials, const LdtkImport &how,
                    const Progress &progress = {});

} // namespace silt::cells
