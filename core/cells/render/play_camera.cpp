#include "core/cells/render/play_camera.h"

namespace silt::cells {
namespace {

double playZoomFor(const WorldSetup &setup, bool hasPlayer, Vector room)
{
    constexpr double maxZoom = 96;
    const double whole = std::min(room.x / setup.size.width, room.y / setup.size.height);
    // An upright phone would show too little of the way ahead if only its height counted.
    const double wanted = std::round(std::min(room.x, room.y) / setup.settings.level.view);
    const double fitted = std::floor(whole) > 0.85 * whole ? std::floor(whole) : whole;
    return std::clamp(hasPlayer ? std::max({wanted, std::floor(whole), 1.0}) : fitted,
                      1.0 / tileSide, maxZoom);
}

/// Returns the way from the player to the centre of a camera that has come to rest.
Vector lookAheadFor(int facing, Vector sight)
{
    return {facing * sight.x / 10, -sight.y / 16};
}

/// Returns the nearest centre from which as little as possible beyond the world is seen.
Vector keptInWorld(Vector centre, Vector sight, Size world)
{
    const auto kept = [](double middle, double seen, int side) {
        return seen >= side ? side / 2.0 : std::clamp(middle, seen / 2, side - seen / 2);
    };
    return {kept(centre.x, sight.x, world.width), kept(centre.y, sight.y, world.height)};
}

} // namespace

Sight PlayCamera::follow(const WorldSetup &setup, const State &state, Vector room)
{
    const ObjectLayer &layer = setup.settings.objects;
    const Actor *player = state.play ? state.play->player(layer) : nullptr;
    const double zoom = playZoomFor(setup, player != nullptr, room);
    const Vector sight = room / zoom;
    if (player)
        approach(*player, player->boxIn(layer), state.tick, sight);
    m_tick = state.tick;
    m_centre = keptInWorld(m_centre, sight, setup.size);
    return {zoom, m_centre, sight};
}

void PlayCamera::approach(const Actor &player, const Box &box, Tick tick, Vector sight)
{
    // This is the share of the way that is covered since the last picture.
    const auto share = [&](double lagTicks) {
        return m_tick && tick > 0
                   ? 1 - std::exp(-static_cast<double>(std::abs(tick - *m_tick)) / lagTicks)
                   : 1;
    };
    const Vector place = toVector(box.centre()) + player.remainder;
    const Vector ahead = lookAheadFor(player.facing, sight);
    m_lead += (ahead.x - m_lead) * share(45);
    // The height follows lazily, so that a jump does not shake the picture.
    m_centre += (place + Vector(m_lead, ahead.y) - m_centre) * Vector(share(10), share(22));
    // A long fall must not outrun the camera. A return to a checkpoint still glides.
    if (const double slack = sight.y / 3; player.stance == Stance::Jumping)
        m_centre.y = std::clamp(m_centre.y, place.y - slack, place.y + slack);
}

Sight firstSightOf(const Box &player, const WorldSetup &setup, Vector room)
{
    const double zoom = playZoomFor(setup, true, room);
    const Vector sight = room / zoom;
    const Vector centre = toVector(player.centre()) + lookAheadFor(Actor().facing, sight);
    return {zoom, keptInWorld(centre, sight, setup.size), sight};
}

} // namespace silt::cells
