#include "core/cells/engine/play/actor_motion.h"

#include "core/cells/engine/play/actor_loads.h"
#include "core/cells/engine/play/play_tuning.h"
#include "core/cells/engine/play/walker.h"
#include "core/cells/engine/rules/effects.h"

namespace silt::cells {
namespace {

/// The liquid that a box is in.
struct Immersion
{
    double share = 0;
    double weight = 0; ///< of the liquid, for each cell of the box
    double fluidity = 1;
    Vector current{};
};

Immersion immersionOf(const LiveState &live, const Box &box)
{
    Immersion immersion;
    const auto perCell = 1 / static_cast<double>(box.size.area());
    (box & Box{{}, live.setup.size}).forEach([&](Point cell) {
        if (!live.grid.isLiquid(cell))
            return;
        const MaterialLookup::Entry &liquid = live.lookup[live.grid.materialAt(cell)];
        immersion.share += perCell;
        immersion.weight += liquid.density * perCell;
        immersion.fluidity = std::min(immersion.fluidity, liquid.fluidity());
    });
    const Point waist{box.centre().x, box.end().y - 1 - box.size.height / 3};
    if (live.flowSolver && live.setup.size.contains(waist) && live.grid.isLiquid(waist)) {
        const LiquidFlow &flow = live.liquidFlow();
        if (const int block = flow.blockOf(waist); flow.agitation[block] > 0)
            immersion.current = {flow.across[block], flow.down[block]};
    }
    return immersion;
}

double approached(double value, double target, double step)
{
    return value + std::clamp(target - value, -step, step);
}

class Motion
{
public:
    Motion(LiveState &live, const Obstacles &obstacles, Actor &actor, Buttons held)
        : m_live(live)
        , m_obstacles(obstacles)
        , m_actor(actor)
        , m_settings(live.settings().objects.objects[actor.object])
        , m_walker(obstacles, actor, m_settings)
        , m_held(held)
        , m_way(held.way())
        , m_gravity(Flyer::gravity * live.settings().gravity)
    {
    }

    bool run(Buttons pressed)
    {
        if (m_walker.hasFooting(false))
            loads().bear(m_actor.facing);
        m_walker.escape();
        m_walker.slideOffCliff();
        if (m_way.y != 0 && !m_actor.isRising)
            m_walker.centreOnLadder();
        m_liquid = immersionOf(m_live, m_walker.box());
        m_isGrounded = m_actor.velocity.y >= 0 && m_walker.hasFooting(m_way.y > 0);
        m_actor.airTicks =
            m_isGrounded ? 0 : std::min(m_actor.airTicks + 1, tuning::longestActorCount);
        m_actor.jumpTicks = pressed.has(Button::Jump) ? tuning::landingGrace + 1
                                                      : std::max(m_actor.jumpTicks - 1, 0);
        m_actor.facing = m_way.x != 0 ? m_way.x : m_actor.facing;
        m_actor.climb = std::min<double>(m_actor.climb + tuning::climbRate, m_settings.step + 3);
        const Vector carried =
            m_isGrounded ? loads().stand(std::max(1 - m_liquid.weight, 0.0)) : Vector();

        const bool takesLadder =
            m_way.y != 0 && !(m_way.y > 0 && m_isGrounded) && !m_actor.isRising;
        const bool wasClimbing = m_actor.stance == Stance::Climbing && !m_isGrounded;
        m_isClimbing = (takesLadder || wasClimbing) && m_obstacles.isOnLadder(m_walker.box());
        if (m_isGrounded || m_isClimbing || isSwimming())
            m_actor.carried = std::clamp(carried.x, -tuning::maxActorSpeed, tuning::maxActorSpeed);
        steer();
        fall();
        jump(carried.y);
        const Vector limit(tuning::maxActorSpeed);
        m_actor.velocity = clamp(m_actor.velocity, -limit, limit);

        const bool isStopped = travelAcross(m_actor.velocity.x + m_actor.carried);
        travelDown();
        if (m_isGrounded && m_actor.velocity.y >= 0)
            m_walker.followGround(m_settings.step + nearest(std::abs(carried.y)), m_way.y > 0);
        // Wading is slow because rising is.
        if (m_live.tick % 3 == 0)
            m_walker.riseFromPowder(m_live.tick % 9 == 0
                                    && (m_way.y < 0 || m_held.has(Button::Jump)));
        splash();
        animate();
        return isStopped;
    }

private:
    ActorLoads loads() const { return {m_live, m_obstacles, m_walker.box()}; }
    bool isSwimming() const { return m_liquid.share > 0.45; }

