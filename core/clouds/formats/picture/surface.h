#pragma once

#include "core/clouds/design/cloud_simulation.h"
#include "core/mesh/model.h"

namespace silt::clouds {

/// A finish's gloss is its share of the water look, and its sparkle that of fire.
Finish finishOf(const ParticleType &type, glm::vec3 velocity);

struct Surface
{
    Model model; ///< in metres
    /// The scene's, or wider where that would have been too much work.
    double cell = 0;
};

/// Around the field to which each particle adds (1 − r²/h²)³, with h its diameter.
Surface surfaceOf(const CloudSnapshot &world, const StepOptions &options = {});

} // namespace silt::clouds
