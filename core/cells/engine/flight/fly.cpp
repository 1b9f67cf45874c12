#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/flight/ray_flight.h"
#include "core/cells/engine/liquid/flow_liquids.h"
#include "core/cells/engine/materials/timer.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/tuning.h"

#include <cmath>

namespace silt::cells {
namespace {

/// Advances one flyer by one tick.
class Flight
{
public:
    Flight(LiveState &live, Flyer &flyer, Random random)
        : m_live(live)
        , m_flyer(flyer)
        , m_material(live.materials()[flyer.cell.material])
        , m_random(random)
        , m_down(live.settings().down())
    {
    }

    /// Returns whether the flyer is still in the air.
    bool advance()
    {
        std::uint8_t &life = m_flyer.cell.timer;
        if (life > timer::expired && m_random.below(timer::periodOf(life)) == 0)
            --life;
        if (m_material.ray)
            return life != timer::expired && advanceRay(m_live, m_flyer, *m_material.ray, m_random);
        if (!m_live.field.isEmpty())
            m_pull = m_live.field.at(toVector(m_flyer.place()), m_flyer.cell.material);
        if (life == timer::expired || isObstacle(m_flyer.place()))
            return !landOrClimb();
        accelerate();
        const Path path = travel();
        if (path == Path::LeftTheWorld)
            return false;
        if (path == Path::Clear && !isSpent())
            return true;
        if (path == Path::Blocked && splashes())
            return true;
        return !landOrClimb();
    }

private:
    enum class Path { Clear, Blocked, LeftTheWorld };

    bool isGas() const { return m_material.phase == Phase::Gas; }
    /// A flyer passes through falling cells, or one drop that lands would bring down a whole jet.
    bool isObstacle(Point place) const
    {
        return !m_live.grid.isAiry(place) && m_live.grid.isAtRest(place);
    }
    int speed() const
    {
        return std::max(std::abs(m_flyer.velocity.x), std::abs(m_flyer.velocity.y));
    }
    bool isSpent() const
    {
        const Point wind = m_live.air.flow.velocityAt(m_flyer.place());
        const int carried =
            std::max(std::abs(wind.x), std::abs(wind.y)) * Flyer::unit / Airflow::unit;
        if (isGas())
            return speed() < tuning::gasLandingSpeed + carried;
        // Drag takes nothing from a lower speed, so without any force it would drift for good.
        return m_down == Point{} && m_pull == Vector() && speed() <= tuning::heavyDrag;
    }

    void accelerate()
    {
        Point &velocity = m_flyer.velocity;
        const int drag =
            isGas() ? tuning::gasDrag
                    : static_cast<int>(tuning::heavyDrag
                                       / (1 + 10 * m_material.windage * m_material.windage));
        const Point wind = m_live.air.flow.velocityAt(m_flyer.place());
        constexpr int scale = Airflow::unit / Flyer::unit;
        const Point slip = velocity - Point{wind.x / scale, wind.y / scale};
        const double weight = m_live.settings().gravity * (1 - 0.7 * m_material.windage);
        const auto pull = static_cast<int>(std::ceil(Flyer::gravity * Flyer::unit * weight));
        velocity = velocity - Point{slip.x / drag, slip.y / drag} + m_down * (isGas() ? 0 : pull)
                   + cellOf(m_pull * double{Flyer::unit});
        constexpr int limit = Flyer::maxSpeed * Flyer::unit;
        velocity = {std::clamp(velocity.x, -limit, limit), std::clamp(velocity.y, -limit, limit)};
    }

