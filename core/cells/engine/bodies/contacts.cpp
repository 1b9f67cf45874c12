// Each point of a body's outline casts a ray, as far as it can move in the round. So nothing needs
// an outline but the body itself, and no speed carries it through a thin wall.

#include "core/cells/engine/bodies/contacts.h"

#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/bodies/ray_cast.h"
#include "core/cells/engine/bodies/surroundings.h"

namespace silt::cells {
namespace {

/// How a body lies and moves, in the coordinates of what it may touch.
struct RelativeMotion
{
    Vector position;
    Rotation rotation;
    Vector velocity;
    double spin = 0;
    double margin = 0; ///< how much further the rays reach than this motion alone can go
    Box reach;         ///< only points in here can touch anything
};

enum class Feature { Face, Corner, Rim };

/// Calls `found(hit, point, normal, gap)` for each ray from a shape that meets a solid.
template<typename Test, typename Found>
void castOutline(const BodyShape &shape, const RelativeMotion &motion, const Test &isSolid,
                 const Found &found)
{
    const Outline &outline = shape.outline();
    const auto cast = [&](Feature feature, Vector point, Vector outward, Vector way, double ahead) {
        const std::optional<RayHit> hit =
            castRay(isSolid, point - outward * tuning::rayInset, way,
                    tuning::rayInset + std::max(ahead, 0.0) + motion.margin);
        if (!hit)
            return;
        // The back of a thin part that has sunk in would otherwise push it further in.
        if (dot(toVector(hit->face), way) >= 0)
            return;
        const bool isRim = feature == Feature::Rim;
        std::optional<Vector> slope =
            isRim ? slopeAt(isSolid, *hit, -way, tuning::wheelSlopeReach) : std::nullopt;
        slope = slope ? slope : slopeAt(isSolid, *hit, -way, tuning::slopeReach);
        const double alignment = slope ? -dot(*slope, outward) : 1;
        if (isRim) {
            const Vector normal =
                slope && alignment > tuning::wheelAlignedCosine ? *slope : -outward;
            const Vector centre = point - outward * outline.rim->radius;
            found(*hit, centre - normal * outline.rim->radius, normal,
                  distance(hit->point, centre) - outline.rim->radius);
        } else if (slope || feature == Feature::Face) {
            const bool isOwn = feature == Feature::Face && alignment > tuning::alignedCosine;
            const Vector normal = isOwn ? -outward : *slope;
            found(*hit, point, normal, dot(point - hit->point, normal));
        }
    };
    const auto castFrom = [&](Feature feature, const SurfacePoint &surface) {
        const Vector arm = motion.rotation(surface.point);
        const Vector point = motion.position + arm;
        if (!motion.reach.contains(cellOf(point)))
            return;
        const Vector outward = motion.rotation(surface.normal);
        const Vector velocity = motion.velocity + perpendicular(arm) * motion.spin;
        cast(feature, point, outward, outward, dot(velocity, outward));
        if (const double speed = feature == Feature::Corner ? length(velocity) : 0; speed > 1)
            cast(feature, point, outward, velocity / speed, speed);
    };
    for (const std::vector<OutlineEdge> &loop : outline.loops) {
        const bool isRim = outline.rim && &loop == outline.loops.data();
        for (const OutlineEdge &edge : loop)
            castFrom(isRim ? Feature::Rim : Feature::Face, edge.surface);
    }
    for (const SurfacePoint &corner : outline.corners)
        castFrom(Feature::Corner, corner);
}

/// Keeps the points that reach furthest between two others, which are kept already.
void keepBetween(std::span<const Touch> row, Vector along, int depth, std::vector<Touch> &kept)
{
    const double width = dot(row.back().point - row.front().point, along);
    const auto lead = [&](const Touch &touch) {
        const double share = dot(touch.point - row.front().point, along) / width;
        return row.front().gap + (row.back().gap - row.front().gap) * share - touch.gap;
    };
    if (depth == 0 || row.size() < 3 || width < 1)
        return;
    const auto best = std::ranges::max_element(row, {}, lead);
    if (lead(*best) < tuning::contactTolerance)
        return;
    kept.push_back(*best);
    keepBetween({row.begin(), best + 1}, along, depth - 1, kept);
    keepBetween({best, row.end()}, along, depth - 1, kept);
}

/// Of the touches that push the same way, only the two ends and what sticks out between them can
/// bear any load. They share the strength of all.
void keepFew(std::vector<Touch> &found, std::vector<Touch> &kept)
{
    const auto wayOf = [](const Touch &touch) { return cellOf(touch.normal * 2.6); };
    const auto groupOf = [&](const Touch &touch) {
        return std::tuple(touch.second, wayOf(touch).x, wayOf(touch).y);
    };
    std::ranges::stable_sort(found, {}, groupOf);
    for (auto first = found.begin(); first != found.end();) {
        const std::span row(
            first, std::ranges::upper_bound(first, found.end(), groupOf(*first), {}, groupOf));
        first += std::ssize(row);
        const Touch deepest = std::ranges::min(row, {}, &Touch::gap);
        const Vector along = perpendicular(deepest.normal);
        std::ranges::stable_sort(row, {},
                                 [=](const Touch &each) { return dot(each.point, along); });
        const std::size_t start = kept.size();
        if (deepest.rollingArm > 0 || dot(row.back().point - row.front().point, along) < 0.4) {
            kept.push_back(deepest);
        } else {
            kept.insert(kept.end(), {row.front(), row.back()});
            keepBetween(row, along, 2, kept);
        }
        double strength = 0;
        for (const Touch &touch : row)
            strength += touch.maxForce;
        for (Touch &touch : std::span(kept).subspan(start))
            touch.maxForce = strength / static_cast<double>(kept.size() - start);
    }
    found.clear();
}

/// Returns the radius if a point lies on a body's rim, and otherwise zero.
double rimRadiusAt(const Collider &collider, Vector point)
{
    const std::optional<Circle> &rim = collider.body->shape->outline().rim;
    return rim
                   && distance(point, collider.body->pose.position + collider.rotation(rim->centre))
                          > rim->radius - 0.01
               ? rim->radius
               : 0;
}

/// Returns what bears a grain, or nothing if it floats or falls.
std::optional<BodyId> bearerOf(const LiveState &live, Point grain)
{
    for (int left = tuning::powderColumn; left > 0; --left, ++grain.y) {
        if (!live.grid.isSolid(grain))
            return std::nullopt;
        if (!live.grid.isPowder(grain))
            return live.bodyTracker.ownerAt(grain);
    }
    return BodyId::None;
}

double strengthOfPowder(const LiveState &live, Point grain, Vector normal)
{
    int cover = 1;
    while (cover < tuning::powderColumn && isSettled(live.grid, grain - Point{0, cover}))
        ++cover;
    const double support = std::max(-normal.y, 0.0);
    return live.lookup[live.grid.materialAt(grain)].density * tuning::bodyGravity
           * (tuning::powderBearing * support * support * support
              + tuning::powderResistance * cover);
}

/// Two circles that lie outside each other need no rays.
bool touchRims(const Collider &one, const Collider &other, double friction,
               std::vector<Touch> &touches)
{
    const std::optional<Circle> &first = one.body->shape->outline().rim;
    const std::optional<Circle> &second = other.body->shape->outline().rim;
    if (!first || !second)
        return false;
    const Vector centre = one.body->pose.position + one.rotation(first->centre);
    const Vector apart = centre - other.body->pose.position - other.rotation(second->centre);
    if (length(apart) < std::max(first->radius, second->radius))
        return false;
    const Vector normal = normalize(apart);
    touches.push_back({{.first = one.id,
                        .second = other.id,
                        .point = centre - normal * first->radius,
                        .normal = normal,
                        .gap = length(apart) - first->radius - second->radius,
                        .rollingArm = tuning::rollingResistance * first->radius},
                       friction});
    return true;
}

/// Takes over the contacts of two bodies that lie as they did. Rays would cost more, and on the
/// steps of cells they would find other points each time, which makes a heap tremble.
bool touchAsBefore(const Collider &one, const Collider &other, std::span<const Contact> old,
                   double friction, std::vector<Touch> &touches)
{
    if (std::max(one.shove, other.shove) > tuning::rayMargin)
        return false;
    const RigidBody &first = *one.body;
    const RigidBody &second = *other.body;
    const double span = 2 * std::min(first.shape->radius(), second.shape->radius());
    const std::size_t start = touches.size();
    for (const Contact &contact :
         std::ranges::equal_range(old, std::pair(one.id, other.id), {}, bodiesOf)) {
        const Vector slip = contact.slip + first.velocityAt(contact.point - first.pose.position)
                            - second.velocityAt(contact.point - second.pose.position);
        const double turn = contact.turn + first.spin - second.spin;
        if (!contact.isLasting || length(slip) + std::abs(turn) * span > tuning::lastingDistance) {
            touches.resize(start);
            return false;
        }
        touches.push_back({contact, friction});
        touches.back().isNew = false;
    }
    return touches.size() > start;
}

} // namespace

void touchGround(const LiveState &live, const Collider &collider, std::vector<Touch> &touches)
{
    const Grid &grid = live.grid;
    const RigidBody &body = *collider.body;
    const RelativeMotion motion{body.pose.position,
                                collider.rotation,
                                body.velocity,
                                body.spin,
                                tuning::rayMargin + collider.shove,
                                collider.bounds};
    const Surroundings nearby = surroundingsIn(live, collider.bounds);
    std::vector<Touch> found;
    const auto isSolid = [&](Point place) {
        return grid.size().contains(place) ? grid.weightAt(place) == weight::fixed
                                                 && live.bodyTracker.ownerAt(place) == BodyId::None
                                           : live.settings().edges == Edges::Solid;
    };
    const auto addSolid = [&](const RayHit &hit, Vector point, Vector normal, double gap) {
        const double friction = grid.size().contains(hit.cell) ? live.materialAt(hit.cell).friction
                                                               : Material::usualFriction;
        found.push_back({{.first = collider.id,
                          .point = point,
                          .normal = normal,
                          .gap = gap,
                          .rollingArm = tuning::rollingResistance * rimRadiusAt(collider, point)},
                         std::sqrt(friction * body.shape->friction())});
    };
    if (nearby.hasGround)
        castOutline(*body.shape, motion, isSolid, addSolid);
    keepFew(found, touches);

    // What lies on a body is a load on it, and no obstacle.
    const auto addPowder = [&](const RayHit &hit, Vector point, Vector normal, double gap) {
        const std::optional<BodyId> bearer =
            normal.y < 0.3 ? bearerOf(live, hit.cell) : std::nullopt;
        if (bearer && *bearer != collider.id)
            found.push_back(
                {{.first = collider.id,
                  .second = *bearer,
                  .point = point,
                  .normal = normal,
                  .gap = std::max(gap, -tuning::powderGive),
                  .rollingArm = tuning::rollingResistanceOnPowder * rimRadiusAt(collider, point)},
                 std::sqrt(Material::usualFriction * body.shape->friction()),
                 strengthOfPowder(live, hit.cell, normal)});
    };
    if (nearby.hasPowder)
        castOutline(
            *body.shape, motion, [&](Point place) { return isSettled(grid, place); }, addPowder);
    keepFew(found, touches);
}

void touchStops(BodyId id, std::vector<Touch> stops, std::vector<Touch> &touches)
{
    for (Touch &stop : stops)
        stop.first = id;
    keepFew(stops, touches);
}

void touchBodies(const Collider &one, const Collider &other, std::span<const Contact> old,
                 std::vector<Touch> &touches)
{
    // A circle casts the rays if there is one, and otherwise the shorter outline.
    const auto rankOf = [](const Collider &collider) {
        const Outline &outline = collider.body->shape->outline();
        return std::tuple(!outline.rim, outline.loops.front().size(), collider.id);
    };
    const bool isInOrder = rankOf(one) < rankOf(other);
    const Collider &caster = isInOrder ? one : other;
    const Collider &target = isInOrder ? other : one;
    const RigidBody &first = *caster.body;
    const RigidBody &second = *target.body;
    const double friction = std::sqrt(first.shape->friction() * second.shape->friction());
    if (touchAsBefore(caster, target, old, friction, touches)
        || touchRims(caster, target, friction, touches))
        return;

    const Rotation back = target.rotation.inverse();
    const Vector apart = first.pose.position - second.pose.position;
    RelativeMotion motion{second.shape->centre() + back(apart),
                          {back(caster.rotation.axis)},
                          back(first.velocity - second.velocityAt(apart)),
                          first.spin - second.spin,
                          tuning::rayMargin + std::max(caster.shove, target.shove)};
    motion.reach = second.shape->bounds().shrunk(
        -nearest(length(motion.velocity) + std::abs(motion.spin) * first.shape->radius()
                 + motion.margin + 1));
    std::vector<Touch> found;
    castOutline(
        *first.shape, motion, [&](Point own) { return second.shape->has(own); },
        [&](const RayHit &, Vector own, Vector normal, double gap) {
            const Vector point =
                second.pose.position + target.rotation(own - second.shape->centre());
            found.push_back({{.first = caster.id,
                              .second = target.id,
                              .point = point,
                              .normal = target.rotation(normal),
                              .gap = gap,
                              .rollingArm = tuning::rollingResistance * rimRadiusAt(caster, point),
                              .isLasting = true},
                             friction});
        });
    keepFew(found, touches);
}

void inheritImpulses(std::span<const Contact> old, std::vector<Touch> &touches)
{
    std::ranges::stable_sort(touches, {}, bodiesOf);
    for (const Contact &contact : old) {
        if (contact.normalImpulse == 0)
            continue;
        Touch *heir = nullptr;
        double least = 2 * tuning::maxBodySpeed;
        for (Touch &touch : std::ranges::equal_range(touches, bodiesOf(contact), {}, bodiesOf)) {
            const double away = distance(touch.point, contact.point);
            if (touch.isNew && away < least
                && dot(touch.normal, contact.normal) > tuning::alignedCosine
                && touch.gap < tuning::rayMargin / 2) {
                least = away;
                heir = &touch;
            }
        }
        if (heir) {
            heir->normalImpulse += contact.normalImpulse;
            heir->frictionImpulse += contact.frictionImpulse;
            heir->creep = contact.creep;
        }
    }
}

} // namespace silt::cells
