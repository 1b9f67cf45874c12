#pragma once

#include "core/clouds/engine/world_setup.h"
#include "core/scene/kind.h"

// This file imports the scenes of Pixel Particle Palooza.
namespace silt::clouds {

bool isPaloozaScene(const QString &path);
/// Throws `Error`.
WorldSetup readPalooza(const QByteArray &bytes, Warnings &warnings);

} // namespace silt::clouds
