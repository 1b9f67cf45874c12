#include "core/cells/engine/passes.h"
#include "core/cells/engine/rules/effects.h"

#include <set>

namespace silt::cells {

void broadcast(LiveState &live)
{
    for (const MaterialId id : live.presentWith(&Material::electric)) {
        if (const std::optional<Electric> &electric = live.materials()[id].electric;
            !electric || electric->role != CircuitRole::Wireless)
            continue;
        const std::vector<Point> places = live.placesOf(id);
        std::set<std::uint32_t> channels;
        for (const Point place : places) {
            if (const Cell cell = live.grid.at(place); cell.isSpark())
                channels.insert(cell.tint.packed());
        }
        for (const Point place : places) {
            if (const Cell cell = live.grid.at(place);
                (cell.marks & marks::charge) == 0 && channels.contains(cell.tint.packed()))
                sparkCell(live, place);
        }
    }
}

} // namespace silt::cells
