#pragma once

#include "core/scene/kind.h"

namespace silt {

class FileWriter;

// A path is a `.silt` archive, a JSON file with its data beside it, or a folder that holds a
// `scene.json`. Failures throw an `Error` that names the file and the cause.

/// Whether a path is meant as a scene, rather than as a file to import.
bool isScenePath(const QString &path);
/// Throws the error that `saveScene()` would for an unusable path, so that a job can fail early.
void checkSavePath(const QString &path);

/// Returns the path of the archive or the JSON file, which every save rewrites.
QString mainFileOf(const QString &path);

/// A level of a project gets the definitions that the project shares.
Scene loadScene(const QString &path, Kinds kinds, const Progress &progress = {});
/// Returns the thumbnail of a `.silt` file, or a null image if none can be read.
QImage loadThumbnail(const QString &path);
QImage thumbnailInArchive(const QByteArray &archive);

/// Returns the bytes of a `.silt` file. Paths of linked files stay as they are.
QByteArray archiveOf(const Scene &scene, const Progress &progress = {});

/// The same scene always gives the same bytes. A failure leaves what was there before.
void saveScene(const Scene &scene, const QString &path, const Progress &progress = {});
/// Works like `saveScene()`, but leaves the commit to the caller, who may add other files.
void addScene(FileWriter &writer, const Scene &scene, const QString &path,
              const Progress &progress = {});

} // namespace silt