    double gripUnderfoot() const
    {
        double friction = 0;
        (edgeBeyond(m_walker.box(), {0, 1}) & Box{{}, m_live.setup.size}).forEach([&](Point cell) {
            friction = std::max(friction,
                                m_live.grid.isSolid(cell) ? m_live.materialAt(cell).friction : 0);
        });
        return friction == 0 ? 1 : std::clamp(friction / Material::usualFriction, 0.12, 1.0);
    }

    void steer()
    {
        const Box box = m_walker.box();
        const double buried = m_obstacles.countSettled(box) / static_cast<double>(box.size.area());
        const double swimming = tuning::swimmingSpeed * (0.25 + 0.75 * m_liquid.fluidity);
        const double ladderPace = m_way.y != 0 ? 0 : 0.6;
        const double pace = std::min({1 - (1 - swimming) * std::min(1.5 * m_liquid.share, 1.0),
                                      std::max(1 - 6 * buried, tuning::wadingSpeed),
                                      m_isClimbing ? ladderPace : 1});
        const double target = m_way.x * m_settings.speed * pace
                              + m_liquid.current.x * m_liquid.share * (m_isGrounded ? 0.4 : 1);
        const double step =
            m_settings.speed
            * (m_isGrounded ? gripUnderfoot() / tuning::ticksToRun : 1 / tuning::ticksToSteer);
        // What a blast has given it lasts through a flight.
        const bool isFlung = !m_isGrounded && !isSwimming()
                             && std::abs(m_actor.velocity.x) > m_settings.speed
                             && m_way.x * m_actor.velocity.x >= 0;
        m_actor.velocity.x =
            approached(m_actor.velocity.x, target, std::max(step, 0.02) * (isFlung ? 0.15 : 1));
    }

    void fall()
    {
        double &speed = m_actor.velocity.y;
        m_actor.isRising = m_actor.isRising && speed < 0;
        if (m_isClimbing) {
            speed = m_way.y * tuning::ladderSpeed;
            return;
        }
        const bool isCut = m_actor.isRising && !m_held.has(Button::Jump);
        const double inAir = isCut ? tuning::cutGravity
                                   : (speed > 0 && m_liquid.share == 0 ? tuning::fallGravity : 1);
        speed += m_gravity * (inAir - std::min(m_liquid.weight / tuning::actorDensity, 3.0));
        if (isSwimming()) {
            const bool isUnder = m_liquid.share > 0.85;
            const bool swimsUp = isUnder && (m_way.y < 0 || m_held.has(Button::Jump));
            speed += tuning::strokeForce * (m_way.y > 0 ? 1 : (swimsUp ? -0.6 : 0));
        }
        const double drag = tuning::liquidDrag * std::min(2 * m_liquid.share, 1.0)
                            * (4 - 3 * m_liquid.fluidity)
                            * std::max(m_liquid.weight / std::max(m_liquid.share, 0.01), 1.0);
        if (!m_actor.isRising)
            speed += (m_liquid.current.y - speed) * std::min(drag, 0.6);
        speed = std::min(speed, tuning::terminalSpeed);
    }

    void jump(double groundSpeed)
    {
        const bool isAtSurface = m_liquid.share > 0.2 && m_liquid.share < 0.95 && !m_actor.isRising;
        const bool hasFooting = m_actor.airTicks <= tuning::ledgeGrace;
        if (m_actor.jumpTicks == 0 || !(hasFooting || m_isClimbing || isAtSurface)
            || (m_liquid.share >= 0.95))
            return;
        const double height = m_settings.jump * (isSwimming() ? 0.75 : 1);
        m_actor.velocity.y = std::min(groundSpeed, 0.0) + takeOffSpeedFor(height);
        m_actor.remainder.y = 0;
        m_actor.jumpTicks = 0;
        m_actor.airTicks = tuning::ledgeGrace + 1;
        m_actor.isRising = true;
        m_isGrounded = m_isClimbing = false;
    }

    /// Returns the whole cells of a movement, and keeps the rest for the next tick.
    static int wholeCellsOf(double distance, double &remainder)
    {
        remainder += distance;
        const int cells = nearest(remainder);
        remainder -= cells;
        return cells;
    }

