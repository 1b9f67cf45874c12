// This file takes the readings of a snapshot that probes and goals use.

#include "core/base/percentile.h"
#include "core/clouds/design/cloud_simulation.h"

#include <unordered_map>

namespace silt::clouds {

Reading CloudSnapshot::measure(Quantity quantity, const Zone &zone, SubstanceFilter filter) const
{
    Reading amount;
    // The level comes from the highest particle over each square of the floor. A square is wide
    // enough that no buried particle shows through a gap in the surface.
    std::map<std::pair<double, double>, double> tops;
    double square = 0;
    for (std::size_t type = 0; type < setup.types.size(); ++type) {
        if (filter.admits(type) && state.groups[type].size() > 0)
            square = std::max(square, 4 * setup.types[type].collisionRadius);
    }
    for (std::size_t type = 0; type < setup.types.size(); ++type) {
        const ParticleGroup &group = state.groups[type];
        for (std::size_t index = 0; index < group.size() && filter.admits(type); ++index) {
            const Place place = placeOf(group.places[index]);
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

std::optional<Place> CloudSnapshot::movementSince(const Measurable &earlier) const
{
    std::unordered_map<std::uint32_t, glm::vec3> before;
    for (const ParticleGroup &group : of(earlier).state.groups) {
        for (std::size_t index = 0; index < group.size(); ++index)
            before[group.ids[index]] = group.places[index];
    }
    for (std::size_t type = 0; type < setup.types.size(); ++type) {
        const ParticleGroup &group = state.groups[type];
        for (std::size_t index = 0; index < group.size(); ++index) {
            // Small moves are ignored, as particles that lie on each other never quite stop.
            const auto found = before.find(group.ids[index]);
            if (found == before.end()
                || glm::distance(found->second, group.places[index])
                       > setup.types[type].collisionRadius)
                return placeOf(group.places[index]);
        }
    }
    return std::nullopt;
}

} // namespace silt::clouds
