#pragma once

#include "core/clouds/design/cloud_simulation.h"
#include "core/mesh/model.h"

// This file makes the model instances to draw, in stage units.
namespace silt::clouds {

enum class Style { Surface, Particles };

std::vector<ModelInstance> particleInstancesOf(const CloudSnapshot &world, Style style);
/// Returns the floor and the colliders that are not containers.
std::vector<ModelInstance> solidInstancesOf(const WorldSetup &world);

/// Returns the transform that places a box or ball of width 1, centred on the origin, as the
/// object. A plane is shown as a thin box.
glm::mat4 placementOf(const SceneObject &object, const Settings &settings);
const Mesh &unitMeshOf(Shape shape);
Bounds roomBoundsOf(const Settings &settings);

} // namespace silt::clouds
