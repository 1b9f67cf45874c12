#pragma once

#include "core/scene/kind.h"

namespace silt {

/// Raise this when an older Silt would misread a file. Every earlier version must go on opening.
constexpr int sceneFormatVersion = 1;

Scene readScene(const QByteArray &json, BundleReader &bundle, Kinds kinds,
                const Progress &progress);
QByteArray writeScene(const Scene &scene, BundleWriter &bundle, const Progress &progress);

} // namespace silt
