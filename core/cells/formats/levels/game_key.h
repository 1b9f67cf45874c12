#pragma once

#include "core/cells/formats/levels/stand_ins.h"
#include "core/scene/import_report.h"

namespace silt::cells {

/// The `materials.xml` of Noita, or of a mod or a game like it.
struct GameKey
{
    /// Explicit air, which such a game tells from a transparent pixel.
    static constexpr Rgb air{0, 0, 0x42};
    /// Such a game places nothing for an opaque black pixel.
    static constexpr Rgb nothing{0, 0, 0};

    struct Entry
    {
        Rgb key;
        /// Its id is that of Silt's own material, if that has the same name and state.
        Foreign material;
    };

    /// Throws `Error`.
    static GameKey read(const QByteArray &bytes);

    std::vector<Entry> entries; ///< no two with the same key or id; the first is `nothing`
    Warnings warnings;
};

} // namespace silt::cells
