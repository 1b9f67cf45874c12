#include "core/cells/engine/liquid/trapped_air.h"

#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

/// Returns a cell of a block that holds no liquid. The block has to be one of air.
Point dryCellOf(const FlowSolver &solver, int block)
{
    const FlowBlock known = solver.domain[block];
    const auto dry = static_cast<CellSet>(known.open & ~known.wet);
    return solver.flow.cornerOf(block)
           + block_cells::offsetOf(std::countr_zero(dry != 0 ? dry : known.open));
}

RoomId upperRoomOf(const LiveState &live, const FlowBody &body)
{
    const FlowSolver &solver = *live.flowSolver;
    int highest = INT32_MAX;
    for (const int block : body.blocks) {
        if (block < highest && solver.domain[block].ring == 1) {
            const Point place = dryCellOf(solver, block);
            highest = live.grid.size().contains(place) && live.roomTracker.isInBubble(place)
                          ? highest
                          : block;
        }
    }
    return highest == INT32_MAX ? RoomId::None : live.rooms().at(dryCellOf(solver, highest));
}

float flowPressureOf(const LiveState &live, double atmospheres)
{
    return static_cast<float>(atmospheres * tuning::atmosphere * tuning::liquidGravity
                              / live.settings().gravity);
}

} // namespace

int TrappedAir::Contact::minVolume() const
{
    return std::max(tuning::minSpringVolume, width * tuning::minSpringDepth);
}

TrappedAir::TrappedAir(LiveState &live, const FlowBody &body)
{
    if (live.rooms().list.empty())
        return;
    FlowSolver &solver = *live.flowSolver;
    m_upperRoom = upperRoomOf(live, body);
    std::vector<std::pair<int, std::size_t>> blocks;
    for (const int block : body.blocks) {
        const RoomId room =
            solver.domain[block].ring == 1 ? roomAt(live, dryCellOf(solver, block)) : RoomId::None;
        m_isInOneAir &= solver.domain[block].ring != 1 || room == m_upperRoom;
        if (room == RoomId::None)
            continue;
        const std::size_t index = blocks.emplace_back(block, contactWith(room)).second;
        Contact &contact =
            index < m_contacts.size() ? m_contacts[index] : m_contacts.emplace_back(Contact{room});
        const auto add = [&](const FlowSolver::Faces &faces, int face) {
            contact.width += faces.gain[face] > 0
                                 ? static_cast<int>(faces.aperture[face] * LiquidFlow::blockSide)
                                 : 0;
        };
        add(solver.left, block);
        add(solver.left, block + 1);
        add(solver.top, block);
        add(solver.top, block + solver.flow.blocks.width);
        contact.inflow += solver.inflowOf(block);
    }
    for (const auto &[block, index] : blocks) {
        // The pressure runs a little ahead of time, which damps the bounce of the liquid on the
        // air.
        const Contact &contact = m_contacts[index];
        Room ahead = live.rooms()[contact.room];
        ahead.compress(static_cast<int>(contact.inflow * tuning::springDamping),
                       contact.minVolume());
        solver.thrust[block] = solver.flow.pressure[block] =
            flowPressureOf(live, ahead.pressure - 1);
    }
}

std::size_t TrappedAir::contactWith(RoomId room) const
{
    return std::ranges::find(m_contacts, room, &Contact::room) - m_contacts.begin();
}

RoomId TrappedAir::roomAt(const LiveState &live, Point airyPlace) const
{
    const RoomId room = live.rooms().at(airyPlace);
    const bool isOpen = !live.grid.size().contains(airyPlace)
                        || (live.grid.isAiry(airyPlace) && !live.roomTracker.isInBubble(airyPlace));
    return room != RoomId::None || isOpen ? room : m_upperRoom;
}

RoomId TrappedAir::roomBeside(const LiveState &live, Point place) const
{
    return roomAt(live, nearestInLine(live.grid, place, LiquidFlow::reach,
                                      [&](Point other) { return live.grid.isAiry(other); }));
}

float pressureOver(const LiveState &live, const FlowBody &body)
{
    return live.rooms().list.empty()
               ? 0
               : flowPressureOf(live, live.rooms().excessIn(upperRoomOf(live, body)));
}

