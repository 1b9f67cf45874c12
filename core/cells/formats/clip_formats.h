#pragma once

#include "core/cells/design/clip.h"
#include "core/scene/scene.h"

#include <QImage>

namespace silt::cells {

/// A stamp is a scene of one layer, so that it carries its materials, its objects and a thumbnail.
Design designOf(const Clip &clip, const QString &name);
/// Makes a clip of the visible layers and objects. Throws `Error` for a scene of another kind.
Clip clipOf(const Design &design);

/// Draws the clip as it would look in a world.
QImage pictureOf(const Clip &clip);
/// Each pixel becomes the material that is nearest in colour. Throws `Error` if the picture is too
/// large.
Clip clipOf(const QImage &picture, const MaterialsPointer &materials);

} // namespace silt::cells
