#include "core/clouds/formats/sprites/loop.h"

#include "core/clouds/engine/random_points.h"
#include "core/clouds/formats/sprites/frames.h"
#include "core/io/error.h"
#include "core/io/tr.h"

#include <unordered_map>
#include <unordered_set>

namespace silt::clouds {
namespace {

/// The share of a lap in which a lasting particle hands over to its earlier self.
constexpr double handover = 0.3;
/// A particle that lives for more ticks than this counts as lasting.
constexpr double maxLifetime = 20 * ticksPerSecond;
constexpr std::size_t maxShown = 20'000'000;

/// Returns the most ticks that any particle takes to go through its types and vanish.
double longestLifetime(const WorldSetup &setup)
{
    double longest = 0;
    for (const ParticleType &first : setup.types) {
        double seconds = 0;
        const ParticleType *type = &first;
        for (int links = 0; type && type->life && links < maxTypes; ++links) {
            seconds += type->life->seconds * (1 + type->life->spread);
            type = type->life->then ? &setup[*type->life->then] : nullptr;
        }
        if (!type)
            longest = std::max(longest, seconds / setup.settings.secondsATick());
    }
    return std::min(longest, maxLifetime);
}

/// Which particles a loop shows, and how.
struct Cast
{
    // Ids rise with time, so those made in the first lap are a range.
    std::uint32_t firstId = 0;
    std::uint32_t endId = 0;
    std::unordered_set<std::uint32_t> lasting;
    /// These are where they were after a lap, so they need no handover.
    std::unordered_set<std::uint32_t> returning;

    /// `laps` is the time since the loop began.
    float scaleOf(std::uint32_t id, double laps, Seed seed) const
    {
        if (!lasting.contains(id))
            return id >= firstId && id < endId ? 1 : 0;
        if (returning.contains(id))
            return laps < 1 ? 1 : 0;
        const double shown = laps - (traitOf(seed, Dice::Loop, id) + 1) / 2;
        const double share = std::min(shown, 1 + handover - shown) / handover;
        // The two selves together keep the volume of one.
        return static_cast<float>(std::cbrt(std::clamp(share, 0.0, 1.0)));
    }
};

Cast castOf(const CloudSnapshot &start, const Timing &timing, int count, const Progress &progress)
{
    Cast cast;
    std::unordered_map<std::uint32_t, glm::vec3> firstPlaces;
    forEachFrame(start, timing, count, progress, [&](int frame, const CloudSnapshot &world) {
        if (frame == 0 && world.tick() > 0)
            cast.firstId = world.state.nextId;
        if (frame == timing.frames)
            cast.endId = world.state.nextId;
        for (std::size_t type = 0; const ParticleGroup &group : world.state.groups) {
            const double near = world.setup.types[type++].radius / 4;
            for (std::size_t index = 0; index < group.size(); ++index) {
                const std::uint32_t id = group.ids[index];
                if (frame == 0)
                    firstPlaces[id] = group.places[index];
                else if (frame == timing.frames && firstPlaces.contains(id)
                         && glm::distance(firstPlaces[id], group.places[index]) <= near)
                    cast.returning.insert(id);
                else if (frame + 1 == count)
                    cast.lasting.insert(id);
            }
        }
    });
    // Whatever is made later and is still there may yet vanish.
    const auto mayVanish = [&](std::uint32_t id) { return id >= cast.endId; };
    std::erase_if(cast.lasting, mayVanish);
    // If nothing new is made, the loop has only what was there already.
    if (cast.firstId == cast.endId)
        cast.firstId = 0;
    return cast;
}

} // namespace

std::vector<ShownGroups> loopOf(const CloudSnapshot &start, const Timing &timing,
                                const Progress &progress)
{
    const double further =
        std::max((1 + handover) * timing.frames, longestLifetime(start.setup) / timing.ticksAFrame);
    const int count = timing.frames + static_cast<int>(further) + 3;
    const Cast cast = castOf(start, timing, count, progress.part(0, 0.5));

    std::vector<ShownGroups> frames(timing.frames, ShownGroups(start.setup.types.size()));
    std::size_t shown = 0;
    const auto add = [&](int frame, const CloudSnapshot &world) {
        const double laps = static_cast<double>(frame) / timing.frames;
        for (std::size_t type = 0; type < world.state.groups.size(); ++type) {
            for (std::size_t index = 0; const std::uint32_t id : world.state.groups[type].ids) {
                if (const float scale = cast.scaleOf(id, laps, world.state.seed); scale > 0) {
                    frames[frame % timing.frames][type].add(world, static_cast<TypeId>(type), index,
                                                            scale);
                    ++shown;
                }
                ++index;
            }
        }
        if (shown > maxShown)
            throw Error(
                Tr::tr("the frames of a loop hold at most %L1 particles in all").arg(maxShown));
    };
    forEachFrame(start, timing, count, progress.part(0.5, 1), add);
    return frames;
}

} // namespace silt::clouds
