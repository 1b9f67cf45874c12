// Rays and rebounds exist only among the flyers, so these passes take such cells out of the grid.

#include "core/cells/engine/passes.h"

namespace silt::cells {
namespace {

/// No cell falls further than this in a round.
constexpr int longestFall = 4;

void launchIfFalling(LiveState &live, Point place)
{
    const Grid &grid = live.grid;
    const std::uint8_t bits = grid.byteAt(Plane::Motion, place);
    if (!live.materialAt(place).isLoose() || (bits & motion::speed) < 2 * motion::speedUnit)
        return;
    const double speed = motion::cellsPerTick(bits) * std::sqrt(live.settings().gravity);
    // A little scatter keeps a stream from rebounding into itself.
    const int aside = live.randomFor(RandomStream::Flight)
                          .at(place.x, place.y)
                          .between(-Flyer::unit / 8, Flyer::unit / 8);
    const Point down = live.settings().down();
    live.throwCell(place, place,
                   down * static_cast<int>(speed * Flyer::unit) + perpendicular(down) * aside);
}

} // namespace

void launchBouncers(LiveState &live)
{
    const Point up = live.settings().down() * -1;
    for (const MaterialId id :
         up == Point{} ? std::vector<MaterialId>() : live.presentWith(&Material::bounce)) {
        for (Point place : live.placesOf(id)) {
            if (live.materials()[id].phase == Phase::Fixed) {
                place = place + up;
                for (int left = longestFall; left > 0 && live.grid.isVacant(place); --left)
                    place = place + up;
            }
            if (live.grid.isVacant(place - up))
                launchIfFalling(live, place);
        }
    }
}

void launchRays(LiveState &live)
{
    for (const MaterialId id : live.presentWith(&Material::ray)) {
        for (const Point place : live.placesOf(id)) {
            live.launch(live.grid.at(place), place, {});
            live.put(place, {});
        }
    }
}

} // namespace silt::cells
