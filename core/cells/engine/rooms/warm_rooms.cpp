// The air of a room trades heat with the cells that it touches, at the rate at which the open air
// does. It holds little heat itself, so it mostly passes it from one surface to another.

#include "core/cells/engine/passes.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/tuning.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/rooms/warm_rooms.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {

/// Lists each cell that conducts heat, once for each empty cell of a span that it touches.
void findTouched(const Grid &grid, Span span, std::vector<Point> &cells)
{
    for (int x = span.begin; x < span.end; x += laneCount()) {
        const std::ptrdiff_t at = grid.offsetOf({x, span.y});
        const Where isEmpty = And(firstLanes(span.end - x),
                                  Eq(load(grid.plane(Plane::Weight) + at), all(weight::air)));
        if (nowhere(isEmpty))
            continue;
        for (const Point side : sides) {
            const std::ptrdiff_t other = at + grid.offsetOf(side);
            const Where conducts =
                And(has(load(grid.plane(Plane::Material) + other), UINT8_MAX),
                    has(load(grid.plane(Plane::Thermal) + other), thermal::conductance));
            forEachLane(And(isEmpty, conducts),
                        [&](int lane) { cells.push_back(Point{x + lane, span.y} + side); });
        }
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {
namespace {

HWY_EXPORT(findTouched);

/// The heat that a cell gives to a room.
struct Gift
{
    Point place;
    int quanta = 0;
};

void warmAir(Room &room, std::int64_t quanta, const Settings &settings)
{
    const auto kelvin = [&] {
        return settings.ambient + 1.0 * room.warmth / warmthPerDegree - minTemperature + 1;
    };
    const double before = kelvin();
    room.warmth = std::clamp(room.warmth
                                 + static_cast<float>(quanta) * tuning::airCellsPerQuantum
                                       / static_cast<float>(room.volume),
                             static_cast<float>(settings.warmthOf(minTemperature)),
                             static_cast<float>(settings.warmthOf(maxTemperature)));
    room.scalePressure(std::max(kelvin(), 1.0) / std::max(before, 1.0));
}

} // namespace

void warmRooms(LiveState &live)
{
    Rooms &rooms = live.rooms();
    const bool isAnyWarm =
        std::ranges::any_of(rooms.list, [](const Room &room) { return room.warmth != 0; });
    if (rooms.list.empty() || live.settings().airInsulates || !(live.grid.hasWarmth() || isAnyWarm)
        || !live.beginPass())
        return;
    const Grid &grid = live.grid;
    const Random random = live.randomFor(RandomStream::RoomHeat);
    const auto responseAt = [&](Point place) {
        return (grid.byteAt(Plane::Thermal, place) & thermal::response) + 1;
    };
    std::vector<std::int64_t> gains(rooms.list.size());
    std::vector<Gift> gifts;
    std::vector<Point> cells;
    for (const auto &[span, room] : rooms.runs) {
        if (!live.activity.isAwake(span))
            continue;
        cells.clear();
        SILT_KERNEL(findTouched, live.simd)(grid, span, cells);
        // The cells come in another order at each vector width, so their chances go by their
        // places.
        for (const Point place : cells) {
            const double gap = grid.warmthAt(place) - double{rooms[room].warmth};
            if (std::abs(gap) < 2 * responseAt(place))
                continue;
            live.activity.markActive(place);
            const int size = random.at(span.y, grid.offsetOf(place))
                                 .round(std::abs(gap) * thermal::flowUnit / (1 << 16));
            if (size > 0)
                gains[indexOf(room)] +=
                    gifts.emplace_back(Gift{place, gap > 0 ? size : -size}).quanta;
        }
    }
    for (const auto &[place, quanta] : gifts)
        setWarmth(live, place, grid.warmthAt(place) - quanta * responseAt(place));
    for (std::size_t index = 0; Room & room : rooms.list) {
        if (const std::int64_t quanta = gains[index++]; quanta != 0)
            warmAir(room, quanta, live.settings());
    }
}

} // namespace silt::cells
#endif
