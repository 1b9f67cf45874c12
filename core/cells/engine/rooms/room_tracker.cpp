#include "core/cells/engine/rooms/room_tracker.h"

#include "core/cells/engine/passes.h"
#include "core/cells/engine/tuning.h"

#include <bit>

namespace silt::cells {
namespace {

/// Cells that lay in one room, and now lie in another.
struct Overlap
{
    RoomId before = RoomId::None;
    RoomId after = RoomId::None;
    double cells = 0;
};

std::vector<Overlap> overlapsOf(std::span<const RoomRun> before, std::span<const RoomRun> after)
{
    std::vector<Overlap> overlaps;
    for (auto old = before.begin(), now = after.begin();
         old != before.end() && now != after.end();) {
        const int cells =
            std::min(old->span.end, now->span.end) - std::max(old->span.begin, now->span.begin);
        if (old->span.y == now->span.y && cells > 0) {
            if (overlaps.empty() || overlaps.back().before != old->room
                || overlaps.back().after != now->room)
                overlaps.push_back({old->room, now->room});
            overlaps.back().cells += cells;
        }
        ++(std::pair(old->span.y, old->span.end) < std::pair(now->span.y, now->span.end) ? old
                                                                                         : now);
    }
    return overlaps;
}

void inheritAir(const Rooms &before, std::span<const Overlap> overlaps, Rooms &after)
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
    for (const auto &[old, now, cells] : overlaps) {
        Sums &sum = sums[indexOf(now)];
        const Room &room = before[old];
        sum = {sum.cells + cells, sum.pressure + cells * room.pressure,
               sum.warmth + cells * room.warmth, sum.oxygen + cells * room.oxygen,
               sum.packing + cells * room.packing};
    }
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
void releaseOpened(Air &air, const Rooms &before, std::span<const Overlap> overlaps)
{
    std::vector<bool> isKept(before.list.size());
    for (const Overlap &overlap : overlaps)
        isKept[indexOf(overlap.before)] = true;
    for (const auto &[span, room] : before.runs) {
        const float excess = before.excessIn(room);
        if (isKept[indexOf(room)] || span.y % Airflow::blockSide != 0
            || std::abs(excess) < tuning::minGustPressure)
            continue;
        for (int x = span.begin; x < span.end; x += Airflow::blockSide)
            air.compress({x, span.y}, static_cast<int>(excess * tuning::gustPerAtmosphere));
    }
}

} // namespace

RoomTracker::RoomTracker(Size cells)
    : m_spaces(cells)
    , m_enclosed(cells)
    , m_enclosedBefore(cells)
    , m_masked(cells)
{
}

void RoomTracker::update(LiveState &live)
{
    if (!live.beginPass())
        return;
    const bool hasMoved = m_spaces.read(live);
    if (std::exchange(m_isStale, false) || hasMoved)
        findAgain(live);
    for (const auto &[span, room] : rooms.runs) {
        if (!actsAlike(rooms[room], m_announced[indexOf(room)]))
            live.activity.markSpanActive(span);
    }
    m_announced = rooms.list;
}

void RoomTracker::findAgain(LiveState &live)
{
    std::swap(m_enclosed, m_enclosedBefore);
    Rooms found = m_spaces.findClosed(live, m_enclosed);
    const std::vector<Overlap> overlaps = overlapsOf(rooms.runs, found.runs);
    inheritAir(rooms, overlaps, found);
    releaseOpened(live.air, rooms, overlaps);
    for (std::size_t word = 0; word < m_enclosed.words().size(); ++word) {
        if (m_enclosed.words()[word] != m_enclosedBefore.words()[word])
            live.activity.markActive(m_enclosed.originOf(word));
    }
    wakeDifferences(live.activity, rooms.runs, found.runs);
    std::vector<Room> announced = found.list;
    std::vector<RoomId> origins(found.list.size(), RoomId::None);
    for (const auto &[old, now, cells] : overlaps) {
        const auto index = indexOf(now);
        const RoomId other = std::exchange(origins[index], old);
        if ((other != RoomId::None && other != old)
            || !actsAlike(m_announced[indexOf(old)], found[now]))
            announced[index] = {};
    }
    m_announced = std::move(announced);
    rooms = std::move(found);
    rooms.indexRows();
    m_isMaskStale = true;
}

void RoomTracker::restore(const Rooms *saved)
{
    rooms = saved ? *saved : Rooms();
    rooms.indexRows();
    m_announced = rooms.list;
    m_isStale = true;
}

const std::uint8_t *RoomTracker::enclosedCells(const LiveState &live)
{
    const Grid &grid = live.grid;
    m_mask.resize((grid.size().height + 2) * grid.stride());
    for (std::size_t word = 0; m_isMaskStale && word < m_masked.words().size(); ++word) {
        CellBits::Word changes = m_masked.words()[word] ^ m_enclosed.words()[word];
        m_masked.words()[word] ^= changes;
        for (; changes != 0; changes &= changes - 1)
            m_mask[grid.offsetOf(m_masked.originOf(word)) + std::countr_zero(changes)] ^= UINT8_MAX;
    }
    m_isMaskStale = false;
    return m_mask.data();
}

void findRooms(LiveState &live)
{
    live.roomTracker.update(live);
}

} // namespace silt::cells
