#pragma once

#include "core/clouds/design/cloud_simulation.h"
#include "core/mesh/model.h"

// Things to draw, on the stage.
namespace silt::clouds {

enum class Style { Surface, Particles };

std::vector<Prop> particlePropsOf(const CloudSnapshot &world, Style style);
/// The floor, and the colliders that are no containers.
std::vector<Prop> solidPropsOf(const WorldSetup &world);

/// From a box or a ball of side 1, at the origin. A plane is shown as a thin box.
glm::mat4 placementOf(const SceneObject &object, const Settings &settings);
const Mesh &unitMeshOf(Shape shape);
Bounds roomBoundsOf(const Settings &settings);

} // namespace silt::clouds
