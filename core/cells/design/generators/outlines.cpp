// These generators roughen and smooth an outline.

#include "core/base/smooth_noise.h"
#include "core/cells/design/generators/generators.h"

#include <cmath>

namespace silt::cells {
namespace {

Point nearestIn(const Box &box, Point place)
{
    return {std::clamp(place.x, box.corner.x, box.end().x - 1),
            std::clamp(place.y, box.corner.y, box.end().y - 1)};
}

constexpr int fullySolid = 255;

CellMask solidsAround(const Site &site, int margin)
{
    CellMask mask(site.area().bounds().shrunk(-margin) & Box{{}, site.worldSize()});
    mask.box().forEach(
        [&](Point place) { mask[place] = site.isSolid(site.layer().at(place)) ? fullySolid : 0; });
    return mask;
}

/// The box's edges count as going on, so that the edge of the world is no outline.
CellMask blurred(CellMask mask, int radius)
{
    const Box box = mask.box();
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
        const CellMask sharp = mask;
        const Box starts{box.corner,
                         step.x == 1 ? Size{1, box.size.height} : Size{box.size.width, 1}};
        starts.forEach([&](Point place) {
            const auto at = [&](int offset) {
                return sharp[nearestIn(box, place + step * offset)];
            };
            int sum = 0;
            for (int offset = -radius; offset <= radius; ++offset)
                sum += at(offset);
            for (; box.contains(place); place = place + step) {
                mask[place] = static_cast<std::uint8_t>((sum + radius) / (2 * radius + 1));
                sum += at(radius + 1) - at(-radius);
            }
        });
    }
    return mask;
}

/// Makes solid what is mostly so in `wanted`, and clears the rest. A cell that changes sides copies
/// the nearest one on its new side, so that rock grows as rock and water follows a receding bank.
ContentPointer withOutline(const Site &site, const CellMask &present, const CellMask &wanted,
                           int reach)
{
    std::vector<Point> offsets;
    Box{{}, {1, 1}}.shrunk(-reach).forEach([&](Point offset) { offsets.push_back(offset); });
    // Of two that are as near, the one in the same row wins, which keeps a liquid level.
    std::ranges::stable_sort(offsets, {}, [](Point offset) {
        return 2 * offset.x * offset.x + 3 * offset.y * offset.y;
    });
    return site.rewritten(site.area(), [&](Point place, const LayerCell &cell) {
        const int side = wanted[place] > fullySolid / 2 ? fullySolid : 0;
        if (present[place] == side)
            return cell;
        const auto nearest = std::ranges::find_if(
            offsets, [&](Point offset) { return present.at(place + offset, 1) == side; });
        return nearest == offsets.end() ? cell : site.layer().at(place + *nearest);
    });
}

} // namespace

ContentPointer generated(const Site &site, const Roughening &roughening)
{
    const int reach = 2 * roughening.depth + 1;
    const CellMask present = solidsAround(site, reach + 1);
    const CellMask nearOutline = blurred(present, reach);
    const SmoothNoise across(randomOf(roughening.seed).at(0), roughening.size, 3, 0.55);
    const SmoothNoise down(randomOf(roughening.seed).at(1), roughening.size, 3, 0.55);
    CellMask moved = present;
    site.report(0);
    // Both faces of a thin wall move together, so it bends and does not break.
    moved.box().forEach([&](Point place) {
        if (nearOutline[place] == present[place])
            return;
        const auto shiftBy = [&](const SmoothNoise &noise) {
            return static_cast<int>(std::lround(
                roughening.depth * std::clamp(1.2 * noise.at(place.x, place.y), -1.0, 1.0)));
        };
        moved[place] =
            present[nearestIn(present.box(), place + Point{shiftBy(across), shiftBy(down)})];
    });
    // A cell that differs from nearly all its neighbours is a crumb or a pinhole.
    const CellMask around = blurred(moved, 1);
    moved.box().forEach([&](Point place) {
        if (std::abs(around[place] - moved[place]) > fullySolid * 7 / 10)
            moved[place] = around[place];
    });
    return withOutline(site, present, moved, reach);
}

ContentPointer generated(const Site &site, const Smoothing &smoothing)
{
    const CellMask present = solidsAround(site, 2 * smoothing.radius);
    const CellMask soft = blurred(blurred(present, smoothing.radius), smoothing.radius / 2);
    return withOutline(site, present, soft, 2 * smoothing.radius);
}

} // namespace silt::cells
