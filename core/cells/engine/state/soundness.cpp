#include "core/cells/engine/state/soundness.h"

namespace silt::cells {

int motionBitsOf(const Material &material)
{
    if (material.isLoose())
        return UINT8_MAX;
    return material.grows ? motion::lean : 0;
}

bool isPossible(const Cell &cell, const WorldSetup &setup)
{
    if (cell.isEmpty())
        return cell == Cell{};
    const MaterialTable &materials = *setup.materials;
    if (!materials.contains(cell.material) || (!cell.isTinted() && cell.tint != Rgb{})
        || cell.warmth() != setup.settings.limited(cell.warmth()))
        return false;
    const Material &material = materials[cell.material];
    return (cell.motion & ~motionBitsOf(material)) == 0
           && (material.electric || (cell.marks & marks::charge) == 0)
           && (material.clones == 0 || materials.contains(MaterialId{cell.timer}));
}

bool isPossible(const Flyer &flyer, const WorldSetup &setup)
{
    const auto isSane = [](int speed) {
        return std::abs(std::int64_t{speed}) <= std::int64_t{2} * Flyer::maxSpeed * Flyer::unit;
    };
    return !flyer.cell.isEmpty() && isPossible(flyer.cell, setup) && flyer.position.x >= 0
           && flyer.position.y >= 0 && setup.size.contains(flyer.place())
           && isSane(flyer.velocity.x) && isSane(flyer.velocity.y);
}

bool isPossible(const LiquidFlow &flow)
{
    // The engine reads the neighbours of a block that flows, so none in the outermost ring may.
    const Box all{{}, flow.blocks};
    bool isSound = true;
    all.forEach([&](Point block) {
        const float agitation = flow.agitation[all.indexOf(block)];
        isSound = isSound && (agitation == 0 || (agitation > 0 && all.shrunk(1).contains(block)));
    });
    return isSound;
}

bool agrees(const Bodies &bodies, const CellTiles &tiles)
{
    const Box world{{}, tiles.cells()};
    std::vector<bool> isTaken(world.size.area());
    bool isSound = true;
    for (const BodyId id : bodies.ids()) {
        bodies[id].forEachShown([&](const ShapeCell &cell, Point place) {
            isSound = isSound && world.contains(place) && !isTaken[world.indexOf(place)]
                      && cellAt(tiles, place).material == cell.material;
            if (isSound)
                isTaken[world.indexOf(place)] = true;
        });
    }
    return isSound;
}

std::optional<Rooms> roomsFrom(std::vector<Room> air, std::vector<RoomRun> runs, Size world)
{
    Rooms rooms{std::move(air), std::move(runs)};
    Span last;
    for (const auto &[span, room] : rooms.runs) {
        if (span.isEmpty() || span.clippedTo(world) != span || indexOf(room) >= rooms.list.size()
            || std::pair(span.y, span.begin) < std::pair(last.y, last.end))
            return std::nullopt;
        rooms[room].volume += span.end - span.begin;
        last = span;
    }
    if (std::ranges::any_of(rooms.list, [](const Room &room) {
            return room.volume == 0 || room.pressure < Room::minPressure
                   || room.pressure > Room::maxPressure || std::min(room.oxygen, room.packing) < 0
                   || std::max(room.oxygen, room.packing) > 1;
        }))
        return std::nullopt;
    rooms.indexRows();
    return rooms;
}

} // namespace silt::cells
