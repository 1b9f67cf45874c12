// A blast is a few rays from each cell that explodes, so a large charge adds up to a crater while
// one grain only pops. A ray runs through powder and liquid, and throws what it passed last on
// coming out: a buried charge peels its cover from the outside, where there is room to fly.

#include "core/cells/engine/rules/effects.h"

#include <cmath>

namespace silt::cells {
namespace {

constexpr Blast blastPerRay = 16;
constexpr int pressurePerBlast = Airflow::unit / 16;
constexpr int cellsThrown = 3;
/// Cells a tick for the square root of the force that is left.
constexpr double throwing = 0.9;

class Ray
{
public:
    Ray(Field &field, Point origin, Blast force, Dice &dice)
        : m_field(field)
        , m_dice(dice)
        , m_origin(origin)
        , m_place(origin)
        , m_force(force)
    {
        while (length(m_aim) < Flyer::unit / 2.0)
            m_aim = anyVelocity(1, dice);
    }

    void cast()
    {
        const Grid &grid = m_field.grid;
        while (advance()) {
            const Material &material = m_field.materialAt(m_place);
            if (material.burns && material.burns->blast > 0) {
                ignite(m_field, m_place, m_dice);
            } else if (grid.isAiry(m_place)) {
                throwLoad();
            } else if (material.isLoose()) {
                m_load.push_back(m_place);
            } else if (material.breaks && m_force > material.breaks->strength) {
                m_force -= material.breaks->strength;
                transform(m_field, m_place, material.breaks->into, m_dice);
                m_load.push_back(m_place);
            } else {
                return;
            }
        }
    }

private:
    static double length(Point vector)
    {
        return std::sqrt(vector.x * vector.x + vector.y * vector.y);
    }

    /// One cell along one axis, so that a diagonal wall holds. Returns whether it goes on.
    bool advance()
    {
        const Point gone = m_place - m_origin;
        const bool isAcross = (2 * std::abs(gone.x) + 1) * std::abs(m_aim.y)
                              < (2 * std::abs(gone.y) + 1) * std::abs(m_aim.x);
        const Point step =
            isAcross ? Point{m_aim.x > 0 ? 1 : -1, 0} : Point{0, m_aim.y > 0 ? 1 : -1};
        m_place = m_place + step;
        --m_field.rayStepsLeft;
        m_force -= length(m_aim) / (std::abs(m_aim.x) + std::abs(m_aim.y));
        return m_force > 0 && m_field.setup.size.contains(m_place);
    }

    void throwLoad()
    {
        const double speed = throwing * std::sqrt(m_force);
        const double scale = speed * Flyer::unit / length(m_aim);
        const Point velocity{static_cast<int>(m_aim.x * scale), static_cast<int>(m_aim.y * scale)};
        for (int thrown = 0; thrown < cellsThrown && !m_load.empty(); ++thrown, m_load.pop_back()) {
            if (m_field.materialAt(m_load.back()).isLoose())
                m_field.hurl(m_load.back(), m_place, velocity + anyVelocity(speed / 4, m_dice));
            m_force -= 1;
        }
        m_load.clear();
    }

    Field &m_field;
    Dice &m_dice;
    Point m_origin;
    Point m_place;
    Point m_aim;
    double m_force;
    std::vector<Point> m_load; ///< the loose cells that it has passed since it was last in the open
};

} // namespace

std::int64_t maxRayStepsPerTick(Size world)
{
    return 4'000'000 + 4 * world.area();
}

void explode(Field &field, Point place, Blast blast, Dice &dice)
{
    if (blast == 0)
        return;
    field.air.compress(place, blast * pressurePerBlast);
    if (field.rayStepsLeft <= 0) {
        field.firstTickOverBlastLimit = field.firstTickOverBlastLimit.value_or(field.tick + 1);
        return;
    }
    for (int ray = 0; ray < divideRoundingUp(blast, blastPerRay); ++ray)
        Ray(field, place, blast, dice).cast();
}

} // namespace silt::cells
