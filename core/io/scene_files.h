#pragma once

#include "core/io/input_files.h"

// These functions recognise the files that belong to scenes, without loading the scenes.

namespace silt {

/// Goes by the suffix or the content, so it also recognises a damaged or renamed scene.
bool isSceneFile(const QString &path);

/// The pictures, meshes and planes that the JSON scenes in a folder are made of.
std::set<InputFiles::Identity> dataOfScenesIn(const QString &folder);

} // namespace silt
