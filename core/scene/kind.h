#pragma once

#include "core/scene/scene_exporter.h"
#include "core/scene/scene_format.h"
#include "core/scene/scene_importer.h"
#include "core/scene/scene_painter.h"
#include "core/scene/scene_reporter.h"

namespace silt {

/// A scene that is defined once, for benchmarks and tests alike.
struct Benchmark
{
    QString name;
    Design design;
};

/// A kind of scene. The project file, the runner and the command line know a kind only through
/// these parts. They have no state, so any thread may use them.
struct Kind
{
    QString id;
    /// A take replays to the same world only under the revision that recorded it.
    int engineRevision = 0;
    const SceneFormat &format;
    const SceneImporter &importer;
    const SceneExporter &exporter;
    const ScenePainter &painter;
    const SceneReporter &reporter;
    /// Returns the setup of a new scene, with the built-in materials.
    SetupPointer (*defaultSetup)() = nullptr;
    std::vector<Benchmark> (*benchmarks)(std::optional<Size> size) = nullptr;
};

using Kinds = std::span<const Kind *const>;

/// Returns null if no kind recognises the file.
inline const Kind *kindForFile(const QString &path, Kinds kinds)
{
    const auto found = std::ranges::find_if(
        kinds, [&](const Kind *kind) { return kind->importer.recognises(path); });
    return found != kinds.end() ? *found : nullptr;
}

inline QStringList idsOf(Kinds kinds)
{
    QStringList ids;
    for (const Kind *kind : kinds)
        ids.append(kind->id);
    return ids;
}

} // namespace silt
