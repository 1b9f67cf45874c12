#pragma once

#include "core/clouds/formats/picture/glow.h"
#include "core/clouds/formats/picture/particle_look.h"
#include "core/mesh/model.h"

// This file makes the model instances to draw, in stage units.
namespace silt::clouds {

enum class Style { Surface, Particles };

/// It is cheap to copy and to compare.
struct Drawing
{
    std::vector<ModelInstance> instances;
    std::shared_ptr<const std::vector<Flame>> flames = std::make_shared<std::vector<Flame>>();

    bool operator==(const Drawing &) const = default;
};

Drawing drawingOf(const WorldSetup &setup, const ShownGroups &groups, Style style);
/// Adds the floor and the colliders that are not containers.
void addSolids(const WorldSetup &world, Drawing &drawing);

/// Returns the transform that places a box or ball of width 1, centred on the origin, as the
/// object. A plane is shown as a thin box.
glm::mat4 placementOf(const SceneObject &object, const Settings &settings);
const Mesh &unitMeshOf(const SceneObject &object);
Bounds roomBoundsOf(const Settings &settings);

} // namespace silt::clouds
