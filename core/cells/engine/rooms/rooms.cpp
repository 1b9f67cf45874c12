#include "core/cells/engine/rooms/rooms.h"

#include <algorithm>

namespace silt::cells {

void Room::scalePressure(double factor)
{
    pressure = std::clamp(static_cast<float>(pressure * factor), minPressure, maxPressure);
}

void Room::addGas(double cells)
{
    scalePressure(1 + cells / volume / pressure);
}

void Room::compress(int cells, int minVolume)
{
    // Taking the volume at the middle of the change makes the way back give the same pressure.
    const double middle = std::max<double>(
        {volume - packedCells() - cells / 2.0, 1.0 * minVolume, 1.0 * std::abs(cells)});
    scalePressure((middle + cells / 2.0) / (middle - cells / 2.0));
}

void Rooms::indexRows()
{
    rowStarts.clear();
    for (int index = 0; const RoomRun &run : runs)
        rowStarts.resize(run.span.y + 1, index++);
    rowStarts.push_back(static_cast<int>(runs.size()));
}

const RoomRun *Rooms::firstRunIn(Span span) const
{
    if (span.y < 0 || span.y + 1 >= std::ssize(rowStarts))
        return nullptr;
    const std::span row(runs.begin() + rowStarts[span.y], runs.begin() + rowStarts[span.y + 1]);
    const auto found = std::ranges::partition_point(
        row, [=](const RoomRun &run) { return run.span.end <= span.begin; });
    return found != row.end() && found->span.begin < span.end ? &*found : nullptr;
}

bool Rooms::reachInto(const Box &box) const
{
    for (int y = box.corner.y; !runs.empty() && y < box.end().y; ++y) {
        if (firstRunIn({y, box.corner.x, box.end().x}))
            return true;
    }
    return false;
}

RoomId Rooms::at(Point place) const
{
    const RoomRun *run = runAt(place);
    return run ? run->room : RoomId::None;
}

const Room *Rooms::find(Point place) const
{
    const RoomRun *run = runAt(place);
    return run ? &(*this)[run->room] : nullptr;
}

bool Rooms::hasOxygenAt(Point place) const
{
    const Room *room = find(place);
    return !room || room->oxygen > 0;
}

} // namespace silt::cells
