#pragma once

#include "core/scene/kind.h"

namespace silt {

class FileWriter;

// A path is a `.silt` archive, a JSON file with its data beside it, or a folder that holds a
// `scene.json`. Failures throw an `Error` that names the file and the cause.

/// Whether a path is meant as a scene, rather than as a file to import.
bool isScenePath(const QString &path);
/// Fails early where `saveScene()` would, for a name that it cannot save under.
void checkSavePath(const QString &path);

/// The archive or the JSON file: what every save rewrites.
QString mainFileOf(const QString &path);

Scene loadScene(const QString &path, Kinds kinds, const Progress &progress = {});
/// Of a `.silt` file. Null if it has none that can be read.
QImage loadThumbnail(const QString &path);

/// The same scene always gives the same bytes. A failure leaves what was there before.
void saveScene(const Scene &scene, const QString &path, const Progress &progress = {});
/// The same, for a scene that is to be committed together with other files.
void addScene(FileWriter &writer, const Scene &scene, const QString &path,
              const Progress &progress = {});

} // namespace silt
