#pragma once

#include "core/clouds/design/cloud_simulation.h"
#include "core/mesh/field_block.h"

namespace silt::clouds {

/// The meanings of a shading's four shares.
enum Share { WaterShare, FireShare, UnlitShare, ClearShare };

/// How a particle looks at its age, speed and height.
struct ParticleLook
{
    FieldShading shading;
    float radius = 0;
    float weight = 1; ///< in the surface's field
    float heat = 0;   ///< what it adds to the glow of a fire
};

/// The particles of one type as they are drawn.
struct ShownGroup
{
    ParticleGroup particles;
    std::vector<ParticleLook> looks;

    /// `scale` multiplies the particle's size.
    void add(const CloudSnapshot &world, TypeId type, std::size_t index, float scale = 1);
};

/// The groups are indexed by type.
using ShownGroups = std::vector<ShownGroup>;

ShownGroups shownGroupsOf(const CloudSnapshot &world);

} // namespace silt::clouds
