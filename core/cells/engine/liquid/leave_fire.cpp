#include "core/cells/engine/liquid/leave_fire.h"

#include "core/cells/engine/liquid/liquid_flow.h"

namespace silt::cells {
namespace {

bool carriesFire(const LiveState &live, Point place)
{
    const std::optional<Combustion> &burns = live.materialAt(place).burns;
    return burns
           && (live.grid.isBurning(place)
               || (burns->ignitesAt
                   && live.grid.warmthAt(place) >= live.settings().warmthOf(*burns->ignitesAt)));
}

} // namespace

void leaveFireBehind(LiveState &live, Point source, Point outlet)
{
    if (!carriesFire(live, source) || std::abs(source.x - outlet.x) <= 2 * LiquidFlow::reach)
        return;
    const Point model = nearestInLine(live.grid, outlet, LiquidFlow::reach,
                                      [&](Point place) { return live.grid.isLiquid(place); });
    if (live.grid.materialAt(model) == live.grid.materialAt(source) && !carriesFire(live, model))
        live.put(source, live.grid.at(model));
}

} // namespace silt::cells
