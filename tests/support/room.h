#pragma once

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/design/cloud_simulation.h"
#include "core/clouds/engine/world.h"
#include "core/scene/scene.h"

// These helpers make cloud scenes for tests.
namespace silt::test {

/// Builds a scene from keys such as "'types': [...]" and a list of objects, in single-quoted JSON.
Scene cloudScene(const QByteArray &keys, const QByteArray &objects);
/// Builds a scene with the built-in types, every law, an emitter and colliders. Its clouds have
/// about `count` particles.
Scene busyClouds(Random &random, int count);

/// Returns the scene's world after that many ticks.
clouds::World roomOf(const Scene &scene, int ticks = 0, const StepOptions &options = {});

/// Returns the mean position of a type's particles.
glm::dvec3 middleOf(const clouds::State &state, std::size_t type);
glm::dvec3 momentumOf(const clouds::World &world);

} // namespace silt::test
