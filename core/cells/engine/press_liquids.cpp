// Pressure. The cells of a liquid are alike, so taking one from a high surface and putting it at a
// low opening looks like the whole body moving. Every opening is served, each by its own head.

#include "core/cells/engine/openings.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/rules/effects.h"

#include <cmath>

namespace silt::cells {
namespace {

// Cells a tick for the square root of a cell of head.
constexpr double welling = 0.05;
constexpr double seeping = 0.3;
constexpr double surging = 0.33;

/// The share of a mouth that its jet fills.
constexpr double contraction = 0.6;
/// A slower jet just runs out, unless it points down.
constexpr double slowestJet = 1;
/// A faster front throws spray.
constexpr double sprayingSpeed = 1.5;
constexpr double sprayShare = 0.12;

class Flow
{
public:
    Flow(Field &field, Openings &openings)
        : m_field(field)
        , m_grid(field.grid)
        , m_weight(openings.weight)
        , m_sources(openings.sources)
        , m_levels(m_sources.size())
    {
        std::ranges::transform(m_sources, m_levels.begin(), &Source::level);
    }

    void serve(const Outlet &outlet, Dice dice)
    {
        m_outlet = outlet.place;
        m_field.activity.stir(outlet.place);
        if (m_grid.weightAt(outlet.place) != m_weight)
            return;
        const double head = static_cast<double>(m_levels.front() - outlet.level) / levelPerCell;
        const double fluidity = m_field.lookup[m_grid.materialAt(outlet.place)].fluidity();
        // Torricelli's law.
        const double jetSpeed = std::sqrt(2 * Flyer::gravity * head) * fluidity;
        const auto isJet = [&](Point place) {
            const Point next = place + outlet.outward;
            const bool isClear = m_grid.isAiry(next) || m_grid.weightAt(next) == m_weight;
            return outlet.outward.y > 0
                   || (jetSpeed >= slowestJet && isClear && isMouth(m_grid, place, outlet.outward));
        };
        if (m_grid.isSolid(outlet.place + outlet.outward)) {
            splash(outlet, jetSpeed, 1 - depthAt(outlet.place, 2 * head) / (2 * head), dice);
            return;
        }
        if (isJet(outlet.place)) {
            spout(outlet, jetSpeed, dice);
            return;
        }

        const double speed = frontSpeed(outlet, head) * fluidity;
        Outlet front = outlet;
        for (int left = dice.round(speed); left > 0; --left) {

            // It runs through stray drops of its own kind.
            if (m_grid.weightAt(front.place + front.outward) != m_weight && !fill(front, dice))
                return;
            front.place = front.place + front.outward;
            if (isJet(front.place)) {
                cork(front.place);
                return;
            }
            if (front.outward == up || m_grid.weightAt(front.place - up) < m_weight)
                break;
        }
        if (speed > sprayingSpeed && dice.chance(sprayShare * speed))
            throwOne(front, front.place + up, {front.outward.x * speed, -speed / 3}, dice);
    }

private:
    struct Velocity
    {
        double x = 0;
        double y = 0;
    };

    int depthAt(Point place, double most) const
    {
        int depth = 0;
        while (depth < most && m_grid.weightAt(place + Point{0, depth + 1}) == m_weight)
            ++depth;
        return depth;
    }

    /// Ritter's solution of a dam break: a layer runs the faster the nearer it is to the ground.
    double frontSpeed(const Outlet &outlet, double head) const
    {
        if (outlet.outward == up)
            return welling * std::sqrt(head);
        const int depth = depthAt(outlet.place, head);
        const double surge = surging * (2 * std::sqrt(head + depth) - 3 * std::sqrt(depth));
        return std::max(surge, seeping * std::sqrt(std::sqrt(head)));
    }

    /// Takes the top cell of a surface that lies above an outlet. High and near ones go first, so
    /// that the surface dips toward where the liquid is going.
    std::optional<Point> draw(const Outlet &outlet, Dice &dice)
    {
        const auto higher = static_cast<int>(
            std::ranges::upper_bound(m_levels, outlet.level + leastHead, std::greater())
            - m_levels.begin());
        const auto pull = [&](const Source &source) {
            constexpr int near = 64;
            const bool isThere = m_grid.weightAt(source.place) == m_weight
                                 && m_grid.weightAt(source.place + up) != m_weight;
            return isThere && source.level - outlet.level >= leastHead
                       ? static_cast<double>(source.level - outlet.level)
                             / (near + std::abs(source.place.x - outlet.place.x))
                       : 0;
        };
        Source &first = m_sources[dice.below(higher)];
        Source &second = m_sources[dice.below(higher)];
        Source &chosen = pull(first) < pull(second) ? second : first;
        if (pull(chosen) == 0)
            return std::nullopt;
        return std::exchange(chosen, {chosen.place - up, chosen.level - levelPerCell}).place;
    }

    /// Pushes liquid into the cell beyond an outlet, lifting any lighter liquid that is there.
    bool fill(const Outlet &outlet, Dice &dice)
    {
        const Point target = outlet.place + outlet.outward;
        Point gap = topOfLoad(m_grid, target, m_weight);
        const std::optional<Point> source = m_grid.isAiry(gap) ? draw(outlet, dice) : std::nullopt;
        if (!source)
            return false;
        m_field.traffic.reroute(m_field.materials(), *source, m_outlet, target);
        while (gap != target) {
            Point bottom = gap - up;
            while (bottom != target && m_grid.weightAt(bottom - up) == m_grid.weightAt(bottom))
                ++bottom.y;
            m_field.exchange(std::exchange(gap, bottom), bottom);
        }
        m_field.exchange(*source, target);
        if (outlet.outward.x != 0) {
            m_grid.row(Plane::Motion, target.y)[target.x] =
                (outlet.outward.x > 0 ? motion::headsRight : 0) | (motion::stamina - 1);
        }
        lowerLoadInto(*source);
        return true;
    }

