// A blast is a few rays from each cell that explodes, so a large charge adds up to a crater while
// one grain has little effect. A ray runs through powder and liquid, and when it comes out it
// throws the cells that it passed last. So a buried charge removes its cover from the outside,
// where there is room to fly.

#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/tuning.h"

#include <cmath>

namespace silt::cells {
namespace {

class Ray
{
public:
    Ray(LiveState &live, Point origin, Blast force, Random &random)
        : m_live(live)
        , m_random(random)
        , m_origin(origin)
        , m_place(origin)
        , m_force(force)
    {
        while (length(m_aim) < Flyer::unit / 2.0)
            m_aim = anyVelocity(1, random);
    }

    void cast()
    {
        const Grid &grid = m_live.grid;
        while (advance()) {
            const Material &material = m_live.materialAt(m_place);
            if (material.burns && material.burns->blast > 0) {
                ignite(m_live, m_place, m_random);
            } else if (grid.isAiry(m_place)) {
                throwLoad();
            } else if (material.isLoose()) {
                m_load.push_back(m_place);
            } else if (canBreak(material)) {
                m_force -= material.breaks->strength;
                transform(m_live, m_place, material.breaks->into, m_random);
                m_load.push_back(m_place);
            } else {
                knock();
                if (!glance())
                    return;
            }
        }
    }

private:
    static double length(Point vector)
    {
        return std::sqrt(vector.x * vector.x + vector.y * vector.y);
    }

    /// All the rays that a wall has turned follow one line, where they would drill a shaft.
    bool canBreak(const Material &material) const
    {
        return !m_hasGlanced && material.breaks && m_force > material.breaks->strength;
    }

    /// Moves the ray one cell along one axis, so that it cannot pass a diagonal wall. Returns
    /// whether the ray goes on.
    bool advance()
    {
        const Point gone = m_place - m_origin;
        const bool isAcross = (2 * std::abs(gone.x) + 1) * std::abs(m_aim.y)
                              < (2 * std::abs(gone.y) + 1) * std::abs(m_aim.x);
        const Point step =
            isAcross ? Point{m_aim.x > 0 ? 1 : -1, 0} : Point{0, m_aim.y > 0 ? 1 : -1};
        m_place = m_place + step;
        m_step = step;
        --m_live.rayStepsLeft;
        const double fading = m_hasGlanced ? tuning::fadingInBarrel : 1;
        m_force -= fading * length(m_aim) / (std::abs(m_aim.x) + std::abs(m_aim.y));
        return m_force > 0 && m_live.setup.size.contains(m_place);
    }

    /// Turns the ray along a wall that has stopped it, if another wall faces that one. Between them
    /// the blast cannot spread, so it hardly fades: that is how a barrel aims it. Returns whether
    /// the ray goes on.
    bool glance()
    {
        m_origin = m_place = m_place - m_step;
        m_aim = {m_step.x == 0 ? m_aim.x : 0, m_step.y == 0 ? m_aim.y : 0};
        m_hasGlanced = true;
        for (int bore = 1; bore <= tuning::maxBore && m_aim != Point{}; ++bore) {
            if (m_live.grid.weightAt(m_place - m_step * bore) == weight::fixed)
                return true;
        }
        return false;
    }

    void knock()
    {
        if (m_live.materialAt(m_place).isRigid())
            m_live.bodyTracker.knocks.push_back(
                {m_place, toVector(m_step) * (m_force * tuning::impulsePerBlast)});
    }

    void throwLoad()
    {
        const double speed = tuning::throwSpeed * std::sqrt(m_force);
        const double scale = speed * Flyer::unit / length(m_aim);
        const Point velocity{static_cast<int>(m_aim.x * scale), static_cast<int>(m_aim.y * scale)};
        for (int thrown = 0; thrown < tuning::cellsThrown && !m_load.empty();
             ++thrown, m_load.pop_back()) {
            if (m_live.materialAt(m_load.back()).isLoose())
                m_live.throwCell(m_load.back(), m_place,
                                 velocity + anyVelocity(speed / 4, m_random));
            m_force -= 1;
        }
        m_load.clear();
    }

    LiveState &m_live;
    Random &m_random;
    Point m_origin;
    Point m_place;
    Point m_aim;
    Point m_step; ///< the last one
    double m_force;
    bool m_hasGlanced = false;
    std::vector<Point> m_load; ///< the loose cells passed since the ray was last in the open
};

} // namespace

std::int64_t maxRayStepsPerTick(Size world)
{
    return 4'000'000 + 4 * world.area();
}

void explode(LiveState &live, Point place, Blast blast, Random &random)
{
    if (blast == 0)
        return;
    if (live.play && !live.play->actors.empty())
        live.blasts.emplace_back(place, blast);
    live.air.compress(place, blast * tuning::pressurePerBlast);
    if (live.rayStepsLeft <= 0) {
        live.overruns.blasts = live.overruns.blasts.value_or(live.tick + 1);
        return;
    }
    for (int ray = 0; ray < divideRoundingUp(blast, tuning::blastPerRay); ++ray)
        Ray(live, place, blast, random).cast();
}

} // namespace silt::cells
