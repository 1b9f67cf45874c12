#include "core/cells/engine/bodies/chamber.h"

#include "core/cells/engine/bodies/body_tuning.h"

namespace silt::cells {

Chamber exploreChamber(LiveState &live, Point start)
{
    // The last is searched first, and the surface is most often above.
    constexpr std::array<Point, 4> ways{{{0, 1}, {-1, 0}, {1, 0}, {0, -1}}};
    SearchLabels &labels = live.bodyTracker.labels();
    Chamber chamber{.label = labels.take()};
    labels[start] = chamber.label;
    for (std::vector front{start};
         !front.empty() && ++chamber.cells < tuning::maxDisplacementSearch;) {
        const Point place = front.back();
        front.pop_back();
        for (const Point way : ways) {
            if (const Point next = place + way; isOpenAir(live, next)) {
                chamber.air = next;
            } else if (live.grid.weightAt(next) != weight::fixed
                       && std::exchange(labels[next], chamber.label) != chamber.label) {
                front.push_back(next);
            }
        }
        if (chamber.air)
            break;
    }
    return chamber;
}

bool isOpenAir(const LiveState &live, Point place)
{
    return live.setup.size.contains(place)
               ? live.grid.isAiry(place) && !live.roomTracker.isInBubble(place)
               : live.settings().edges == Edges::Open;
}

} // namespace silt::cells
