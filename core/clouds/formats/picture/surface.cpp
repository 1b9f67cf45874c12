#include "core/clouds/formats/picture/surface.h"

#include "core/clouds/engine/grid.h"
#include "core/clouds/engine/sweep.h"
#include "core/mesh/isosurface.h"

#include <unordered_map>

namespace silt::clouds {
namespace {

constexpr int cells = FieldBlock::cells;

/// Never so short that a particle could hide between the points of the grid.
double rangeOf(const ParticleType &type, double cell)
{
    return std::max(2 * type.radius, 1.8 * cell);
}

/// Which blobs reach into which blocks.
struct Bins
{
    std::vector<glm::ivec3> blocks;
    std::vector<std::vector<std::uint32_t>> members;

    /// Nothing if they would be too many, or too full.
    static std::optional<Bins> of(const CloudSnapshot &world, double cell);
};

std::optional<Bins> Bins::of(const CloudSnapshot &world, double cell)
{
    constexpr double mostAdditions = 5e8;
    constexpr std::size_t mostBlocks = 8192;
    // A float tells the points of a grid apart only so far from the origin.
    constexpr double mostCellsAway = 1 << 18;
    Bins bins;
    std::unordered_map<std::int64_t, std::size_t> numbers;
    double additions = 0;
    std::uint32_t blob = 0;
    for (std::size_t type = 0; type < world.state.swarms.size(); ++type) {
        const Swarm &swarm = world.state.swarms[type];
        const double range = rangeOf(world.setup.types[type], cell) / cell;
        additions += 4.2 * range * range * range * static_cast<double>(swarm.size());
        if (additions > mostAdditions)
            return std::nullopt;
        for (std::size_t index = 0; index < swarm.size(); ++index, ++blob) {
            const glm::dvec3 place = glm::vec3(glm::dvec3(swarm.places[index]) / cell);
            if (glm::any(glm::greaterThan(glm::abs(place), glm::dvec3(mostCellsAway))))
                continue;
            const glm::ivec3 first = glm::ceil((place - range - (cells + 1.01)) / double{cells});
            const glm::ivec3 counts =
                glm::ivec3(glm::floor((place + range + 1.01) / double{cells})) - first + 1;
            for (int step = 0; step < counts.x * counts.y * counts.z; ++step) {
                const glm::ivec3 block = first
                                         + glm::ivec3(step % counts.x, step / counts.x % counts.y,
                                                      step / counts.x / counts.y);
                const auto [entry, isNew] = numbers.try_emplace(
                    (std::int64_t{block.z} * (1 << 21) + block.y) * (1 << 21) + block.x,
                    numbers.size());
                if (isNew) {
                    bins.blocks.push_back(block);
                    bins.members.emplace_back();
                }
                bins.members[entry->second].push_back(blob);
            }
            if (numbers.size() > mostBlocks)
                return std::nullopt;
        }
    }
    return bins;
}

std::vector<Blob> blobsOf(const CloudSnapshot &world, double cell, Sweeper &sweeper)
{
    std::vector<Blob> blobs;
    Grid grid;
    for (std::size_t index = 0; index < world.state.swarms.size(); ++index) {
        const Swarm &swarm = world.state.swarms[index];
        const ParticleType &type = world.setup.types[index];
        const auto range = static_cast<float>(rangeOf(type, cell));
        std::vector<float> weights(swarm.size(), 1);
        if (world.setup.appearance.evensDensity && swarm.size() > 0) {
            grid.arrange(swarm, swarm, range, sweeper.simd());
            sweeper.sweep(grid, range, terms::Density(), [&](std::size_t each, glm::vec4 sums) {
                weights[each] = 1 / std::max(sums.w, 1.F);
            });
        }
        for (std::size_t each = 0; each < swarm.size(); ++each) {
            const Finish finish = finishOf(type, swarm.velocities[each]);
            blobs.push_back({glm::dvec3(swarm.places[each]) / cell,
                             static_cast<float>(range / cell),
                             weights[each],
                             {{finish.dark.red, finish.dark.green, finish.dark.blue},
                              static_cast<float>(finish.gloss),
                              static_cast<float>(finish.sparkle)}});
        }
    }
    return blobs;
}

} // namespace

Finish finishOf(const ParticleType &type, glm::vec3 velocity)
{
    Rgb colour = type.colour;
    if (const std::optional<Blush> &blush = type.blush)
        colour = blend(
            colour, blush->colour,
            qRound(255
                   * std::min(glm::dot(velocity, velocity) / (blush->speed * blush->speed), 1.0)));
    const auto shareOf = [&](Look look) {
        return static_cast<std::uint8_t>(type.look == look ? 255 : 0);
    };
    return {colour, shareOf(Look::Water), colour, shareOf(Look::Fire)};
}

Surface surfaceOf(const CloudSnapshot &world, const StepOptions &options)
{
    double cell = world.setup.appearance.cell;
    std::optional<Bins> found = Bins::of(world, cell);
    while (!found)
        found = Bins::of(world, cell *= 1.5);
    const Bins &bins = *found;
    Sweeper sweeper(options);
    const std::vector<Blob> blobs = blobsOf(world, cell, sweeper);
    const auto fill = [&](int index, FieldBlock &block) {
        block.clear();
        for (const std::uint32_t member : bins.members[index])
            block.add(blobs[member], bins.blocks[index] * cells);
    };
    Model model = isosurfaceOf(bins.blocks, static_cast<float>(world.setup.appearance.level), fill,
                               sweeper.workers());
    for (Vertex &vertex : model.vertices)
        vertex.position *= cell;
    return {std::move(model), cell};
}

} // namespace silt::clouds
