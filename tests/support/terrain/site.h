#pragma once

#include "core/scene/scene.h"
#include "core/terrain/design/terrain_setup.h"
#include "core/terrain/design/terrain_simulation.h"
#include "core/terrain/engine/world.h"

// These helpers make terrains for tests. Their columns are a centimetre wide.
namespace silt::test {

/// Builds a scene from the keys of a `scene.json` that follow its size, typed with single quotes.
Scene terrainScene(Size size, const QByteArray &keys);
/// Builds a scene with one layer of those strata, and with those objects.
Scene terrainScene(Size size, const QByteArray &strata, const QByteArray &objects);

/// Builds a random scene with strata, rock and moving objects of every kind.
Scene busyTerrain(Random &random);

terrain::World siteOf(const Scene &scene, const StepOptions &options = {});
void advance(terrain::World &world, int ticks);

/// Describes a column's spans, such as "rock 0-5, sand 5-7", in whole centimetres and without
/// bodies.
QString spansAt(const Snapshot &world, Point place);
terrain::TerrainSnapshot snapshotOf(terrain::World &world);
double centimetresAt(const Snapshot &world, Point place);
/// Returns the volume of ground in an area that lies higher than `above` centimetres.
double litresIn(const Snapshot &world, const Box &area, double above = 0);

/// Returns an empty string if the columns are well formed, the volumes add up, and nothing loose is
/// inside an object. Otherwise it describes the fault.
QString faultOf(terrain::World &world);

} // namespace silt::test
