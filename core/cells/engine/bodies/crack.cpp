#include "core/cells/engine/bodies/crack.h"

#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/rules/effects.h"

namespace silt::cells {
namespace {

double crackingSpeedOf(const MaterialTable &materials, MaterialId id)
{
    return isBrittle(materials, id)
               ? tuning::crackingSpeed
                     + tuning::crackingSpeedPerStrength * materials[id].breaks->strength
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
    // It may start just outside and cross small openings, and ends where it comes out again.
    for (int outside = 0; outside < 4 + nearest(body.shape->radius() / 2);) {
        const Point place = map.toWorld(own);
        if (!body.shape->has(own)) {
            ++outside;
        } else if (live.setup.size.contains(place) && live.bodyTracker.ownerAt(place) == impact.body
                   && live.materialAt(place).isRigid()) {
            if (crackingSpeedOf(live.materials(), live.grid.materialAt(place)) > impact.speed)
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

bool isBrittle(const MaterialTable &materials, MaterialId id)
{
    const std::optional<Fracture> &breaks = materials[id].breaks;
    return breaks && breaks->into != MaterialId::Empty
           && materials[breaks->into].phase != Phase::Fixed;
}

void crack(LiveState &live, Impact impact)
{
    const RigidBody &body = live.bodies()[impact.body];
    impact.speed *= std::sqrt(std::max(1.0, body.shape->radius() / tuning::sturdyRadius));
    Random random = live.randomFor(RandomStream::Crack)
                        .at(impact.body, nearest(impact.own.x), nearest(impact.own.y));
    // Cracks lean toward the middle, so that one from a corner does not just leave again.
    const Vector inward = body.rotation().inverse()(impact.inward);
    const Vector toMiddle = (body.shape->centre() - impact.own) / body.shape->radius();
    const Vector mean = normalize(inward + toMiddle * 0.9);
    for (int left = random.round(std::sqrt(impact.speed) / 2); left > 0; --left)
        runCrack(live, impact, Rotation::by(random.between(-45, 45) * radiansPerDegree)(mean),
                 random);
    // A blow well beyond its strength also snaps a body far from where it was hit.
    const std::span<const ShapeCell> cells = body.shape->cells();
    for (int snap = 0; snap < tuning::maxSnaps; ++snap) {
        const ShapeCell &cell = cells[random.between(0, static_cast<int>(cells.size()) - 1)];
        if (impact.speed < (snap + 2) * crackingSpeedOf(live.materials(), cell.material))
            continue;
        impact.own = toVector(cell.own);
        const Vector way = Rotation::by(random.between(-60, 60) * radiansPerDegree)(inward);
        for (const double sign : {1, -1})
            runCrack(live, impact, way * sign, random);
    }
}

} // namespace silt::cells
