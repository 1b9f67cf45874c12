#pragma once

#include "core/io/progress.h"
#include "core/scene/scene.h"

namespace silt {

/// What goes into one web page.
struct WebGame
{
    static constexpr int maxLevels = 128;

    struct Level
    {
        QString path; ///< its file's name stands in for a missing title
        Design design;
    };

    std::vector<Level> levels;
    QString title; ///< if it is empty, that of the first level
    /// A scene without a player or a puzzle is a sandbox in any case.
    bool isSandbox = false;
    /// The ids of the materials that a sandbox offers. If it is empty, it offers all of its
    /// scene's.
    QStringList palette;
};

/// Returns a page that needs no other file. Throws `Error`.
QByteArray webPageOf(const WebGame &game, const Progress &progress = {});

} // namespace silt
