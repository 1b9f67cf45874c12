#pragma once

#include "core/base/geometry.h"

#include <QString>

namespace silt {

/// Another editor's map that a scene was imported from. An export to that editor writes back
/// whatever has not been changed since.
struct SourceMap
{
    QString path;    ///< absolute in memory, but relative to the scene when saved
    QByteArray text; ///< the map itself, so that its file may change or go
    /// What the import made of each tile and object, in a form that only the scene's kind reads.
    QByteArray record;
    Point shift; ///< how far resizing the scene has moved the map, in cells

    bool operator==(const SourceMap &) const = default;
};

} // namespace silt
