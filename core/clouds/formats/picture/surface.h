#pragma once

#include "core/clouds/design/cloud_simulation.h"
#include "core/mesh/model.h"

namespace silt::clouds {

/// The shading's gloss holds the share of the water look, and its sparkle the share of fire.
Shading shadingOf(const ParticleType &type, glm::vec3 velocity);

struct Surface
{
    Model model; ///< in metres
    /// The cell width used: the scene's, or a wider one if that would have been too much work.
    double cell = 0;
};

/// Builds an isosurface of the field to which each particle adds (1 − r²/h²)³, where h is its
/// diameter.
Surface surfaceOf(const CloudSnapshot &world, const StepOptions &options = {});

} // namespace silt::clouds
