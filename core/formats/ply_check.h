#pragma once

#include <QByteArray>

namespace silt {

/// Throws `Error` unless a PLY file has a sound header and all that the header promises. Assimp
/// trusts both, and on a damaged file it may never return.
void checkPly(const QByteArray &bytes);

} // namespace silt
