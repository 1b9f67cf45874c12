// Bodies that lie close or are joined form an island, which sleeps and wakes as one. Whether a body
// sleeps is part of the state, and never depends on which patches do.

#include "core/cells/engine/bodies/body_solver.h"
#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/passes.h"

#include <numeric>

namespace silt::cells {
namespace {

using ColliderPair = std::pair<std::size_t, std::size_t>;

std::uint32_t checksumAround(const LiveState &live, const RigidBody &body)
{
    std::uint32_t sum = 0;
    const Box box = body.bounds().shrunk(-1) & Box{{}, live.setup.size};
    for (int y = box.corner.y; y < box.end().y; ++y) {
        const std::uint8_t *weights = live.grid.row(Plane::Weight, y) + box.corner.x;
        const std::uint8_t *motions = live.grid.row(Plane::Motion, y) + box.corner.x;
        for (int x = 0; x < box.size.width; ++x) {
            const bool bears =
                (weights[x] == weight::fixed)
                | ((weights[x] >= weight::powder) & (motions[x] < motion::speedUnit));
            sum += bears ? static_cast<std::uint32_t>(x * (x + 7919) + 1) : 0;
        }
        sum *= 2654435761U;
    }
    return sum;
}

/// Returns a body's record of rest, with its load and surroundings as they now are.
Rest restOf(LiveState &live, const RigidBody &body)
{
    const FluidLoad fluid = fluidLoadOn(live, body);
    Rest rest = body.rest;
    rest.load = {fluid.load.force + Vector(fluid.current), fluid.load.torque + fluid.current.z};
    rest.surroundings = checksumAround(live, body) + static_cast<std::uint32_t>(fluid.stops.size());
    rest.feelsFar = fluid.feelsFar;
    return rest;
}

bool isDisturbed(LiveState &live, const RigidBody &body)
{
    // Nothing that matters to a body can have changed while the patches around it slept.
    const Box near = body.bounds().shrunk(-tuning::powderColumn) & Box{{}, live.setup.size};
    bool isAwake = body.rest.feelsFar;
    for (int y = near.corner.y / bandHeight * bandHeight; !near.isEmpty() && y < near.end().y;
         y += bandHeight)
        isAwake = isAwake || live.activity.isAwake({y, near.corner.x, near.end().x});
    if (!isAwake)
        return false;
    const Rest now = restOf(live, body);
    const double change =
        length(now.load.force - body.rest.load.force)
        + std::abs(now.load.torque - body.rest.load.torque) / body.shape->radius();
    return change > tuning::wakingLoad * tuning::bodyGravity * body.shape->mass()
           || now.surroundings != body.rest.surroundings || now.feelsFar != body.rest.feelsFar;
}

void timeRest(RigidBody &body)
{
    const double moved = distance(body.pose.position, body.rest.pose.position)
                         + std::abs(body.pose.angle - body.rest.pose.angle) * body.shape->radius();
    if (moved > tuning::restingDistance)
        body.wake();
    else
        body.rest.rounds = std::min(body.rest.rounds + 1, tuning::restingRounds);
}

/// Keeps the bodies awake that a motor or the Grab tool is working on.
void wakeDriven(LiveState &live)
{
    Bodies &bodies = live.bodies();
    const ObjectLayer &layer = live.settings().objects;
    if (bodies.grip)
        bodies[bodies.grip->end.body].wake();
    for (const Joint &joint : bodies.joints) {
        const double speed = layer.objects[joint.object].motorSpeed(live.isPowered(joint.object));
        const bool isAtLimit =
            (speed > 0 ? joint.impulses.upperLimit : joint.impulses.lowerLimit) > 0;
        if (joint.ends[0].body != BodyId::None && speed != 0 && !isAtLimit)
            bodies[joint.ends[0].body].wake();
    }
}

/// Sweeps across the world for the colliders whose bounds overlap.
std::vector<ColliderPair> overlappingPairs(std::span<const Collider> colliders)
{
    std::vector<std::pair<Box, std::size_t>> order;
    for (const Collider &collider : colliders)
        order.emplace_back(collider.bounds, order.size());
    std::ranges::stable_sort(order, {}, [](const auto &each) { return each.first.corner.x; });
    std::vector<ColliderPair> pairs;
    for (auto first = order.begin(); first != order.end(); ++first) {
        const Box &box = first->first;
        for (auto second = first + 1; second != order.end() && second->first.corner.x < box.end().x;
             ++second) {
            if (second->first.corner.y < box.end().y && box.corner.y < second->first.end().y)
                pairs.emplace_back(first->second, second->second);
        }
    }
    return pairs;
}

class Islands
{
public:
    explicit Islands(const Bodies &bodies)
        : m_parents(bodies.list.size() + 1)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    std::size_t of(BodyId id)
    {
        std::size_t index = indexOf(id);
        while (m_parents[index] != index)
            index = m_parents[index] = m_parents[m_parents[index]];
        return index;
    }