    /// Moves along one axis at a time, by at most a cell, so that a diagonal wall holds.
    Path travel()
    {
        const Point velocity = m_flyer.velocity;
        const FlightSteps steps(velocity);
        for (int step = 0; step < steps.count(); ++step) {
            for (const Point shift : steps.shiftsOf(step)) {
                const Path path = moveTo(m_flyer.position + shift);
                if (path == Path::Blocked && rebounds(shift))
                    return Path::Clear;
                // A flyer on its way up glances off a wall.
                if (path == Path::Blocked && shift.x != 0 && velocity.y < 0 && m_down.y > 0)
                    m_flyer.velocity.x = -velocity.x / 4;
                else if (path == Path::Blocked && shift.x == 0 && skips(velocity))
                    m_flyer.velocity = {velocity.x
                                            - std::abs(velocity.y) / (velocity.x > 0 ? 2 : -2),
                                        -velocity.y / 2};
                else if (path != Path::Clear)
                    return path;
            }
        }
        return Path::Clear;
    }

    bool rebounds(Point shift)
    {
        const Point step{int{shift.x > 0} - int{shift.x < 0}, int{shift.y > 0} - int{shift.y < 0}};
        const double bounce =
            std::max(m_material.bounce, m_live.materialAt(m_flyer.place() + step).bounce);
        int &speed = shift.x != 0 ? m_flyer.velocity.x : m_flyer.velocity.y;
        if (isGas() || std::abs(speed) * bounce < tuning::minBouncingSpeed)
            return false;
        speed = -static_cast<int>(speed * bounce);
        return true;
    }

    /// A fast grain that grazes a floor or a ceiling skips along it.
    bool skips(Point velocity) const
    {
        return m_material.phase == Phase::Powder && m_down.y > 0
               && std::abs(velocity.x)
                      > std::max(tuning::skippingSpeed, 3 * std::abs(velocity.y) / 2);
    }

    Path moveTo(Point position)
    {
        const Point place{position.x / Flyer::unit, position.y / Flyer::unit};
        if (position.x < 0 || position.y < 0 || !m_live.setup.size.contains(place))
            return m_live.settings().edges == Edges::Open ? Path::LeftTheWorld : Path::Blocked;
        if (place != m_flyer.place()) {
            const std::optional<Combustion> &burns = m_live.materialAt(place).burns;
            if (m_material.ignites && burns && m_random.chance(burns->flammability))
                ignite(m_live, place, m_random);
            // What a force presses against a drain from below would never lie beside it.
            if (const Material &other = m_live.materialAt(place);
                other.drains > 0 && m_pull != Vector() && m_live.isPoweredAt(place)
                && m_live.materials().isKindOf(m_flyer.cell.material,
                                               other.takesOnly.value_or(m_flyer.cell.material))
                && m_random.chance(other.drains))
                return Path::LeftTheWorld;
            if (isObstacle(place)) {
                knock(place);
                return Path::Blocked;
            }
        }
        m_live.flowTracker.note(m_flyer.cell.material, m_flyer.place(), place);
        m_flyer.position = position;
        return Path::Clear;
    }

    /// Gives a body the momentum with which the flyer runs into it.
    void knock(Point place)
    {
        const BodyId id = m_live.bodyTracker.ownerAt(place);
        if (id == BodyId::None)
            return;
        const RigidBody &body = m_live.bodies()[id];
        const Vector way = toVector(place - m_flyer.place());
        const Vector slip =
            toVector(m_flyer.velocity) / (Flyer::unit * std::sqrt(m_live.settings().gravity))
            - body.velocityAt(toVector(place) - body.pose.position);
        const double mass =
            std::min<double>(m_live.lookup[m_flyer.cell.material].density, body.shape->mass());
        if (!isGas() && dot(slip, way) > 0)
            m_live.bodyTracker.knocks.push_back({place, way * (dot(slip, way) * mass)});
    }

    /// A fast drop glances off what it falls on, or a jet would build a heap.
    bool splashes()
    {
        Point &velocity = m_flyer.velocity;
        if (m_material.phase != Phase::Liquid || m_down.y <= 0
            || velocity.y < tuning::splashingSpeed
            || !m_random.chance(m_live.lookup[m_flyer.cell.material].fluidity()))
            return false;
        velocity = {velocity.x / 2 + m_random.between(-velocity.y / 2, velocity.y / 2),
                    -m_random.below(velocity.y / 3)};
        return true;
    }

