#include "core/formats/heights/spikes.h"

#include "core/mesh/disjoint_sets.h"

#include <algorithm>
#include <cmath>

namespace silt {
namespace {

constexpr std::array<Point, 2> ways{{{1, 0}, {0, 1}}};
constexpr float missing = std::numeric_limits<float>::quiet_NaN();
/// A jump is this many times as high as the steps that only one in twenty exceeds.
constexpr float jumpFactor = 4;
constexpr std::int64_t maxSpikeSamples = 32;
/// A spike can lean on others by chance, and stands alone once they have gone.
constexpr int maxRounds = 4;

float valueAt(const HeightGrid &grid, Point place)
{
    return grid.size.contains(place) ? grid.values[Box{{}, grid.size}.indexOf(place)] : missing;
}

float jumpOf(const HeightGrid &grid)
{
    std::vector<float> steps;
    Box{{}, grid.size}.forEach([&](Point place) {
        if (const float step = std::abs(valueAt(grid, place + ways[(place.x + place.y) % 2])
                                        - valueAt(grid, place));
            step > 0)
            steps.push_back(step);
    });
    // On ground that is nearly all level, the spikes would be the only steps.
    const auto [lowest, topmost] = grid.range();
    if (steps.size() <= grid.values.size() / 10)
        return (topmost - lowest) / 20;
    const auto high = steps.begin() + std::ssize(steps) * 19 / 20;
    std::ranges::nth_element(steps, high);
    return jumpFactor * *high;
}

std::vector<Point> spikesIn(const HeightGrid &grid, float jump)
{
    const Box all{{}, grid.size};
    const float steepest = (grid.range().second - grid.range().first) / 40;
    DisjointSets grounds(grid.values.size());
    std::vector<bool> isAtJump(grid.values.size());
    all.forEach([&](Point place) {
        for (const Point way : ways) {
            const auto stepFrom = [&](Point from) {
                return valueAt(grid, from + way) - valueAt(grid, from);
            };
            const float step = stepFrom(place);
            // A slope goes on rising, and takes many samples to cover the map's range.
            const auto goesOn = [&](float other) {
                return std::abs(step) < steepest && other / step > 0.6F && other / step < 1.7F;
            };
            if (std::abs(step) <= jump || goesOn(stepFrom(place - way))
                || goesOn(stepFrom(place + way)))
                grounds.join(all.indexOf(place), all.indexOf(place + way));
            else if (!std::isnan(step))
                isAtJump[all.indexOf(place)] = isAtJump[all.indexOf(place + way)] = true;
        }
    });
    std::vector<std::uint32_t> sizes(grid.values.size());
    for (std::uint32_t index = 0; index < sizes.size(); ++index) {
        ++sizes[grounds.rootOf(index)];
        if (isAtJump[index])
            isAtJump[grounds.rootOf(index)] = true;
    }
    std::vector<Point> spikes;
    all.forEach([&](Point place) {
        if (const std::uint32_t root = grounds.rootOf(all.indexOf(place));
            isAtJump[root] && sizes[root] <= std::min(maxSpikeSamples, all.size.area() / 50))
            spikes.push_back(place);
    });
    return spikes;
}

/// Fills the places from the outside in. Any that touch no ground keep their value.
void fillIn(HeightGrid &grid, std::vector<Point> places)
{
    const Box all{{}, grid.size};
    const std::vector<float> before = grid.values;
    for (const Point place : places)
        grid.values[all.indexOf(place)] = missing;
    std::vector<std::pair<Point, float>> filled;
    std::vector<float> around;
    do {
        filled.clear();
        std::erase_if(places, [&](Point place) {
            around.clear();
            Box{place, {1, 1}}.shrunk(-1).forEach([&](Point other) {
                if (const float value = valueAt(grid, other); !std::isnan(value))
                    around.push_back(value);
            });
            std::ranges::sort(around);
            if (!around.empty())
                filled.emplace_back(place, around[around.size() / 2]);
            return !around.empty();
        });
        for (const auto &[place, value] : filled)
            grid.values[all.indexOf(place)] = value;
    } while (!filled.empty());
    for (const Point place : places)
        grid.values[all.indexOf(place)] = before[all.indexOf(place)];
}

} // namespace

std::size_t removeSpikes(HeightGrid &grid)
{
    const std::vector<float> first = grid.values;
    const float jump = jumpOf(grid);
    for (int round = 0; round < maxRounds; ++round) {
        std::vector<Point> spikes = spikesIn(grid, jump);
        if (spikes.empty())
            break;
        fillIn(grid, std::move(spikes));
    }
    std::size_t count = 0;
    for (std::size_t index = 0; index < first.size(); ++index)
        count += std::isnan(first[index]) || first[index] == grid.values[index] ? 0 : 1;
    return count;
}

} // namespace silt