    void lowerLoadInto(Point gap)
    {
        while (topOfLoad(m_grid, gap + up, m_weight) != gap + up) {
            Point top = gap + up;
            while (m_grid.weightAt(top + up) == m_grid.weightAt(top))
                --top.y;
            m_field.exchange(std::exchange(gap, top), top);
        }
    }

    void throwOne(const Outlet &outlet, Point from, Velocity velocity, Dice &dice,
                  double scatter = 0.3)
    {
        const std::optional<Point> source =
            m_grid.isAiry(from) && m_field.canLaunch() ? draw(outlet, dice) : std::nullopt;
        if (!source)
            return;
        // Flyers move once a tick, while gravity sets how often this pass runs.
        const double pace = std::sqrt(m_field.settings().gravity);
        const Point aim{static_cast<int>(velocity.x * pace * Flyer::unit),
                        static_cast<int>(velocity.y * pace * Flyer::unit)};
        const double speed = std::max(std::abs(velocity.x), std::abs(velocity.y)) * pace;
        m_field.traffic.reroute(m_field.materials(), *source, m_outlet, from);
        m_field.hurl(*source, from, aim + anyVelocity(speed * scatter, dice));
        lowerLoadInto(*source);
    }

    void cork(Point mouth)
    {
        m_grid.row(Plane::Weight, mouth.y)[mouth.x] = weight::fixed;
        m_grid.row(Plane::Motion, mouth.y)[mouth.x] = motion::stamina;
        m_field.corks.push_back(mouth);
    }

    void spout(const Outlet &outlet, double speed, Dice &dice)
    {
        constexpr double scatter = 0.04;
        constexpr double parting = 0.25;
        cork(outlet.place);
        const bool isFountain = outlet.outward == up;
        for (Point cover = outlet.place + up; isFountain && outlet.place.y - cover.y <= deepestCover
                                              && m_grid.weightAt(cover) == m_weight;
             --cover.y)
            m_field.hurl(cover, cover, Point{0, -2 * Flyer::unit} + anyVelocity(1, dice));
        for (int left = dice.round(speed * contraction); left > 0; --left) {
            // Anywhere along what the jet covers in a tick, or it would come in beads.
            Point from = outlet.place + outlet.outward;
            for (int ahead = dice.below(static_cast<int>(speed) + 1);
                 ahead > 0 && m_grid.isAiry(from) && m_grid.isAiry(from + outlet.outward); --ahead)
                from = from + outlet.outward;
            Velocity velocity{outlet.outward.x * speed, outlet.outward.y * speed};
            // It parts, or it would fall back on its own mouth.
            if (isFountain)
                velocity.x = (dice.chance(0.5) ? 1 : -1) * (parting + scatter * speed);
            throwOne(outlet, from, velocity, dice, scatter);
        }
    }

    /// A surge that meets a wall turns up it, the more so the shallower it still is there.
    void splash(const Outlet &front, double speed, double strength, Dice &dice)
    {
        constexpr int dropsPerSpeed = 24;
        if (front.outward.x == 0 || speed <= sprayingSpeed || strength <= 0)
            return;
        for (int left = dice.round(strength * speed * dropsPerSpeed); left > 0; --left) {
            Point from = front.place + up;
            for (int back = dice.below(dropsPerSpeed / 2);
                 back > 0 && !m_grid.isSolid(from - front.outward); --back)
                from = from - front.outward;
            throwOne(front, from, {-front.outward.x * speed / 6, -1.2 * speed}, dice);
        }
    }

    Field &m_field;
    Grid &m_grid;
    std::uint8_t m_weight;
    Point m_outlet; ///< that is being served, where it was before its front moved on
    std::vector<Source> &m_sources;
    std::vector<Level> m_levels; ///< of the sources, before any was drawn on
};

} // namespace

void pressLiquids(Field &field)
{
    if (!field.beginPass())
        return;
    const std::vector<LiquidBodies::Body> bodies = field.liquids.find(field);
    // All are surveyed before any moves, or the result would show which ones slept.
    std::vector<Openings> surveys(bodies.size());
    const int parts = field.threadCount();
    field.forEach(parts, [&](int part) {
        for (std::size_t index = part; index < bodies.size(); index += parts)
            surveys[index] = findOpenings(field, bodies[index]);
    });

    field.traffic.beginPressing();
    const Dice dice = field.diceFor(Roll::Pressure);
    for (Openings &openings : surveys) {
        if (openings.outlets.empty())
            continue;
        const auto diceOf = [&](const Outlet &outlet) {
            return dice.at(field.grid.offsetOf(outlet.place), outlet.outward.x);
        };
        if (diceOf(openings.outlets.front()).at(Roll::Order).chance(0.5))
            std::ranges::reverse(openings.outlets);
        Flow flow(field, openings);
        for (const Outlet &outlet : openings.outlets)
            flow.serve(outlet, diceOf(outlet));
    }
}

void uncork(Field &field)
{
    for (const Point mouth : field.corks) {
        field.grid.derive({mouth.y, mouth.x, mouth.x + 1});
        field.activity.stir(mouth);
    }
    field.corks.clear();
}

} // namespace silt::cells
