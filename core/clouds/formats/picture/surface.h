#pragma once

#include "core/clouds/formats/picture/particle_look.h"
#include "core/mesh/model.h"

namespace silt::clouds {

struct Surface
{
    Model model; ///< in metres
    /// The cell width used: the scene's, or a wider one if that would have been too much work.
    double cell = 0;
};

/// Builds an isosurface of the field to which each particle adds (1 − r²/h²)³, where h is its
/// diameter.
Surface surfaceOf(const WorldSetup &setup, const ShownGroups &groups,
                  const StepOptions &options = {});
Surface surfaceOf(const CloudSnapshot &world, const StepOptions &options = {});

} // namespace silt::clouds