    bool travelAcross(double distance)
    {
        const int cells = wholeCellsOf(distance, m_actor.remainder.x);
        const int way = cells > 0 ? 1 : -1;
        // A swimmer hauls itself onto a low bank, and a jump that falls just short still lands.
        const int highestStep = m_settings.step + (isSwimming() ? 3 : 0)
                                - (m_actor.velocity.y < -1 ? m_settings.step : 0);
        bool isStopped = false;
        for (int left = std::abs(cells); left > 0 && !isStopped; --left)
            isStopped = !m_walker.stepAcross(way, highestStep);
        if (m_way.x != 0)
            loads().push(m_way.x);
        if (isStopped) {
            // It keeps enough speed to stay against a body that gives way.
            const bool isPushing =
                m_obstacles.bodyCellIn(edgeBeyond(m_walker.box(), {way, 0})).has_value();
            m_actor.velocity.x = isPushing && m_way.x == way ? way * tuning::pushingSpeed : 0;
        }
        return isStopped;
    }

    void travelDown()
    {
        if (m_isGrounded && m_actor.velocity.y > 0)
            m_actor.velocity.y = m_actor.remainder.y = 0;
        // Sliding up a roof would undo the strokes of a swimmer who follows it down.
        const int slack =
            isSwimming() && m_way.x != 0 && !m_actor.isRising ? 0 : tuning::cornerSlack;
        const int cells = wholeCellsOf(m_actor.velocity.y, m_actor.remainder.y);
        for (int left = std::abs(cells); left > 0; --left) {
            const bool leavesLadder = m_isClimbing && !m_obstacles.isOnLadder(m_walker.box());
            if (leavesLadder
                || !(cells < 0 ? m_walker.stepUp(slack) : m_walker.stepDown(m_way.y > 0))) {
                m_actor.velocity.y = m_actor.remainder.y = 0;
                return;
            }
        }
        if (m_isClimbing && !m_obstacles.isOnLadder(m_walker.box()))
            m_actor.velocity.y = 0;
    }

    void splash()
    {
        const double speed = m_actor.velocity.y;
        if (speed < tuning::splashSpeed || m_liquid.share == 0 || m_liquid.share > 0.8)
            return;
        Random random = m_live.randomFor(RandomStream::Actor).at(m_actor.object);
        (m_walker.box().shrunk(-1) & Box{{}, m_live.setup.size}).forEach([&](Point cell) {
            if (m_live.grid.isLiquid(cell) && m_live.grid.isAiry(cell + Point{0, -1})
                && random.chance(0.7))
                m_live.throwCell(cell, cell,
                                 Point{0, -nearest(speed * 0.45 * Flyer::unit)}
                                     + anyVelocity(speed / 3, random));
        });
    }

    void animate()
    {
        constexpr double longestStride = 1e6;
        Stance stance =
            std::abs(m_actor.velocity.x) > 0.1 && m_way.x != 0 ? Stance::Running : Stance::Standing;
        if (m_isClimbing)
            stance = Stance::Climbing;
        else if (!m_isGrounded && isSwimming())
            stance = Stance::Swimming;
        else if (m_actor.airTicks > 3)
            stance = Stance::Jumping;
        const double distance = std::abs(m_isClimbing ? m_actor.velocity.y : m_actor.velocity.x);
        const bool goesOn =
            std::exchange(m_actor.stance, stance) == stance && m_actor.stride < longestStride;
        m_actor.stride =
            goesOn
                ? m_actor.stride
                      + (stance == Stance::Running || m_isClimbing ? distance : 0.3 + distance / 2)
                : 0;
    }

    LiveState &m_live;
    const Obstacles &m_obstacles;
    Actor &m_actor;
    const SceneObject &m_settings;
    Walker m_walker;
    Buttons m_held;
    Point m_way;
    double m_gravity;
    Immersion m_liquid;
    bool m_isGrounded = false;
    bool m_isClimbing = false;
};

} // namespace

double takeOffSpeedFor(double height)
{
    // The half step makes up for what whole ticks lose of the height.
    return Flyer::gravity / 2 - std::sqrt(2 * Flyer::gravity * height);
}

bool moveActor(LiveState &live, const Obstacles &obstacles, Actor &actor, Buttons held,
               Buttons pressed)
{
    return Motion(live, obstacles, actor, held).run(pressed);
}

} // namespace silt::cells
