// What probes and goals read off a snapshot.

#include "core/base/percentile.h"
#include "core/clouds/design/cloud_simulation.h"

#include <unordered_map>

namespace silt::clouds {

Reading CloudSnapshot::measure(Quantity quantity, const Zone &zone, SubstanceFilter filter) const
{
    Reading amount;
    // The highest particle over each square of the floor. A square is wide enough that none of
    // those under a surface is seen through a gap in it.
    std::map<std::pair<double, double>, double> tops;
    double square = 0;
    for (std::size_t type = 0; type < setup.types.size(); ++type) {
        if (filter.admits(type) && state.swarms[type].size() > 0)
            square = std::max(square, 4 * setup.types[type].collisionRadius);
    }
    for (std::size_t type = 0; type < setup.types.size(); ++type) {
        const Swarm &swarm = state.swarms[type];
        for (std::size_t index = 0; index < swarm.size() && filter.admits(type); ++index) {
            const Place place = placeOf(swarm.places[index]);
            if (!zone.contains(place))
                continue;
            amount = {amount.value + 1, place};
            if (quantity == Quantity::Level) {
                double &top = tops[{std::floor(place.x / square), std::floor(place.z / square)}];
                top = std::max(top, place.y + setup.types[type].collisionRadius - zone.low.y);
            }
        }
    }
    if (quantity != Quantity::Level)
        return amount;
    std::vector<double> heights;
    heights.reserve(tops.size());
    for (const auto &[where, top] : tops)
        heights.push_back(top);
    return {medianOf(std::move(heights))};
}

std::optional<Place> CloudSnapshot::movementSince(const Snapshot &earlier) const
{
    std::unordered_map<std::uint32_t, glm::vec3> before;
    for (const Swarm &swarm : of(earlier).state.swarms) {
        for (std::size_t index = 0; index < swarm.size(); ++index)
            before[swarm.ids[index]] = swarm.places[index];
    }
    for (std::size_t type = 0; type < setup.types.size(); ++type) {
        const Swarm &swarm = state.swarms[type];
        for (std::size_t index = 0; index < swarm.size(); ++index) {
            // Particles that lie on each other never quite stop trembling.
            const auto found = before.find(swarm.ids[index]);
            if (found == before.end()
                || glm::distance(found->second, swarm.places[index])
                       > setup.types[type].collisionRadius)
                return placeOf(swarm.places[index]);
        }
    }
    return std::nullopt;
}

} // namespace silt::clouds
