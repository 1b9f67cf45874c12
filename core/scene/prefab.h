#pragma once

#include "core/scene/scene.h"

namespace silt {

/// A small scene that others hold copies of. Immutable.
struct Prefab
{
    static constexpr std::size_t maxPerScene = 256;
    static constexpr int maxNameLength = 24;

    QString name;
    QByteArray file; ///< the bytes of a `.silt`, by which versions are compared and saved
    Design design;
    bool isNew = false; ///< whether this version was made in the studio, and not read from a file
};

/// Returns null if none has that name.
PrefabPointer prefabCalled(std::span<const PrefabPointer> prefabs, const QString &name);
/// Adds a prefab in the order of the names, or replaces the one of its name. Throws `Error` if
/// there would be too many.
void putPrefab(std::vector<PrefabPointer> &prefabs, PrefabPointer prefab);

} // namespace silt
