#pragma once

#include "core/clouds/formats/sprites/animation.h"
#include "core/io/file_writer.h"

// Failures throw `Error`.
namespace silt::clouds {

/// Given NAME.png, it also adds NAME-normals.png and the atlas NAME.json if the sprite has them.
void addSheet(const Animation &animation, const QString &path, FileWriter &writer);
/// The directions lie side by side, on a transparent ground.
QByteArray encodeGif(const Animation &animation);

} // namespace silt::clouds
