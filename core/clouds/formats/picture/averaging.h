#pragma once

#include "core/clouds/formats/picture/particle_look.h"

namespace silt::clouds {

/// Adds blobs, in metres, for the midpoints of a type's pairs of particles, if it has averaging.
/// Of very many pairs, a sample stands for all.
void addMidpoints(const ShownGroup &group, const ParticleType &type, std::vector<Blob> &blobs);

} // namespace silt::clouds
