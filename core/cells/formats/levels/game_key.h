#pragma once

#include "core/cells/formats/levels/stand_ins.h"
#include "core/scene/import_report.h"

namespace silt::cells {

/// The `materials.xml` of Noita, or of a mod or a game like it.
struct GameKey
{
    /// This colour stands for explicit air, which such a game distinguishes from a transparent
    /// pixel.
    static constexpr Rgb air{0, 0, 0x42};
    /// Such a game places nothing for an opaque black pixel.
    static constexpr Rgb nothing{0, 0, 0};

    struct Entry
    {
        Rgb key;
        /// This has the id of a built-in material if the two have the same name and phase.
        ForeignMaterial material;
    };

    /// Throws `Error`.
    static GameKey read(const QByteArray &bytes);

    std::vector<Entry> entries; ///< keys and ids are unique; the first entry is `nothing`
    Warnings warnings;
};

} // namespace silt::cells
