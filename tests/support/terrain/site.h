#pragma once

#include "core/scene/scene.h"
#include "core/terrain/design/terrain_setup.h"
#include "core/terrain/design/terrain_simulation.h"
#include "core/terrain/engine/world.h"

// Terrains to try things on. Their columns are a centimetre wide.
namespace silt::test {

/// From the keys of a `scene.json` that follow its size, typed with single quotes.
Scene terrainScene(Size size, const QByteArray &keys);
/// With one layer of those strata, and those objects.
Scene terrainScene(Size size, const QByteArray &strata, const QByteArray &objects);

/// Strata, rock and moving objects of every kind, at random.
Scene busyTerrain(Dice &dice);

terrain::World siteOf(const Scene &scene, const StepOptions &options = {});
void advance(terrain::World &world, int ticks);

/// The spans of a column, such as "rock 0-5, sand 5-7", in whole centimetres and without bodies.
QString spansAt(const Snapshot &world, Point place);
terrain::TerrainSnapshot snapshotOf(terrain::World &world);
double centimetresAt(const Snapshot &world, Point place);
/// In the ground of an area, above some centimetres.
double litresIn(const Snapshot &world, const Box &area, double above = 0);

/// Empty if its columns are well formed, its books balance, and nothing loose is inside an object.
QString faultOf(terrain::World &world);

} // namespace silt::test
