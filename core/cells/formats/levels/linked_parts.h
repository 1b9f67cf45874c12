#pragma once

#include "core/cells/engine/play/objects.h"
#include "core/scene/scene.h"

// A file with several layers is followed by a layer for each. Their links remember enough of the
// last import to tell what the other program has changed from what the user has.
namespace silt::cells {

QString fingerprintOfObject(const SceneObject &object, const MaterialTable &materials);

/// Makes every layer of an imported design follow its part of the link's file. `ownObjects` were in
/// the scene before the import.
void linkParts(Design &imported, FileLink link, const ObjectLayer &ownObjects = {});

/// Brings a design up to date with `fresh`, which is a linked import of its file into its world,
/// without any other objects. Throws `Error` if the scene has no room for it.
Design withPartsReloaded(Design design, const FileLink &link, const Design &fresh);

} // namespace silt::cells
