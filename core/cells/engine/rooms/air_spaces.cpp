#include "core/cells/engine/rooms/air_spaces.h"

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

AirSpaces::AirSpaces(Size cells)
    : m_passable(cells)
    , m_unvisited(cells)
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

void AirSpaces::flood(Point first, int height)
{
    const auto take = [this](Point place) {
        m_unvisited.flip(m_space.emplace_back(m_unvisited.runAround(place)));
        return m_space.back().end;
    };
    m_space.clear();
    take(first);
    for (std::size_t next = 0; next < m_space.size();) {
        const Span run = m_space[next++];
        for (const int y : {run.y - 1, run.y + 1}) {
            for (int x = run.begin; y >= 0 && y < height && x < run.end;) {
                x = m_unvisited.find({y, x, run.end}, true);
                x = x < run.end ? take({x, y}) : x;
            }
        }
    }
}

Rooms AirSpaces::findClosed(const LiveState &live, CellBits &enclosed)
{
    const Size size = live.setup.size;
    const int openFloor = live.settings().edges == Edges::Open ? size.height - 1 : 0;
    const auto isOpen = [=](Span run) {
        return run.y == 0 || run.y == openFloor || run.begin == 0 || run.end == size.width;
    };
    m_unvisited = m_passable;
    std::ranges::fill(enclosed.words(), 0);
    Rooms rooms;
    for (std::size_t word = 0; word < m_unvisited.words().size(); ++word) {
        while (const CellBits::Word seeds = m_unvisited.words()[word]) {
            flood(m_unvisited.originOf(word) + Point{std::countr_zero(seeds), 0}, size.height);
            if (std::ranges::any_of(m_space, isOpen))
                continue;
            int volume = 0;
            for (const Span run : m_space) {
                volume += run.end - run.begin;
                enclosed.flip(run);
            }
            if (volume < tuning::minRoomVolume)
                continue;
            for (const Span run : m_space)
                rooms.runs.push_back({run, static_cast<RoomId>(rooms.list.size())});
            rooms.list.push_back({.volume = volume});
        }
    }
    std::ranges::sort(rooms.runs, {},
                      [=](const RoomRun &run) { return run.span.y * size.width + run.span.begin; });
    return rooms;
}

} // namespace silt::cells
#endif
