#pragma once

#include "core/scene/scene.h"

namespace silt::test {

/// Builds a scene from the keys of a `scene.json` that follow its kind, typed with single quotes.
Scene sceneOf(const QByteArray &kind, const QByteArray &keys);

} // namespace silt::test
