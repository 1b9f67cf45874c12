#pragma once

#include "core/clouds/formats/sprites/animation.h"
#include "core/io/file_writer.h"

// Failures throw `Error`.
namespace silt::clouds {

/// Given NAME.png, it also adds NAME-normals.png and the atlas NAME.json if the sprite has them.
void addSheet(const Animation &animation, const QString &path, FileWriter &writer);
void checkFitsGif(const SpriteSetup &sprite);
/// The directions lie side by side, on a transparent ground. The sprite has to fit a GIF.
QByteArray encodeGif(const Animation &animation);

} // namespace silt::clouds