    void join(BodyId first, BodyId second)
    {
        if (first != BodyId::None && second != BodyId::None) {
            const std::size_t root = of(second);
            m_parents[of(first)] = root;
        }
    }

private:
    std::vector<std::size_t> m_parents;
};

void updateSleep(LiveState &live, std::span<const Collider> colliders,
                 std::span<const ColliderPair> pairs)
{
    Bodies &bodies = live.bodies();
    Islands islands(bodies);
    for (const auto &[first, second] : pairs)
        islands.join(colliders[first].id, colliders[second].id);
    for (const Joint &joint : bodies.joints)
        islands.join(joint.ends[0].body, joint.ends[1].body);
    std::vector<bool> isRestless(bodies.list.size() + 1);
    for (const Collider &collider : colliders) {
        if (collider.body->rest.rounds < tuning::restingRounds)
            isRestless[islands.of(collider.id)] = true;
    }
    for (const Collider &collider : colliders) {
        RigidBody &body = bodies[collider.id];
        const bool wasAsleep =
            std::exchange(body.rest.isAsleep, !isRestless[islands.of(collider.id)]);
        if (body.rest.isAsleep && !wasAsleep) {
            body.velocity = {};
            body.spin = 0;
            body.rest = restOf(live, body);
        }
    }
}

/// The two parts of a hinge or a slider may lie over each other.
std::vector<std::pair<BodyId, BodyId>> pinnedPairs(const Bodies &bodies, const ObjectLayer &layer)
{
    std::vector<std::pair<BodyId, BodyId>> pairs;
    for (const Joint &joint : bodies.joints) {
        if (!layer.objects[joint.object].isLine())
            pairs.emplace_back(std::minmax(joint.ends[0].body, joint.ends[1].body));
    }
    std::ranges::sort(pairs);
    return pairs;
}

std::vector<Touch> findTouches(const LiveState &live, std::span<Collider> colliders,
                               std::span<const ColliderPair> pairs)
{
    for (const auto &[first, second] : pairs) {
        Collider &one = colliders[first];
        Collider &other = colliders[second];
        const double speed = distance(one.body->velocity, other.body->velocity)
                             + std::abs(one.body->spin) * one.body->shape->radius()
                             + std::abs(other.body->spin) * other.body->shape->radius();
        for (Collider *each : {&one, &other})
            each->shove = std::max(each->shove, std::min(speed, tuning::maxBodySpeed));
    }
    std::vector<Touch> touches;
    for (Collider &collider : colliders) {
        collider.bounds = collider.bounds.shrunk(-nearest(collider.shove));
        if (!collider.body->rest.isAsleep)
            touchGround(live, collider, touches);
    }
    const auto pinned = pinnedPairs(live.bodies(), live.settings().objects);
    for (const auto &[first, second] : pairs) {
        const std::pair<BodyId, BodyId> ids =
            std::minmax(colliders[first].id, colliders[second].id);
        if (!colliders[first].body->rest.isAsleep && !std::ranges::binary_search(pinned, ids))
            touchBodies(colliders[first], colliders[second], live.bodies().contacts, touches);
    }
    return touches;
}

/// The contacts of sleeping bodies are kept, so that a stack does not sag when it wakes.
void keepContacts(Bodies &bodies, std::span<const Touch> touches)
{
    std::erase_if(bodies.contacts,
                  [&](const Contact &contact) { return !bodies[contact.first].rest.isAsleep; });
    const auto sleeping = std::ssize(bodies.contacts);
    std::ranges::copy_if(touches, std::back_inserter(bodies.contacts), [](const Touch &touch) {
        return touch.isLasting || touch.normalImpulse > 0;
    });
    std::ranges::inplace_merge(bodies.contacts, bodies.contacts.begin() + sleeping, {}, bodiesOf);
}

} // namespace

void moveBodies(LiveState &live)
{
    Bodies &bodies = live.bodies();
    if (bodies.list.empty())
        return;
    const bool isWorldAwake = live.beginPass();
    wakeDriven(live);
    bool isAnyAwake = false;
    for (RigidBody &body : bodies.list) {
        if (isWorldAwake && body.rest.isAsleep && isDisturbed(live, body))
            body.wake();
        isAnyAwake |= body.shape && !body.rest.isAsleep;
    }
    if (!isAnyAwake)
        return;

    std::vector<Collider> colliders;
    for (const BodyId id : bodies.ids()) {
        const RigidBody &body = bodies[id];
        colliders.push_back(
            {id, &body, body.rotation(), body.bounds().shrunk(-nearest(body.topSpeed()))});
    }
    const std::vector<ColliderPair> pairs = overlappingPairs(colliders);
    updateSleep(live, colliders, pairs);
    std::vector<Touch> touches = findTouches(live, colliders, pairs);

    const bool hasFluid =
        live.settings().fallsDown()
        && (live.has(Phase::Liquid) || live.has(Phase::Powder) || !live.rooms().list.empty());
    std::vector<BodyId> awake;
    std::vector<FluidLoad> loads;
    for (const Collider &collider : colliders) {
        if (!collider.body->rest.isAsleep) {
            awake.push_back(collider.id);
            loads.push_back(hasFluid ? fluidLoadOn(live, *collider.body) : FluidLoad());
            touchStops(collider.id, std::move(loads.back().stops), touches);
            for (const PistonFace &face : loads.back().pistons)
                live.bodyTracker.sweptRooms.push_back(face.room);
        }
    }
    inheritImpulses(bodies.contacts, touches);
    solveBodies(live, awake, loads, touches);
    keepContacts(bodies, touches);
    for (const BodyId id : awake)
        timeRest(bodies[id]);
}

} // namespace silt::cells
