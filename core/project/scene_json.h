#pragma once

#include "core/scene/kind.h"

namespace silt {

/// Raise this when an older Silt would misread a file. Every earlier version must go on opening.
constexpr int sceneFormatVersion = 1;

constexpr auto sceneFileName = "scene.json";

/// The prefabs within a prefab are ignored, as its layers and objects already have all they give.
enum class Nesting { Read, Ignored };

Scene readScene(const QByteArray &json, BundleReader &bundle, Kinds kinds, const Progress &progress,
                Nesting nesting = Nesting::Read);
QByteArray writeScene(const Scene &scene, BundleWriter &bundle, const Progress &progress);

} // namespace silt
