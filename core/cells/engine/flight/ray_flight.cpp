// Light is slower in a medium by its index of refraction. So its speed tells which medium it is in,
// and the steps of a slanted surface cannot bend it more than once.

#include "core/cells/engine/flight/ray_flight.h"

#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/tuning.h"

#include <glm/vec3.hpp>

namespace silt::cells {
namespace {

/// Returns the direction from a place into a material that lies beside it.
Vector inwardNormal(const Grid &grid, Point outside, Point inside)
{
    constexpr int radius = tuning::normalRadius;
    Vector sum{};
    (Box{outside, {1, 1}}.shrunk(-radius) & Box{{}, grid.size()}).forEach([&](Point place) {
        const Vector way = toVector(place - outside);
        if (grid.materialAt(place) == grid.materialAt(inside))
            sum += way * std::max(radius * radius - dot(way, way), 0.0);
    });
    return sum == Vector() ? toVector(inside - outside) : normalize(sum);
}

/// Returns the share of the light of one colour that a filter of another lets through.
double transmittance(Rgb light, Rgb filter)
{
    const auto vectorOf = [](Rgb colour) {
        return glm::dvec3(colour.red, colour.green, colour.blue) + 1.0;
    };
    const double likeness = dot(normalize(vectorOf(light)), normalize(vectorOf(filter)));
    return std::min(likeness / 0.9, 1.0);
}

class RayFlight
{
public:
    RayFlight(LiveState &live, Flyer &flyer, const Radiation &ray, Random random)
        : m_live(live)
        , m_flyer(flyer)
        , m_ray(ray)
        , m_random(random)
    {
    }

    bool advance()
    {
        const Point velocity = m_flyer.velocity;
        const FlightSteps steps(velocity);
        for (int step = 0; step < steps.count(); ++step) {
            for (const Point shift : steps.shiftsOf(step)) {
                if (const Outcome outcome = moveTo(m_flyer.position + shift);
                    outcome != Outcome::Passes)
                    return outcome != Outcome::Ends;
            }
        }
        return velocity != Point{};
    }

private:
    enum class Outcome {
        Passes,
        Turns,    ///< it enters the cell in a new direction
        Rebounds, ///< it stays outside the cell
        Ends,
    };

    Outcome moveTo(Point position)
    {
        const Point place{position.x / Flyer::unit, position.y / Flyer::unit};
        if (position.x < 0 || position.y < 0 || !m_live.setup.size.contains(place))
            return Outcome::Ends;
        const Outcome outcome = place == m_flyer.place() ? Outcome::Passes : meet(place);
        if (outcome == Outcome::Passes || outcome == Outcome::Turns) {
            m_live.flowTracker.note(m_flyer.cell.material, m_flyer.place(), place);
            m_flyer.position = position;
        }
        return outcome;
    }

    Outcome meet(Point place)
    {
        if (const std::optional<Outcome> outcome =
                m_live.grid.isVacant(place) ? std::nullopt : react(place))
            return *outcome;
        const Optics optics = m_live.materialAt(place).optics.value_or(Optics());
        return m_ray.isLight ? meetAsLight(place, optics) : meetAsParticle(place, optics);
    }

    std::optional<Outcome> react(Point place)
    {
        const std::array pair{m_flyer.cell.material, m_live.grid.materialAt(place)};
        const Celsius temperature = m_live.settings().temperatureOf(m_live.grid.warmthAt(place));
        for (const int own : {0, 1}) {
            for (const Reaction &reaction :
                 m_live.materials().reactionsBetween(pair[own], pair[1 - own])) {
                if (temperature < reaction.from || temperature > reaction.to
                    || !m_random.chance(reaction.chance))
                    continue;
                applyReactionTo(m_live, reaction, 1 - own, place, m_random);
                finishReaction(m_live, reaction, place, m_random);
                if (reaction.gives[own] == pair[0])
                    return Outcome::Passes;
                m_live.launch(m_live.setup.makeCell(reaction.gives[own], place, m_random), place,
                              m_flyer.velocity);
                return Outcome::Ends;
            }
        }
        return std::nullopt;
    }

