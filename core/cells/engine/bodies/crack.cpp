#include "core/cells/engine/bodies/crack.h"

#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/rules/effects.h"

namespace silt::cells {
namespace {

double crackingSpeedOf(const Material &material)
{
    return material.breaks ? tuning::crackingSpeed
                                 + tuning::crackingSpeedPerStrength * material.breaks->strength
                           : std::numeric_limits<double>::infinity();
}

/// A crack steps along one axis at a time, so that its two sides do not touch at a corner.
void runCrack(LiveState &live, const Impact &impact, Vector way, Random &random)
{
    constexpr double wander = 0.25;
    const RigidBody &body = live.bodies()[impact.body];
    const CellMap map(body.placement);
    Vector tip = impact.own;
    Point own = cellOf(tip);
    // It may start just outside, and ends where it comes out again.
    for (int outside = 0; outside < 4;) {
        const Point place = map.toWorld(own);
        if (!body.shape->has(own)) {
            ++outside;
        } else if (live.setup.size.contains(place) && live.bodyTracker.ownerAt(place) == impact.body
                   && live.materialAt(place).isRigid()) {
            if (crackingSpeedOf(live.materialAt(place)) > impact.speed)
                return;
            transform(live, place, live.materialAt(place).breaks->into, random);
        }
        while (cellOf(tip) == own)
            tip += way + perpendicular(way) * (wander * random.between(-2, 2));
        const Point rest = cellOf(tip) - own;
        own = own
              + (std::abs(rest.x) > std::abs(rest.y) ? Point{rest.x > 0 ? 1 : -1, 0}
                                                     : Point{0, rest.y > 0 ? 1 : -1});
    }
}

} // namespace

void crack(LiveState &live, const Impact &impact)
{
    const RigidBody &body = live.bodies()[impact.body];
    Random random = live.randomFor(RandomStream::Crack)
                        .at(impact.body, nearest(impact.own.x), nearest(impact.own.y));
    // Cracks lean toward the middle, so that one from a corner does not just leave again.
    const Vector inward = body.rotation().inverse()(impact.inward);
    const Vector toMiddle = (body.shape->centre() - impact.own) / body.shape->radius();
    const Vector mean = normalize(inward + toMiddle * 0.9);
    for (int left = random.round(std::sqrt(impact.speed) / 2); left > 0; --left)
        runCrack(live, impact, Rotation::by(random.between(-45, 45) * radiansPerDegree)(mean),
                 random);
}

} // namespace silt::cells
