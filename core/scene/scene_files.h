#pragma once

#include "core/scene/input_files.h"

// Tells the files of scenes from others, without opening the scenes.

namespace silt {

/// By its ending or its content, so also if it is damaged or has been renamed.
bool isSceneFile(const QString &path);

/// The pictures, meshes and planes that the JSON scenes in a folder are made of.
std::set<InputFiles::Identity> dataOfScenesIn(const QString &folder);

} // namespace silt
