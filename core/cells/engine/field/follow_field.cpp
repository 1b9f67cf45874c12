// Where gravity is off or does not pull down, each loose cell steps to a place that lies lower in
// the field of gravity and attraction together. So heaps and levels form, but no waves or pressure.

#include "core/cells/engine/passes.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

struct FieldStep
{
    Point from;
    Point to;
    MaterialId material = MaterialId::Empty;
    bool isFall = false;
};

/// The places that one cell could step to.
class Descent
{
public:
    Descent(const LiveState &live, Point place)
        : m_grid(live.grid)
        , m_place(place)
        , m_own(live.grid.weightAt(place))
        , m_force(toVector(live.settings().down()) * Flyer::gravity
                  + live.field.at(toVector(place), live.grid.materialAt(place)))
    {
    }

    /// Returns where the cell falls to along one of the axes, which are taken as often as the force
    /// acts along them.
    std::optional<Point> fall(Random &random) const
    {
        std::array steps = downhill();
        if (random.chance(std::abs(m_force.y) / (std::abs(m_force.x) + std::abs(m_force.y))))
            std::swap(steps[0], steps[1]);
        for (const Point step : steps) {
            if (step == Point{} || !gives(m_place + step))
                continue;
            Point end = m_place + step;
            for (int left =
                     random.round(motion::cellsPerTick(m_grid.byteAt(Plane::Motion, m_place))) - 1;
                 left > 0 && m_grid.isVacant(end) && m_grid.isVacant(end + step); --left)
                end = end + step;
            return end;
        }
        return std::nullopt;
    }

    /// Returns a lower place that the cell reaches by going up to `reach` cells aside first.
    std::optional<Point> slide(int reach, Random &random) const
    {
        const Point down = downhill()[std::abs(m_force.x) > std::abs(m_force.y) ? 0 : 1];
        const Point first = perpendicular(down) * (random.chance(0.5) ? 1 : -1);
        for (const Point side : {first, first * -1}) {
            for (int far = 1; far <= reach && gives(m_place + side * far); ++far) {
                const Point way = side * far + down;
                if (gives(m_place + way) && dot(toVector(way), m_force) > 0)
                    return m_place + way;
            }
        }
        return std::nullopt;
    }

    bool isWeightless() const { return m_force == Vector(); }
    /// A gas that is heavier than air is a little likelier to step along the force than against it.
    double chanceOfWandering(Point step) const
    {
        const double along = dot(toVector(step), m_force) / Flyer::gravity;
        return 0.5 + std::clamp(m_own > weight::air ? along : -along, -1.0, 1.0) * 0.4;
    }

private:
    std::array<Point, 2> downhill() const
    {
        const auto signOf = [](double value) { return int{value > 0} - int{value < 0}; };
        return {Point{signOf(m_force.x), 0}, Point{0, signOf(m_force.y)}};
    }
    bool gives(Point place) const { return sinksThrough(m_own, m_grid.weightAt(place)); }

    const Grid &m_grid;
    Point m_place;
    std::uint8_t m_own;
    Vector m_force;
};

void wander(LiveState &live, Point place, Random random, std::vector<FieldStep> &steps)
{
    const Grid &grid = live.grid;
    const auto differs = [&](Point side) {
        return grid.isAiry(place + side) && grid.materialAt(place + side) != grid.materialAt(place);
    };
    if (std::ranges::none_of(sides, differs))
        return;
    live.activity.markActive(place);
    if (const Point side = sides[random.below(sides.size())];
        differs(side) && random.chance(Descent(live, place).chanceOfWandering(side)))
        steps.push_back({place, place + side, grid.materialAt(place)});
}

void descend(LiveState &live, Point place, Random random, std::vector<FieldStep> &steps)
{
    const Grid &grid = live.grid;
    const MaterialId id = grid.materialAt(place);
    const bool isExposed = std::ranges::any_of(sides, [&](Point side) {
        return sinksThrough(grid.weightAt(place), grid.weightAt(place + side));
    });
    if (const std::optional<Descent> descent =
            isExposed ? std::optional(Descent(live, place)) : std::nullopt;
        descent && !descent->isWeightless()) {
        const int reach =
            grid.isLiquid(place) ? tuning::levellingReach : int{!live.materials()[id].isSticky()};
        const std::optional<Point> fallen = descent->fall(random);
        if (const std::optional<Point> end = fallen ? fallen : descent->slide(reach, random)) {
            live.activity.markActive(place);
            if (fallen || !grid.isLiquid(place) || random.chance(live.lookup[id].fluidity()))
                steps.push_back({place, *end, id, fallen.has_value()});
            return;
        }
    }
    if (!grid.isAtRest(place))
        steps.push_back({place, place, id});
}

void takeStep(LiveState &live, const FieldStep &step)
{
    const Grid &grid = live.grid;
    const bool isGas = grid.isAiry(step.from);
    if (grid.materialAt(step.from) != step.material
        || (step.to != step.from
            && !(isGas ? grid.isAiry(step.to)
                       : sinksThrough(grid.weightAt(step.from), grid.weightAt(step.to)))))
        return;
    if (!isGas) {
        std::uint8_t &bits = grid.row(Plane::Motion, step.from.y)[step.from.x];
        const int quarters = (bits & motion::speed) / motion::speedUnit + 4;
        const int gain = quarters == 4 || live.moveRound % tuning::ticksPerSpeedUnit == 0 ? 1 : 0;
        bits = motion::withSpeed(bits, step.isFall ? quarters + gain : 0);
    }
    live.exchange(step.from, step.to);
}

} // namespace

void followField(LiveState &live)
{
    const Random random = live.randomFor(RandomStream::Field);
    decideThenApply<FieldStep>(
        live,
        [&](int band, std::vector<FieldStep> &steps) {
            live.forEachAwakeSpan(band, [&](Span span) {
                for (Point place{span.begin, span.y}; place.x < span.end; ++place.x) {
                    if (!live.grid.isVacant(place) && live.grid.weightAt(place) != weight::fixed)
                        (live.grid.isAiry(place) ? wander : descend)(
                            live, place, random.at(live.grid.offsetOf(place)), steps);
                }
            });
        },
        [&](const FieldStep &step) { takeStep(live, step); });
}

} // namespace silt::cells