    bool land()
    {
        const int side = m_random.chance(0.5) ? 1 : -1;
        const Point here = m_flyer.place();
        if (m_material.isLoose())
            m_flyer.cell.motion = motion::speedUnit | motion::stamina
                                  | (m_flyer.velocity.x + side > 0 ? motion::headsRight : 0);
        for (const Point offset :
             {Point{}, Point{0, -1}, Point{side, 0}, Point{-side, 0}, Point{0, 1}}) {
            if (m_live.grid.isVacant(here + offset)) {
                m_live.flowTracker.note(m_flyer.cell.material, here, here + offset);
                m_live.put(here + offset, m_flyer.cell);
                if (m_material.isLoose())
                    addMomentum(m_live, here + offset, m_flyer.velocity);
                return true;
            }
        }
        return false;
    }

    /// A body can pack more grains into a hollow than fit there, and they would never come to rest.
    bool squeezesThrough(Point place)
    {
        return m_material.phase == Phase::Powder
               && m_live.bodyTracker.ownerAt(place) != BodyId::None
               && m_random.chance(tuning::squeezingChance);
    }

    /// Returns the step that leads against the force on the flyer. Without one, any will do.
    Point upward()
    {
        const Vector force =
            toVector(m_down) * (Flyer::gravity * m_live.settings().gravity) + m_pull;
        if (force == Vector())
            return sides[m_random.below(sides.size())];
        return std::abs(force.x) > std::abs(force.y) ? Point{force.x > 0 ? -1 : 1, 0}
                                                     : Point{0, force.y > 0 ? -1 : 1};
    }

    /// Lands the flyer, or else moves it up through anything loose and along under a ceiling.
    /// Returns whether it has landed.
    bool landOrClimb()
    {
        constexpr int stepsPerTick = 4;
        const auto isFixed = [this](Point step) {
            return m_live.grid.weightAt(m_flyer.place() + step) == weight::fixed;
        };
        const Point up = upward();
        for (int count = 0; count < stepsPerTick; ++count) {
            if (land())
                return true;
            Point step = up;
            Point heading = perpendicular(up);
            if (dot(toVector(m_flyer.velocity), toVector(heading)) < 0)
                heading = heading * -1;
            if (isFixed(step) && !(isFixed({}) && m_live.setup.size.contains(m_flyer.place() + up))
                && !squeezesThrough(m_flyer.place() + step)) {
                heading = isFixed(heading) ? heading * -1 : heading;
                step = isFixed(heading) ? Point{} : heading;
            }
            m_live.flowTracker.note(m_flyer.cell.material, m_flyer.place(), m_flyer.place() + step);
            m_flyer.position = m_flyer.position + step * Flyer::unit;
            m_flyer.velocity = heading;
        }
        return false;
    }

    LiveState &m_live;
    Flyer &m_flyer;
    const Material &m_material;
    Random m_random;
    Point m_down;
    Vector m_pull{}; ///< that of the materials that attract
};

} // namespace

void fly(LiveState &live)
{
    const Random random = live.randomFor(RandomStream::Flight);
    std::size_t kept = 0;
    // What a ray sets off flies from the next tick on, or a chain reaction would take no time.
    const std::size_t count = live.flyers.size();
    for (std::size_t index = 0; index < count; ++index) {
        Flyer flyer = live.flyers[index];
        if (Flight(live, flyer, random.at(index)).advance())
            live.flyers[kept++] = flyer;
    }
    live.flyers.erase(live.flyers.begin() + static_cast<std::ptrdiff_t>(kept),
                      live.flyers.begin() + static_cast<std::ptrdiff_t>(count));
}

} // namespace silt::cells
