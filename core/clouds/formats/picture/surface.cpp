#include "core/clouds/formats/picture/surface.h"

#include "core/clouds/engine/grid.h"
#include "core/clouds/engine/pair_sums.h"
#include "core/clouds/formats/picture/averaging.h"
#include "core/mesh/isosurface.h"

#include <unordered_map>

namespace silt::clouds {
namespace {

constexpr int cells = FieldBlock::cells;

/// No blob has a shorter range, in cells, as it could be missed between the points of the grid.
constexpr double minRange = 1.8;

/// Which blobs reach into which blocks.
struct Bins
{
    std::vector<glm::ivec3> blocks;
    std::vector<std::vector<std::uint32_t>> members;

    /// Returns nothing if the blocks would be too many or too full.
    static std::optional<Bins> of(std::span<const Blob> blobs);
};

std::optional<Bins> Bins::of(std::span<const Blob> blobs)
{
    constexpr double maxAdditions = 5e8;
    constexpr std::size_t maxBlocks = 8192;
    // Further from the origin than this, a float cannot tell the points of the grid apart.
    constexpr double maxCellsAway = 1 << 18;
    Bins bins;
    std::unordered_map<std::int64_t, std::size_t> numbers;
    double additions = 0;
    for (std::uint32_t blob = 0; blob < blobs.size(); ++blob) {
        const double range = blobs[blob].range;
        const glm::dvec3 place = blobs[blob].place;
        if (additions += 4.2 * range * range * range; additions > maxAdditions)
            return std::nullopt;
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
    return bins;
}

/// Returns for each particle how many there are around it, itself included.
std::vector<float> densitiesOf(const ParticleGroup &group, float range, PairSummer &summer)
{
    std::vector<float> densities(group.size());
    Grid grid;
    grid.arrange(group, group, range, summer.simd());
    summer.sweep(grid, range, terms::Density(), [&](std::size_t index, glm::vec4 sums) {
        densities[index] = std::max(sums.w, 1.F);
    });
    return densities;
}

/// The blobs are in cells.
std::vector<Blob> blobsOf(const WorldSetup &setup, const ShownGroups &groups, double cell,
                          PairSummer &summer)
{
    std::vector<Blob> blobs;
    const auto shortest = static_cast<float>(minRange * cell);
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const auto &[particles, looks] = groups[index];
        const auto diameter = static_cast<float>(2 * setup.types[index].radius);
        const float usual = std::max(diameter, shortest);
        const std::vector<float> densities = setup.appearance.evensDensity && particles.size() > 0
                                                 ? densitiesOf(particles, usual, summer)
                                                 : std::vector<float>(particles.size(), 1);
        for (std::size_t each = 0; each < particles.size(); ++each) {
            const float wanted = 2 * looks[each].radius;
            const float range = std::max(wanted, shortest);
            // A smaller particle overlaps fewer others. One that cannot shrink further fades out.
            const float scale = std::min(range / usual, 1.F);
            const float weight = looks[each].weight
                                 / (1 + (densities[each] - 1) * scale * scale * scale)
                                 * std::min(wanted / std::min(diameter, shortest), 1.F);
            blobs.push_back({particles.places[each], range, weight, looks[each].shading});
        }
        addMidpoints(groups[index], setup.types[index], blobs);
    }
    for (Blob &blob : blobs) {
        // A blob that has to be widened keeps its amount.
        const float scale = std::min(blob.range / shortest, 1.F);
        blob.weight *= scale * scale * scale;
        blob.place = glm::dvec3(blob.place) / cell;
        blob.range = static_cast<float>(std::max(blob.range, shortest) / cell);
    }
    return blobs;
}

} // namespace

Surface surfaceOf(const WorldSetup &setup, const ShownGroups &groups, const StepOptions &options)
{
    PairSummer summer(options);
    double cell = setup.appearance.cell;
    std::vector<Blob> blobs = blobsOf(setup, groups, cell, summer);
    std::optional<Bins> found = Bins::of(blobs);
    while (!found) {
        blobs = blobsOf(setup, groups, cell *= 1.5, summer);
        found = Bins::of(blobs);
    }
    const Bins &bins = *found;
    const auto fill = [&](int index, FieldBlock &block) {
        block.clear();
        for (const std::uint32_t member : bins.members[index])
            block.add(blobs[member], bins.blocks[index] * cells);
    };
    Model model = isosurfaceOf(bins.blocks, static_cast<float>(setup.appearance.level), fill,
                               summer.workers());
    for (Vertex &vertex : model.vertices)
        vertex.position *= cell;
    return {std::move(model), cell};
}

Surface surfaceOf(const CloudSnapshot &world, const StepOptions &options)
{
    return surfaceOf(world.setup, shownGroupsOf(world), options);
}

} // namespace silt::clouds
