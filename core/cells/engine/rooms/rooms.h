#pragma once

#include "core/base/geometry.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace silt::cells {

/// The air of a space that is closed off from the atmosphere. It is well mixed, so it is the same
/// throughout.
struct Room
{
    static constexpr float minPressure = 0.02F;
    static constexpr float maxPressure = 200;

    float pressure = 1; ///< in atmospheres
    float warmth = 0;
    float oxygen = 1; ///< the share of what fire can use that is left
    /// Cells of gas cannot overlap, so a room that is full of them takes pressure without
    /// shrinking. This is the share by which it would have shrunk.
    float packing = 0;
    int volume = 0; ///< in cells

    /// Multiplies the pressure, within its limits.
    void scalePressure(double factor);
    /// Adds as much gas as would fill some cells in the open, or takes it away.
    void addGas(double cells);
    /// Applies Boyle's law for liquid that takes up some cells, or gives them back. The room counts
    /// as at least `minVolume` cells, since liquid would ring for ever on a stiffer spring.
    void compress(int cells, int minVolume);

    int packedCells() const
    {
        return static_cast<int>(std::lround(packing * static_cast<float>(volume)));
    }
    void pack(int cells)
    {
        packing = static_cast<float>(std::clamp(packedCells() + cells, 0, volume))
                  / static_cast<float>(volume);
    }

    friend bool operator==(const Room &, const Room &) = default;
};

/// A position in `Rooms::list`.
enum class RoomId : int { None = -1 };

constexpr std::size_t indexOf(RoomId id)
{
    return static_cast<std::size_t>(id);
}

/// A stretch of a row that lies in a room.
struct RoomRun
{
    Span span;
    RoomId room = RoomId::None;
};

/// The rooms of a world, as they lay when they were last found.
struct Rooms
{
    std::vector<Room> list;
    std::vector<RoomRun> runs;  ///< in reading order
    std::vector<int> rowStarts; ///< the first run in or below each row

    Room &operator[](RoomId id) { return list[indexOf(id)]; }
    const Room &operator[](RoomId id) const { return list[indexOf(id)]; }

    /// Prepares `runAt()` and all that use it. It has to be called once the runs have changed.
    void indexRows();
    /// Returns null if no run overlaps the span.
    const RoomRun *firstRunIn(Span span) const;
    /// Returns the run that a cell lies in, or null.
    const RoomRun *runAt(Point place) const { return firstRunIn({place.y, place.x, place.x + 1}); }
    bool reachInto(const Box &box) const;
    RoomId at(Point place) const;
    /// Returns the pressure beyond that of the atmosphere, which is zero outside any room.
    float excessIn(RoomId id) const { return id == RoomId::None ? 0 : (*this)[id].pressure - 1; }
    /// Returns the room that a cell lies in, or null.
    const Room *find(Point place) const;
    bool hasOxygenAt(Point place) const;
};

} // namespace silt::cells
