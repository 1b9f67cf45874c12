#include "core/clouds/formats/picture/surface.h"

#include "core/clouds/engine/grid.h"
#include "core/clouds/engine/pair_sums.h"
#include "core/mesh/isosurface.h"

#include <unordered_map>

namespace silt::clouds {
namespace {

constexpr int cells = FieldBlock::cells;

/// The range is never so short that a particle could be missed between the points of the grid.
double rangeOf(const ParticleType &type, double cell)
{
    return std::max(2 * type.radius, 1.8 * cell);
}

/// Which blobs reach into which blocks.
struct Bins
{
    std::vector<glm::ivec3> blocks;
    std::vector<std::vector<std::uint32_t>> members;

    /// Returns nothing if the blocks would be too many or too full.
    static std::optional<Bins> of(const CloudSnapshot &world, double cell);
};

std::optional<Bins> Bins::of(const CloudSnapshot &world, double cell)
{
    constexpr double maxAdditions = 5e8;
    constexpr std::size_t maxBlocks = 8192;
    // Further from the origin than this, a float cannot tell the points of the grid apart.
    constexpr double maxCellsAway = 1 << 18;
    Bins bins;
    std::unordered_map<std::int64_t, std::size_t> numbers;
    double additions = 0;
    std::uint32_t blob = 0;
    for (std::size_t type = 0; type < world.state.groups.size(); ++type) {
        const ParticleGroup &group = world.state.groups[type];
        const double range = rangeOf(world.setup.types[type], cell) / cell;
        additions += 4.2 * range * range * range * static_cast<double>(group.size());
        if (additions > maxAdditions)
            return std::nullopt;
        for (std::size_t index = 0; index < group.size(); ++index, ++blob) {
            const glm::dvec3 place = glm::vec3(glm::dvec3(group.places[index]) / cell);
            if (glm::any(glm::greaterThan(glm::abs(place), glm::dvec3(maxCellsAway))))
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
            if (numbers.size() > maxBlocks)
                return std::nullopt;
        }
    }
    return bins;
}

std::vector<Blob> blobsOf(const CloudSnapshot &world, double cell, PairSummer &summer)
{
    std::vector<Blob> blobs;
    Grid grid;
    for (std::size_t index = 0; index < world.state.groups.size(); ++index) {
        const ParticleGroup &group = world.state.groups[index];
        const ParticleType &type = world.setup.types[index];
        const auto range = static_cast<float>(rangeOf(type, cell));
        std::vector<float> weights(group.size(), 1);
        if (world.setup.appearance.evensDensity && group.size() > 0) {
            grid.arrange(group, group, range, summer.simd());
            summer.sweep(grid, range, terms::Density(), [&](std::size_t each, glm::vec4 sums) {
                weights[each] = 1 / std::max(sums.w, 1.F);
            });
        }
        for (std::size_t each = 0; each < group.size(); ++each) {
            const Shading shading = shadingOf(type, group.velocities[each]);
            blobs.push_back({glm::dvec3(group.places[each]) / cell,
                             static_cast<float>(range / cell),
                             weights[each],
                             {{shading.dark.red, shading.dark.green, shading.dark.blue},
                              static_cast<float>(shading.gloss),
                              static_cast<float>(shading.sparkle)}});
        }
    }
    return blobs;
}

} // namespace

Shading shadingOf(const ParticleType &type, glm::vec3 velocity)
{
    Rgb colour = type.colour;
    if (const std::optional<SpeedColour> &speedColour = type.speedColour)
        colour = blend(colour, speedColour->colour,
                       qRound(255
                              * std::min(glm::dot(velocity, velocity)
                                             / (speedColour->speed * speedColour->speed),
                                         1.0)));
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
    PairSummer summer(options);
    const std::vector<Blob> blobs = blobsOf(world, cell, summer);
    const auto fill = [&](int index, FieldBlock &block) {
        block.clear();
        for (const std::uint32_t member : bins.members[index])
            block.add(blobs[member], bins.blocks[index] * cells);
    };
    Model model = isosurfaceOf(bins.blocks, static_cast<float>(world.setup.appearance.level), fill,
                               summer.workers());
    for (Vertex &vertex : model.vertices)
        vertex.position *= cell;
    return {std::move(model), cell};
}

} // namespace silt::clouds
