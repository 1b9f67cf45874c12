#pragma once

#include "core/cells/formats/levels/level.h"

namespace silt::cells {

/// Reads a save or a stamp of The Powder Toy, using the table in `resources/imports`.
/// The materials that are given take on that program's laws only if the scene is new.
Level readPowderToy(const QByteArray &bytes, const MaterialTable &materials,
                    bool isNewScene = true);

} // namespace silt::cells
