#pragma once

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/design/cloud_simulation.h"
#include "core/clouds/engine/world.h"
#include "core/scene/scene.h"

// Cloud scenes to try things on.
namespace silt::test {

/// From keys such as "'types': [...]", and a list of objects, typed with single quotes.
Scene cloudScene(const QByteArray &keys, const QByteArray &objects);
/// The built-in types and every law, in clouds of about that many, with an emitter and colliders.
Scene busyClouds(Dice &dice, int count);

/// After that many ticks.
clouds::World roomOf(const Scene &scene, int ticks = 0, const StepOptions &options = {});

/// Of the places of a type's particles.
glm::dvec3 middleOf(const clouds::State &state, std::size_t type);

} // namespace silt::test
