#include "core/cells/engine/rooms/air_spaces.h"

#include "core/cells/engine/state/connected_runs.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/rooms/air_spaces.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {

/// Air passes between the grains of a powder, unless they are sticky or wet.
bool readAir(const LiveState &live, int band, bool hasLiquid, CellBits &passable)
{
    CellBits::Word changes = 0;
    live.forEachAwakeSpan(band, [&](Span span) HWY_ATTR {
        const std::uint8_t *weightRow = live.grid.row(Plane::Weight, span.y);
        const std::uint8_t *traitRow = live.grid.row(Plane::Traits, span.y);
        for (int tile = span.begin; tile < span.end; tile += tileSide) {
            CellBits::Word ways = 0;
            for (int x = 0; x < tileSide; x += laneCount()) {
                const Bytes weights = load(weightRow + tile + x);
                if (nowhere(Not(below(weights, weight::powder)))) {
                    ways |= laneBits(isAiry(weights)) << x;
                    continue;
                }
                const Bytes cellTraits = load(traitRow + tile + x);
                Where isDry = And(isPowder(weights), has(cellTraits, traits::rolling));
                for (const Point side : std::span(sides).first(hasLiquid ? sides.size() : 0))
                    isDry = except(isDry,
                                   isLiquid(load(weightRow + tile + x + live.grid.offsetOf(side))));
                ways |= laneBits(Or(Or(isAiry(weights), isDry),
                                    isFixedWith(weights, cellTraits, traits::porous)))
                        << x;
            }
            changes |= std::exchange(passable.wordAt({tile, span.y}), ways) ^ ways;
        }
    });
    return changes != 0;
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(readAir);

namespace {

constexpr int openVolume = -1;

/// Counts whose cells lie around the ends of a space's runs.
struct Walls
{
    void addSide(BodyId owner)
    {
        bodyLead += owner == BodyId::None ? -1 : 1;
        add(owner);
    }
    void add(BodyId owner)
    {
        if (owner != BodyId::None && std::ranges::count(bodies, owner) == 0)
            *std::ranges::min_element(bodies) = owner;
    }
    bool areAHeap() const { return bodyLead > 0 && std::ranges::count(bodies, BodyId::None) == 0; }

    int bodyLead = 0;
    std::array<BodyId, tuning::bodiesInAHeap> bodies{};
};

/// The gaps in a heap of bodies are not airtight, though they look so from the side.
void ventHeaps(const LiveState &live, std::span<const RoomRun> runs, std::span<const int> roots,
               std::span<int> volumes)
{
    std::vector<Walls> walls(runs.size());
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const auto [y, begin, end] = runs[run].span;
        if (volumes[roots[run]] >= tuning::minRoomVolume) {
            for (const int side : {-1, 1}) {
                walls[roots[run]].addSide(
                    live.bodyTracker.ownerAt({side < 0 ? begin - 1 : end, y}));
                walls[roots[run]].add(live.bodyTracker.ownerAt({begin, y + side}));
            }
        }
    }
    for (std::size_t run = 0; run < runs.size(); ++run)
        volumes[run] = walls[run].areAHeap() ? openVolume : volumes[run];
}

} // namespace

AirSpaces::AirSpaces(Size cells)
    : m_passable(cells)
{
}

bool AirSpaces::read(const LiveState &live)
{
    const bool hasLiquid = live.has(Phase::Liquid);
    std::vector<std::uint8_t> hasChanged(live.activity.awake().bands());
    live.forEach(static_cast<int>(hasChanged.size()), [&](int band) {
        hasChanged[band] =
            SILT_KERNEL(readAir, live.simd)(live, band, hasLiquid, m_passable) ? 1 : 0;
    });
    return std::ranges::count(hasChanged, 1) > 0;
}

Rooms AirSpaces::findClosed(const LiveState &live, CellBits &enclosed)
{
    const Size size = live.setup.size;
    const int openFloor = live.settings().edges == Edges::Open ? size.height - 1 : 0;
    const auto isOpen = [=](Span run) {
        return run.y == 0 || run.y == openFloor || run.begin == 0 || run.end == size.width;
    };
    std::vector<RoomRun> runs;
    runs.reserve(m_lastRunCount + m_lastRunCount / 8);
    m_passable.forEachRun([&](Span span) { runs.push_back({span}); });
    m_lastRunCount = runs.size();
    std::vector<int> roots;
    connectRuns(runs, roots, [](const RoomRun &, const RoomRun &) { return true; });

    std::vector<int> volumes(runs.size());
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const Span span = runs[run].span;
        int &volume = volumes[roots[run]];
        volume = volume == openVolume || isOpen(span) ? openVolume : volume + span.end - span.begin;
    }
    if (!live.bodies().list.empty())
        ventHeaps(live, runs, roots, volumes);
    enclosed = m_passable;
    Rooms rooms;
    rooms.runs.reserve(std::ranges::count_if(
        roots, [&](int root) { return volumes[root] >= tuning::minRoomVolume; }));
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const int volume = volumes[roots[run]];
        if (volume == openVolume)
            enclosed.flip(runs[run].span);
        if (volume < tuning::minRoomVolume)
            continue;
        RoomId &room = runs[roots[run]].room;
        if (room == RoomId::None) {
            room = static_cast<RoomId>(rooms.list.size());
            rooms.list.push_back({.volume = volume});
        }
        rooms.runs.push_back({runs[run].span, room});
    }
    return rooms;
}

} // namespace silt::cells
#endif
