#include "core/cells/engine/event.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/timer.h"

namespace silt::cells {
namespace {

constexpr int gravity = Flyer::unit / 10;
// A flyer loses one part in this many of its velocity each tick.
constexpr int heavyDrag = 64;
constexpr int gasDrag = 7;
/// A gas that is slower than this has done flying.
constexpr int gasLandingSpeed = Flyer::unit * 2 / 3;

/// One tick in the life of a flyer.
class Flight
{
public:
    Flight(Field &field, Flyer &flyer, Dice dice)
        : m_field(field)
        , m_flyer(flyer)
        , m_material(field.materials()[flyer.cell.material])
        , m_dice(dice)
    {
    }

    /// Returns whether it is still in the air.
    bool advance()
    {
        std::uint8_t &life = m_flyer.cell.timer;
        if (life > timer::expired && m_dice.below(timer::periodOf(life)) == 0)
            --life;
        if (life == timer::expired) {
            land();
            return false;
        }
        accelerate();
        const Path path = travel();
        if (path == Path::LeftTheWorld)
            return false;
        if (path == Path::Clear && !isSpent())
            return true;
        if (land())
            return false;
        climbOut();
        return true;
    }

private:
    enum class Path { Clear, Blocked, LeftTheWorld };

    bool isGas() const { return m_material.phase == Phase::Gas; }
    int speed() const
    {
        return std::max(std::abs(m_flyer.velocity.x), std::abs(m_flyer.velocity.y));
    }
    bool isSpent() const { return isGas() && speed() < gasLandingSpeed; }

    void accelerate()
    {
        Point &velocity = m_flyer.velocity;
        const int drag = isGas() ? gasDrag : heavyDrag;
        velocity = {velocity.x - velocity.x / drag,
                    velocity.y - velocity.y / drag + (isGas() ? 0 : gravity)};
    }

    /// Moves along one axis at a time, by at most a cell, so that a diagonal wall holds.
    Path travel()
    {
        const Point velocity = m_flyer.velocity;
        const int steps = speed() / Flyer::unit + 1;
        for (int step = 0; step < steps; ++step) {
            const auto part = [=](int whole) {
                return whole * (step + 1) / steps - whole * step / steps;
            };
            for (const Point shift : {Point{part(velocity.x), 0}, Point{0, part(velocity.y)}}) {
                if (const Path path = moveTo(m_flyer.position + shift); path != Path::Clear)
                    return path;
            }
        }
        return Path::Clear;
    }

    Path moveTo(Point position)
    {
        const Point place{position.x / Flyer::unit, position.y / Flyer::unit};
        if (position.x < 0 || position.y < 0 || !m_field.setup.size.contains(place))
            return m_field.setup.edges == Edges::Open ? Path::LeftTheWorld : Path::Blocked;
        if (place != m_flyer.place()) {
            const std::optional<Combustion> &burns =
                m_field.materials()[m_field.grid.materialAt(place)].burns;
            if (m_material.ignites && burns && m_dice.chance(burns->flammability))
                ignite(m_field, place, m_dice);
            if (!m_field.grid.isAiry(place))
                return Path::Blocked;
        }
        m_flyer.position = position;
        return Path::Clear;
    }

    bool land()
    {
        const int side = m_dice.chance(0.5) ? 1 : -1;
        const Point here = m_flyer.place();
        for (const Point offset :
             {Point{}, Point{0, -1}, Point{side, 0}, Point{-side, 0}, Point{0, 1}}) {
            if (m_field.grid.isVacant(here + offset)) {
                m_field.put(here + offset, m_flyer.cell);
                return true;
            }
        }
        return false;
    }

    /// Where there is no room to land, it works its way up through anything loose.
    void climbOut()
    {
        m_flyer.velocity = {};
        if (m_field.grid.weightAt(m_flyer.place() + Point{0, -1}) != weight::fixed)
            m_flyer.position.y -= Flyer::unit;
    }

    Field &m_field;
    Flyer &m_flyer;
    const Material &m_material;
    Dice m_dice;
};

} // namespace

void fly(Field &field)
{
    const Dice dice = field.diceFor(Roll::Flight);
    std::size_t kept = 0;
    for (std::size_t index = 0; index < field.flyers.size(); ++index) {
        Flyer flyer = field.flyers[index];
        if (Flight(field, flyer, dice.at(index)).advance())
            field.flyers[kept++] = flyer;
    }
    field.flyers.resize(kept);
}

} // namespace silt::cells
