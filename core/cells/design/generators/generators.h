#pragma once

#include "core/cells/design/generators/site.h"

// Each of these returns the site's layer with its work done. The same settings always give the same
// cells. Lengths are in cells, and shares in percent.

namespace silt::cells {

struct Caves
{
    enum class Openings { None, Sides, Surface };

    /// Fills the area first. Without it, the caves are cut into the solid that is there.
    std::optional<MaterialId> material;
    int size = 48; ///< about the height of a chamber
    int amount = 65;
    /// Whether a player of the usual size and jump can get everywhere, and back.
    bool isWalkable = true;
    int seed = 1;
    /// Only caves that can be walked have any. If there is no room for them, no caves are made.
    Openings openings = Openings::None;
};

/// The two ends of a long walk through caves. Each is the open cell right above the floor.
struct CaveWalk
{
    Point start;
    Point end;
};

struct CutCaves
{
    ContentPointer layer;
    std::optional<CaveWalk> walk;
};

struct Hills
{
    MaterialId material{};
    std::optional<MaterialId> cover;
    int coverDepth = 12;
    int level = 66;  ///< the mean height, as a share of the area's
    int relief = 22; ///< from the valleys to the peaks, as a share of the area's height
    int width = 300;
    int roughness = 30;
    int seed = 1;
};

struct Strata
{
    std::optional<MaterialId> host; ///< empty for any solid
    std::optional<MaterialId> seams;
    int thickness = 14;
    int contrast = 40;
    int tilt = 6; ///< in degrees
    int folding = 40;
    int seed = 1;
};

struct Veins
{
    std::optional<MaterialId> host; ///< empty for any solid
    MaterialId material{};
    int thickness = 4;
    int length = 90;
    int amount = 30;
    int seed = 1;
};

struct Scatter
{
    enum class Where { OnGround, InSolid, InAir };

    MaterialId material{};
    Where where = Where::OnGround;
    int size = 12;
    int amount = 50;
    int seed = 1;
};

struct Roughening
{
    int depth = 4;
    int size = 16;
    int seed = 1;
};

struct Smoothing
{
    int radius = 3;
};

ContentPointer generated(const Site &site, const Caves &caves);
CutCaves cutCaves(const Site &site, const Caves &caves);
ContentPointer generated(const Site &site, const Hills &hills);
ContentPointer generated(const Site &site, const Strata &strata);
ContentPointer generated(const Site &site, const Veins &veins);
ContentPointer generated(const Site &site, const Scatter &scatter);
// These two move the outline of the layer's own solids.
ContentPointer generated(const Site &site, const Roughening &roughening);
ContentPointer generated(const Site &site, const Smoothing &smoothing);

} // namespace silt::cells
