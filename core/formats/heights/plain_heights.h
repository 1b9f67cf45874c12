#pragma once

#include "core/formats/heights/height_grid.h"

namespace silt {

/// Whether the bytes begin as an ESRI ASCII grid does.
bool isAsciiGrid(const QByteArray &bytes);
/// Throws `Error`.
HeightGrid readAsciiGrid(const QByteArray &bytes);

/// Reads raw 16-bit little-endian numbers. The grid has `size` if that matches their count, and is
/// square otherwise. Throws `Error`.
HeightGrid readR16(const QByteArray &bytes, std::optional<Size> size);

} // namespace silt
