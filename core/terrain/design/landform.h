#pragma once

#include "core/terrain/engine/ground.h"
#include "core/terrain/engine/world_setup.h"

namespace silt::terrain {

/// Ground to start from. The same settings give the same ground on every machine.
struct Landform
{
    static constexpr int maxSeed = 999'999;

    enum class Form { Level, Dunes, Hills, Canyon, Beach, Hillside };

    Form form = Form::Level;
    int seed = 1;
    double height =
        0.25; ///< from its lowest to its highest ground, in metres; of level ground, its thickness
    double width = 1;      ///< of a dune, a hill or the canyon, in metres
    MaterialId material{}; ///< that most of its surface is made of

    /// Returns a form at a size and in a material that suit a map.
    static Landform usual(Form form, const WorldSetup &world);
};

/// Throws `Error` if it is too high.
ColumnTiles columnsOf(const Landform &landform, const WorldSetup &world);

} // namespace silt::terrain
