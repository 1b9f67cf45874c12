// Cells and bodies.

#include "app/library/level.h"
#include "core/runtime/ray.h"

#include <map>

using namespace silt;
using namespace silt::cells;
using namespace silt::library;

namespace {

std::uint32_t phaseBitOf(const LiveState &live, MaterialId id)
{
    static_assert(SILT_PHASE_GAS == SILT_PHASE_FIXED << static_cast<int>(Phase::Gas));
    if (id == MaterialId::Empty)
        return SILT_PHASE_EMPTY;
    return SILT_PHASE_FIXED << static_cast<int>(live.materials()[id].phase);
}

void requirePhases(std::uint32_t phases)
{
    require(phases < 2 * SILT_PHASE_GAS, "there is no such phase");
}

MaterialId materialIdOf(const LiveState &live, std::int32_t index)
{
    if (index < 0 || index > std::ssize(live.materials().materials()))
        throw Failure{.message = "there is no material " + std::to_string(index)};
    return static_cast<MaterialId>(index);
}

BodyId bodyIdOf(const LiveState &live, std::int32_t index)
{
    const auto id = static_cast<BodyId>(index);
    if (index < 0 || index > UINT16_MAX || !live.bodies().contains(id))
        throw Failure{.message = "there is no body " + std::to_string(index)};
    return id;
}

Vector vectorOf(silt_vector vector, double limit)
{
    require(std::abs(vector.x) <= limit && std::abs(vector.y) <= limit,
            "a vector is too long, or no number");
    return {vector.x, vector.y};
}

Vector placeOf(silt_vector place)
{
    constexpr double farthest = 1e6;
    return vectorOf(place, farthest);
}

silt_cell cellIn(const LiveState &live, Point place)
{
    return {static_cast<std::int32_t>(live.grid.materialAt(place)),
            static_cast<std::int32_t>(live.bodyTracker.ownerAt(place)),
            static_cast<float>(live.settings().temperatureOf(live.grid.warmthAt(place))),
            live.grid.isBurning(place)};
}

std::vector<silt_overlap> overlapsIn(const silt_level &level, const Box &box)
{
    const LiveState &live = level.live();
    Counts materials{};
    std::map<BodyId, int> bodies;
    (box & Box{{}, live.setup.size}).forEach([&](Point place) {
        ++materials[indexOf(live.grid.materialAt(place))];
        if (const BodyId id = live.bodyTracker.ownerAt(place); id != BodyId::None)
            ++bodies[id];
    });
    std::vector<silt_overlap> overlaps;
    const auto add = [&](silt_overlap_kind kind, std::size_t index, std::int64_t cells) {
        if (cells > 0)
            overlaps.push_back(
                {kind, static_cast<std::int32_t>(index), static_cast<std::int32_t>(cells)});
    };
    for (const MaterialId id : live.materials().ids())
        add(SILT_OVERLAP_MATERIAL, indexOf(id), materials[indexOf(id)]);
    for (const auto &[id, cells] : bodies)
        add(SILT_OVERLAP_BODY, indexOf(id), cells);
    for (std::size_t index = 0; index < level.objects().size(); ++index)
        add(SILT_OVERLAP_OBJECT, index, (level.boxOf(index) & box).size.area());
    return overlaps;
}

} // namespace

bool silt_get_material(const silt_level *level, int32_t index, silt_material *material,
                       silt_error *error)
{
    return guarded(error, [&] {
        const LiveState &live = given(level).live();
        const MaterialId id = materialIdOf(live, index);
        const Material &known = live.materials()[id];
        given(material) = {known.id.c_str(),     known.name.c_str(),
                           phaseBitOf(live, id), known.colours.front().packed(0),
                           known.density,        level->pack.world().counts()[index]};
    });
}

bool silt_read_cells(const silt_level *level, silt_box box, silt_cell *cells, silt_error *error)
{
    return guarded(error, [&] {
        const LiveState &live = given(level).live();
        boxWithin(box, live.setup.size).forEach([&](Point place) {
            given(cells) = cellIn(live, place);
            ++cells;
        });
    });
}

bool silt_paint(silt_level *level, silt_box box, const uint8_t *mask, int32_t material,
                uint32_t replaces, silt_error *error)
{
    return guarded(error, [&] {
        const LiveState &live = given(level).live();
        const Box whole = boxOf(box);
        requirePhases(replaces);
        Paint paint{.ink = materialIdOf(live, material)};
        (whole & Box{{}, live.setup.size}).forEach([&](Point place) {
            if ((mask && mask[whole.indexOf(place)] == 0)
                || (phaseBitOf(live, live.grid.materialAt(place)) & replaces) == 0)
                return;
            if (paint.spans.empty() || Point{paint.spans.back().end, paint.spans.back().y} != place)
                paint.spans.push_back({place.y, place.x, place.x});
            ++paint.spans.back().end;
        });
        level->pack.worldToChange().paint(paint);
    });
}

bool silt_cast_ray(const silt_level *level, silt_vector from, silt_vector to, uint32_t phases,
                   silt_hit *hit, silt_error *error)
{
    return guarded(error, [&] {
        const LiveState &live = given(level).live();
        requirePhases(phases);
        const std::optional<RayHit> found =
            firstHit(live.setup.size, placeOf(from), placeOf(to), [&](Point place) {
                return (phaseBitOf(live, live.grid.materialAt(place)) & phases) != 0;
            });
        given(hit) = {};
        if (found)
            *hit = {true,
                    found->cell.x,
                    found->cell.y,
                    cellIn(live, found->cell),
                    found->distance,
                    {found->normal.x, found->normal.y}};
    });
}

bool silt_find_overlaps(const silt_level *level, silt_box box, silt_overlap *list, size_t capacity,
                        size_t *count, silt_error *error)
{
    return guarded(error, [&] {
        const std::vector<silt_overlap> overlaps = overlapsIn(given(level), boxOf(box));
        given(count) = overlaps.size();
        if (capacity > 0)
            std::copy_n(overlaps.begin(), std::min(capacity, overlaps.size()), &given(list));
    });
}

bool silt_get_body(const silt_level *level, int32_t index, silt_body *body, silt_error *error)
{
    return guarded(error, [&] {
        const LiveState &live = given(level).live();
        const RigidBody &known = live.bodies()[bodyIdOf(live, index)];
        const double rounds = std::sqrt(live.settings().gravity);
        given(body) = {{known.pose.position.x, known.pose.position.y},
                       {known.velocity.x * rounds, known.velocity.y * rounds},
                       known.pose.angle,
                       known.spin * rounds,
                       known.shape->mass()};
    });
}

bool silt_push_body(silt_level *level, int32_t index, silt_vector place, silt_vector impulse,
                    silt_error *error)
{
    return guarded(error, [&] {
        constexpr double strongest = 1e12;
        const BodyId id = bodyIdOf(given(level).live(), index);
        level->pack.worldToChange().push(id, placeOf(place), vectorOf(impulse, strongest));
    });
}
