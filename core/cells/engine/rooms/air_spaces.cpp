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

/// Air passes between the grains of any powder but a sticky one.
bool readPassable(const LiveState &live, int band, std::uint64_t *words)
{
    const int columns = live.activity.awake().columns();
    std::uint64_t changes = 0;
    live.forEachAwakeSpan(band, [&](Span span) HWY_ATTR {
        const std::uint8_t *weightRow = live.grid.row(Plane::Weight, span.y);
        const std::uint8_t *traitRow = live.grid.row(Plane::Traits, span.y);
        for (int tile = span.begin; tile < span.end; tile += tileSide) {
            std::uint64_t bits = 0;
            for (int x = 0; x < tileSide; x += laneCount()) {
                const Bytes weights = load(weightRow + tile + x);
                const Bytes cellTraits = load(traitRow + tile + x);
                const Where isPorous = Or(And(isPowder(weights), has(cellTraits, traits::rolling)),
                                          isFixedWith(weights, cellTraits, traits::porous));
                bits |= laneBits(Or(isAiry(weights), isPorous)) << x;
            }
            changes |= std::exchange(words[span.y * columns + tile / tileSide], bits) ^ bits;
        }
    });
    return changes != 0;
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(readPassable);

bool AirSpaces::read(const LiveState &live)
{
    const PatchFlags &awake = live.activity.awake();
    m_passable.resize(static_cast<std::size_t>(awake.columns()) * live.setup.size.height);
    std::vector<std::uint8_t> hasChanged(awake.bands());
    live.forEach(awake.bands(), [&](int band) {
        hasChanged[band] =
            SILT_KERNEL(readPassable, live.simd)(live, band, m_passable.data()) ? 1 : 0;
    });
    return std::ranges::count(hasChanged, 1) > 0;
}

void AirSpaces::collectRuns(int columns)
{
    m_runs.clear();
    const std::uint64_t *word = m_passable.data();
    for (int y = 0; y < std::ssize(m_passable) / columns; ++y) {
        std::uint64_t before = 0; // whether the cell to the left of the word is passable
        for (int x = 0; x < columns * tileSide; x += tileSide, ++word) {
            for (std::uint64_t ends = *word ^ (*word << 1 | before); ends != 0; ends &= ends - 1) {
                const int bit = std::countr_zero(ends);
                if ((*word >> bit & 1) != 0)
                    m_runs.push_back({{y, x + bit, columns * tileSide}});
                else
                    m_runs.back().span.end = x + bit;
            }
            before = *word >> (tileSide - 1);
        }
    }
}

Rooms AirSpaces::findClosed(const LiveState &live, std::vector<RoomRun> &bubbles)
{
    collectRuns(live.activity.awake().columns());
    connectRuns(m_runs, m_roots, [](const RoomRun &, const RoomRun &) { return true; });
    const auto [width, height] = live.setup.size;
    const int openFloor = live.settings().edges == Edges::Open ? height - 1 : 0;
    constexpr int open = -1;
    std::vector<int> volumes(m_runs.size());
    for (std::size_t index = 0; index < m_runs.size(); ++index) {
        const auto [y, begin, end] = m_runs[index].span;
        int &volume = volumes[m_roots[index]];
        const bool isOpen =
            volume == open || y == 0 || y == openFloor || begin == 0 || end == width;
        volume = isOpen ? open : volume + end - begin;
    }
    Rooms rooms;
    bubbles.clear();
    for (int index = 0; RoomRun & run : m_runs) {
        const int root = m_roots[index];
        if (root == index++ && volumes[root] >= tuning::minRoomVolume) {
            run.room = static_cast<RoomId>(rooms.list.size());
            rooms.list.push_back({.volume = volumes[root]});
        }
        run.room = m_runs[root].room;
        if (volumes[root] != open)
            (run.room == RoomId::None ? bubbles : rooms.runs).push_back(run);
    }
    return rooms;
}

} // namespace silt::cells
#endif
