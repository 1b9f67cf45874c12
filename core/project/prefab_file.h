#pragma once

#include "core/project/project_file.h"
#include "core/project/scene_json.h"
#include "core/scene/prefab.h"

// A prefab's file is an ordinary `.silt`. A scene keeps the bytes of each of its prefabs among its
// data, and a project has them in a folder.
namespace silt {

// These throw `Error`.

/// Makes a new version of a prefab, which is just as it will be read again.
PrefabPointer makePrefab(const QString &name, const Design &design);
/// Refuses a scene of another kind.
PrefabPointer loadPrefab(const QString &name, const QString &path, const Kind &kind);
/// Writes the prefab into the project's folder of them.
void savePrefab(const Prefab &prefab, const Project &project);

/// Returns the prefab with the types of objects that a project's file has, or the same pointer if
/// that changes none of its own. Its `file` stays as it is.
PrefabPointer withTypesFrom(const PrefabPointer &prefab, const QByteArray &types);

/// Gives the design the project's versions of the prefabs that it has or uses, and leaves its
/// copies as they are. Returns a sentence for each file that cannot be read.
QStringList takeSharedPrefabs(Design &design, const Project &project);

/// A prefab that cannot be read is left out, with a sentence in the scene's `damage`.
void readPrefabs(const JsonNode &root, BundleReader &bundle, Nesting nesting, Scene &scene);
void writePrefabs(const Design &design, Json &root, BundleWriter &bundle);

CopiedLayer readCopiedLayer(const JsonNode &node);
Json writeCopiedLayer(const CopiedLayer &layer);

} // namespace silt
