#include "core/cells/engine/rooms/room_tracker.h"

#include "core/cells/engine/passes.h"
#include "core/cells/engine/tuning.h"

#include <bit>

namespace silt::cells {
namespace {

/// Calls `visit(old run, new run, cells in common)`. Both lists are in reading order.
template<typename Visit>
void forEachOverlap(std::span<const RoomRun> before, std::span<const RoomRun> after,
                    const Visit &visit)
{
    for (auto old = before.begin(), now = after.begin();
         old != before.end() && now != after.end();) {
        const int cells =
            std::min(old->span.end, now->span.end) - std::max(old->span.begin, now->span.begin);
        if (old->span.y == now->span.y && cells > 0)
            visit(*old, *now, cells);
        ++(std::pair(old->span.y, old->span.end) < std::pair(now->span.y, now->span.end) ? old
                                                                                         : now);
    }
}

void inheritAir(const Rooms &before, Rooms &after)
{
    struct Sums
    {
        double cells = 0;
        double pressure = 0;
        double warmth = 0;
        double oxygen = 0;
        double packing = 0;
    };
    std::vector<Sums> sums(after.list.size());
    forEachOverlap(before.runs, after.runs,
                   [&](const RoomRun &old, const RoomRun &now, double cells) {
                       Sums &sum = sums[static_cast<std::size_t>(now.room)];
                       const Room &room = before[old.room];
                       sum = {sum.cells + cells, sum.pressure + cells * room.pressure,
                              sum.warmth + cells * room.warmth, sum.oxygen + cells * room.oxygen,
                              sum.packing + cells * room.packing};
                   });
    for (std::size_t index = 0; Room & room : after.list) {
        if (const Sums &sum = sums[index++]; sum.cells > 0) {
            room = {static_cast<float>(sum.pressure / sum.cells),
                    static_cast<float>(sum.warmth / sum.cells),
                    static_cast<float>(sum.oxygen / sum.cells),
                    static_cast<float>(sum.packing / sum.cells), room.volume};
        }
    }
}

/// Only the size of a room's volume can set anything off, so spray does not keep a large one awake.
bool actsAlike(Room first, Room second)
{
    for (Room *room : {&first, &second})
        room->volume = static_cast<int>(std::bit_floor(static_cast<unsigned>(room->volume)));
    return first == second;
}

void wakeDifferences(Activity &activity, std::span<const RoomRun> before,
                     std::span<const RoomRun> after)
{
    std::vector<RoomRun> differing;
    const auto keyOf = [](const RoomRun &run) {
        return std::tuple(run.span.y, run.span.begin, run.span.end);
    };
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(differing), {}, keyOf,
                                          keyOf);
    for (const RoomRun &run : differing)
        activity.markSpanActive(run.span);
}

/// The pressure of a room that has opened leaves it as a gust.
void releaseOpened(Air &air, const Rooms &before, const Rooms &after)
{
    std::vector<bool> isKept(before.list.size());
    forEachOverlap(before.runs, after.runs, [&](const RoomRun &old, const RoomRun &, int) {
        isKept[static_cast<std::size_t>(old.room)] = true;
    });
    for (const auto &[span, room] : before.runs) {
        const float excess = before.excessIn(room);
        if (isKept[static_cast<std::size_t>(room)] || span.y % Airflow::blockSide != 0
            || std::abs(excess) < tuning::minGustPressure)
            continue;
        for (int x = span.begin; x < span.end; x += Airflow::blockSide)
            air.compress({x, span.y}, static_cast<int>(excess * tuning::gustPerAtmosphere));
    }
}

} // namespace

void RoomTracker::update(LiveState &live)
{
    if (!live.beginPass())
        return;
    const bool hasMoved = m_spaces.read(live);
    if (std::exchange(m_isStale, false) || hasMoved)
        findAgain(live);
    for (const auto &[span, room] : rooms.runs) {
        if (!actsAlike(rooms[room], m_announced[static_cast<std::size_t>(room)]))
            live.activity.markSpanActive(span);
    }
    m_announced = rooms.list;
}

void RoomTracker::findAgain(LiveState &live)
{
    const std::vector<RoomRun> oldBubbles = std::move(m_bubbles);
    m_bubbles = {};
    Rooms found = m_spaces.findClosed(live, m_bubbles);
    inheritAir(rooms, found);
    releaseOpened(live.air, rooms, found);
    wakeDifferences(live.activity, oldBubbles, m_bubbles);
    wakeDifferences(live.activity, rooms.runs, found.runs);
    std::vector<Room> announced = found.list;
    forEachOverlap(rooms.runs, found.runs, [&](const RoomRun &old, const RoomRun &now, int) {
        if (const Room &last = m_announced[static_cast<std::size_t>(old.room)];
            !actsAlike(last, found[now.room]))
            announced[static_cast<std::size_t>(now.room)] = last;
    });
    m_announced = std::move(announced);
    rooms = std::move(found);
    m_isMaskStale = true;
}

void RoomTracker::restore(const Rooms *saved)
{
    rooms = saved ? *saved : Rooms();
    m_announced = rooms.list;
    m_isStale = true;
}

const std::uint8_t *RoomTracker::enclosedCells(const LiveState &live)
{
    if (rooms.runs.empty() && m_bubbles.empty())
        return nullptr;
    const Grid &grid = live.grid;
    m_mask.resize((grid.size().height + 2) * grid.stride());
    if (!std::exchange(m_isMaskStale, false))
        return m_mask.data();
    const auto fill = [&](Span span, std::uint8_t byte) {
        std::fill_n(&m_mask[grid.offsetOf({span.begin, span.y})], span.end - span.begin, byte);
    };
    for (const Span span : m_masked)
        fill(span, 0);
    m_masked.clear();
    for (const std::vector<RoomRun> *runs : {&rooms.runs, &m_bubbles}) {
        for (const RoomRun &run : *runs)
            fill(m_masked.emplace_back(run.span), UINT8_MAX);
    }
    return m_mask.data();
}

void findRooms(LiveState &live)
{
    live.roomTracker.update(live);
}

} // namespace silt::cells
