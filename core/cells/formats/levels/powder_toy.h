#pragma once

#include "core/cells/formats/levels/level.h"

namespace silt::cells {

/// Reads a save or a stamp of The Powder Toy, using the table in `resources/imports`.
Level readPowderToy(const QByteArray &bytes, const MaterialTable &materials);

} // namespace silt::cells