void TrappedAir::squeeze(LiveState &live, SurfaceMoves &moves) const
{
    if (m_isInOneAir)
        return;
    // The last entry gathers the moves to and from the open air.
    std::vector<int> taken(m_contacts.size() + 1);
    for (const Point place : moves.gained)
        ++taken[contactWith(roomAt(live, place))];
    for (const Point place : moves.left)
        --taken[contactWith(roomBeside(live, place))];
    std::vector<int> refused(taken.size());
    for (std::size_t index = 0; index < m_contacts.size(); ++index)
        refused[index] = taken[index]
                         - squeezeRoom(live, m_contacts[index].room, taken[index],
                                       m_contacts[index].minVolume());
    const auto isRefused = [&](RoomId room, int sign) {
        int &count = refused[contactWith(room)];
        const bool isLeft = count * sign > 0;
        count -= isLeft ? sign : 0;
        return isLeft;
    };
    // Where a move is dropped the surface steps back, or the same move would be counted again.
    LiquidFlow &flow = live.flowSolver->flow;
    const auto stepBack = [&](int cells) {
        for (const auto &[places, sign] :
             {std::pair(&moves.gained, cells), std::pair(&moves.left, -cells)}) {
            for (const Point place : *places) {
                std::int16_t &distance = flow.surface[flow.surfaceIndexOf(place)];
                distance = static_cast<std::int16_t>(distance + sign * LiquidFlow::surfaceUnit);
            }
        }
    };
    stepBack(1);
    std::erase_if(moves.gained, [&](Point place) { return isRefused(roomAt(live, place), 1); });
    std::erase_if(moves.left, [&](Point place) { return isRefused(roomBeside(live, place), -1); });
    const std::size_t count = std::min(moves.gained.size(), moves.left.size());
    // What a room has refused does not come from the open air either, or go to it.
    const auto trim = [&](std::vector<Point> &places, const auto &roomOf) {
        if (places.size() > count)
            std::ranges::stable_partition(
                places, [&](Point place) { return roomOf(place) != RoomId::None; });
        places.resize(count);
    };
    trim(moves.gained, [&](Point place) { return roomAt(live, place); });
    trim(moves.left, [&](Point place) { return roomBeside(live, place); });
    stepBack(-1);
}

int squeezeRoom(LiveState &live, RoomId id, int cells, int minVolume)
{
    if (id == RoomId::None)
        return cells;
    Room &room = live.rooms()[id];
    int moved = std::min(cells + room.packedCells(), 0);
    for (auto run = live.rooms().runs.begin(); moved < cells && run != live.rooms().runs.end();
         ++run) {
        const std::uint8_t *weights = live.grid.row(Plane::Weight, run->span.y);
        if (run->room == id)
            moved += static_cast<int>(
                std::count(weights + run->span.begin, weights + run->span.end, weight::air));
    }
    moved = cells > 0 ? std::min(moved, cells) : moved;
    room.compress(cells, minVolume);
    room.pack(cells - moved);
    return moved;
}

void pushGasAside(LiveState &live, Point place)
{
    const Grid &grid = live.grid;
    for (const Point side : sides) {
        if (!grid.isVacant(place) && grid.isVacant(place + side))
            live.exchange(place, place + side);
    }
    // Flame and smoke with nowhere to go end here, or their heat would turn up far away, where the
    // liquid came from.
    if (!grid.isVacant(place) && !live.lookup[grid.materialAt(place)].isLastingGas)
        live.put(place, {});
    const std::span<const RoomRun> runs = live.rooms().runs;
    const RoomRun *own = grid.isVacant(place) ? nullptr : live.rooms().runAt(place);
    if (!own)
        return;
    // The search goes upward first, away from the liquid, and then wraps round.
    for (std::size_t step = 0; step < runs.size(); ++step) {
        const auto &[span, room] = runs[(own - runs.data() + runs.size() - step) % runs.size()];
        const std::uint8_t *weights = grid.row(Plane::Weight, span.y);
        const std::uint8_t *end = weights + (room == own->room ? span.end : span.begin);
        if (const std::uint8_t *found = std::find(weights + span.begin, end, weight::air);
            found != end) {
            live.exchange(place, {static_cast<int>(found - weights), span.y});
            return;
        }
    }
}

} // namespace silt::cells