    Outcome meetAsParticle(Point place, const Optics &optics)
    {
        const Material &matter = m_live.materialAt(place);
        if (m_live.grid.isAiry(place))
            return Outcome::Passes;
        if (m_random.chance(optics.scattering)) {
            head(anyDirection(m_random), 1);
            return Outcome::Turns;
        }
        return matter.isAnchor()
                       || m_random.chance(matter.density / Material::waterDensity / m_ray.range)
                   ? absorb(place)
                   : Outcome::Passes;
    }

    Outcome meetAsLight(Point place, const Optics &optics)
    {
        const int shade = m_flyer.cell.marks & marks::shade;
        const Grid &grid = m_live.grid;
        const bool isSurface = grid.materialAt(place) != grid.materialAt(m_flyer.place());
        if (isSurface && m_random.chance(optics.reflectance))
            return reflect(inwardNormal(grid, m_flyer.place(), place));
        if (!optics.refraction && !grid.isAiry(place))
            return absorb(place);
        if (const Cell cell = grid.at(place);
            optics.filters
            && !m_random.chance(transmittance(
                m_live.materials()[m_flyer.cell.material].colourAlong(shade),
                cell.isTinted() ? cell.tint : m_live.materialAt(place).colours.front())))
            return absorb(place);
        const double index =
            optics.refraction.value_or(1) + optics.dispersion * shade / (marks::shadeCount - 1);
        const double ratio = m_ray.speed * Flyer::unit / length(toVector(m_flyer.velocity)) / index;
        return std::abs(ratio - 1) < 0.02 ? Outcome::Passes : refract(place, ratio, index);
    }

    /// Follows Snell's law. The ratio is that of the present index to the next.
    Outcome refract(Point place, double ratio, double index)
    {
        const Vector way = heading();
        const Vector normal = inwardNormal(m_live.grid, m_flyer.place(), place);
        const double along = dot(way, normal);
        if (along <= 0)
            return Outcome::Passes;
        const double squared = 1 - ratio * ratio * (1 - along * along);
        if (squared < 0)
            return reflect(normal);
        head((way - normal * along) * ratio + normal * std::sqrt(squared), index);
        return Outcome::Turns;
    }

    Outcome reflect(Vector normal)
    {
        const Vector velocity = toVector(m_flyer.velocity);
        if (const double along = dot(velocity, normal); along > 0) {
            m_flyer.velocity = cellOf(velocity - normal * (2 * along));
            return Outcome::Rebounds;
        }
        // It is leaving already, and has only grazed a step of the surface.
        const Point back = std::abs(normal.x) > std::abs(normal.y)
                               ? Point{normal.x > 0 ? -1 : 1, 0}
                               : Point{0, normal.y > 0 ? -1 : 1};
        const Point here = m_flyer.place();
        if (!m_live.setup.size.contains(here + back)
            || m_live.grid.materialAt(here + back) != m_live.grid.materialAt(here))
            return Outcome::Ends;
        m_flyer.position = m_flyer.position + back * Flyer::unit;
        return Outcome::Rebounds;
    }

    Outcome absorb(Point place)
    {
        // What lets no heat through could never cool again.
        if (m_ray.heat != 0 && m_live.materialAt(place).conductivity > 0)
            setWarmth(m_live, place,
                      m_live.grid.warmthAt(place)
                          + static_cast<Warmth>(m_ray.heat * warmthPerDegree));
        return Outcome::Ends;
    }

    Vector heading() const { return normalize(toVector(m_flyer.velocity)); }
    void head(Vector way, double index)
    {
        m_flyer.velocity = cellOf(way * (m_ray.speed * Flyer::unit / index));
    }

    LiveState &m_live;
    Flyer &m_flyer;
    const Radiation &m_ray;
    Random m_random;
};

} // namespace

bool advanceRay(LiveState &live, Flyer &flyer, const Radiation &ray, Random random)
{
    return RayFlight(live, flyer, ray, random).advance();
}

} // namespace silt::cells
