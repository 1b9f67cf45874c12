// This pass applies pressure. The cells of a liquid are alike, so taking one from a high surface
// and putting it at a low opening looks like the whole region moving. Liquid flows at every
// opening, driven by that opening's own head.

#include "core/cells/engine/liquid/openings.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/tuning.h"

#include <cmath>

namespace silt::cells {
namespace {

class Flow
{
public:
    Flow(LiveState &live, Openings &openings)
        : m_live(live)
        , m_grid(live.grid)
        , m_weight(openings.weight)
        , m_sources(openings.sources)
        , m_levels(m_sources.size())
    {
        std::ranges::transform(m_sources, m_levels.begin(), &Source::level);
    }

    void serve(const Outlet &outlet, Random random)
    {
        m_outlet = outlet.place;
        m_live.activity.markActive(outlet.place);
        if (m_grid.weightAt(outlet.place) != m_weight)
            return;
        const double head = static_cast<double>(m_levels.front() - outlet.level) / levelPerCell;
        const double fluidity = m_live.lookup[m_grid.materialAt(outlet.place)].fluidity();
        // The speed of a jet follows Torricelli's law.
        const double jetSpeed = std::sqrt(2 * Flyer::gravity * head) * fluidity;
        const auto isJet = [&](Point place) {
            const Point next = place + outlet.outward;
            const bool isClear = m_grid.isAiry(next) || m_grid.weightAt(next) == m_weight;
            return outlet.outward.y > 0
                   || (jetSpeed >= tuning::minJetSpeed && isClear
                       && isMouth(m_grid, place, outlet.outward));
        };
        if (m_grid.isSolid(outlet.place + outlet.outward)) {
            splash(outlet, jetSpeed, 1 - depthAt(outlet.place, 2 * head) / (2 * head), random);
            return;
        }
        if (isJet(outlet.place)) {
            spout(outlet, jetSpeed, random);
            return;
        }

        const double speed = frontSpeed(outlet, head) * fluidity;
        Outlet front = outlet;
        for (int left = random.round(speed); left > 0; --left) {

            // The front runs through stray drops of its own kind.
            if (m_grid.weightAt(front.place + front.outward) != m_weight && !fill(front, random))
                return;
            front.place = front.place + front.outward;
            if (isJet(front.place)) {
                blockMouth(front.place);
                return;
            }
            if (front.outward == up || m_grid.weightAt(front.place - up) < m_weight)
                break;
        }
        if (speed > tuning::sprayingSpeed && random.chance(tuning::sprayShare * speed))
            throwOne(front, front.place + up, {front.outward.x * speed, -speed / 3}, random);
    }

private:
    struct Velocity
    {
        double x = 0;
        double y = 0;
    };

    int depthAt(Point place, double maximum) const
    {
        int depth = 0;
        while (depth < maximum && m_grid.weightAt(place + Point{0, depth + 1}) == m_weight)
            ++depth;
        return depth;
    }

    /// The speed follows Ritter's solution of a dam break: the nearer a layer is to the ground, the
    /// faster it runs.
    double frontSpeed(const Outlet &outlet, double head) const
    {
        if (outlet.outward == up)
            return tuning::welling * std::sqrt(head);
        const int depth = depthAt(outlet.place, head);
        const double surge = tuning::surging * (2 * std::sqrt(head + depth) - 3 * std::sqrt(depth));
        return std::max(surge, tuning::seeping * std::sqrt(std::sqrt(head)));
    }

    /// Takes the top cell of a surface that lies above an outlet. High and near ones go first, so
    /// that the surface dips toward where the liquid is going.
    std::optional<Point> draw(const Outlet &outlet, Random &random)
    {
        const auto higher = static_cast<int>(
            std::ranges::upper_bound(m_levels, outlet.level + minHead, std::greater())
            - m_levels.begin());
        const auto pull = [&](const Source &source) {
            constexpr int near = 64;
            const bool isThere = m_grid.weightAt(source.place) == m_weight
                                 && m_grid.weightAt(source.place + up) != m_weight;
            return isThere && source.level - outlet.level >= minHead
                       ? static_cast<double>(source.level - outlet.level)
                             / (near + std::abs(source.place.x - outlet.place.x))
                       : 0;
        };
        Source &first = m_sources[random.below(higher)];
        Source &second = m_sources[random.below(higher)];
        Source &chosen = pull(first) < pull(second) ? second : first;
        if (pull(chosen) == 0)
            return std::nullopt;
        return std::exchange(chosen, {chosen.place - up, chosen.level - levelPerCell}).place;
    }

    /// Pushes liquid into the cell beyond an outlet, lifting any lighter liquid that is there.
    bool fill(const Outlet &outlet, Random &random)
    {
        const Point target = outlet.place + outlet.outward;
        Point gap = topOfLoad(m_grid, target, m_weight);
        const std::optional<Point> source =
            m_grid.isAiry(gap) ? draw(outlet, random) : std::nullopt;
        if (!source)
            return false;
        m_live.flowTracker.reroute(m_live.materials(), *source, m_outlet, target);
        while (gap != target) {
            Point bottom = gap - up;
            while (bottom != target && m_grid.weightAt(bottom - up) == m_grid.weightAt(bottom))
                ++bottom.y;
            m_live.exchange(std::exchange(gap, bottom), bottom);
        }
        m_live.exchange(*source, target);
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
            m_live.exchange(std::exchange(gap, top), top);
        }
    }

    void throwOne(const Outlet &outlet, Point from, Velocity velocity, Random &random,
                  double scatter = 0.3)
    {
        const std::optional<Point> source =
            m_grid.isAiry(from) && m_live.canLaunch() ? draw(outlet, random) : std::nullopt;
        if (!source)
            return;
        // Flyers move once a tick, while gravity sets how often this pass runs.
        const double pace = std::sqrt(m_live.settings().gravity);
        const Point aim{static_cast<int>(velocity.x * pace * Flyer::unit),
                        static_cast<int>(velocity.y * pace * Flyer::unit)};
        const double speed = std::max(std::abs(velocity.x), std::abs(velocity.y)) * pace;
        m_live.flowTracker.reroute(m_live.materials(), *source, m_outlet, from);
        m_live.throwCell(*source, from, aim + anyVelocity(speed * scatter, random));
        lowerLoadInto(*source);
    }

    void blockMouth(Point mouth)
    {
        m_grid.row(Plane::Weight, mouth.y)[mouth.x] = weight::fixed;
        m_grid.row(Plane::Motion, mouth.y)[mouth.x] = motion::stamina;
        m_live.blockedMouths.push_back(mouth);
    }

    void spout(const Outlet &outlet, double speed, Random &random)
    {
        constexpr double scatter = 0.04;
        constexpr double parting = 0.25;
        blockMouth(outlet.place);
        const bool isFountain = outlet.outward == up;
        for (Point cover = outlet.place + up;
             isFountain && outlet.place.y - cover.y <= maxCoverDepth
             && m_grid.weightAt(cover) == m_weight;
             --cover.y)
            m_live.throwCell(cover, cover, Point{0, -2 * Flyer::unit} + anyVelocity(1, random));
        for (int left = random.round(speed * tuning::contraction); left > 0; --left) {
            // A drop starts anywhere along the stretch that the jet covers in a tick, or the drops
            // would come in clumps.
            Point from = outlet.place + outlet.outward;
            for (int ahead = random.below(static_cast<int>(speed) + 1);
                 ahead > 0 && m_grid.isAiry(from) && m_grid.isAiry(from + outlet.outward); --ahead)
                from = from + outlet.outward;
            Velocity velocity{outlet.outward.x * speed, outlet.outward.y * speed};
            // A fountain splits to the left and right, or it would fall back on its own mouth.
            if (isFountain)
                velocity.x = (random.chance(0.5) ? 1 : -1) * (parting + scatter * speed);
            throwOne(outlet, from, velocity, random, scatter);
        }
    }

    /// A surge that meets a wall splashes up it. The shallower the liquid is there, the stronger
    /// the splash.
    void splash(const Outlet &front, double speed, double strength, Random &random)
    {
        constexpr int dropsPerSpeed = 24;
        if (front.outward.x == 0 || speed <= tuning::sprayingSpeed || strength <= 0)
            return;
        for (int left = random.round(strength * speed * dropsPerSpeed); left > 0; --left) {
            Point from = front.place + up;
            for (int back = random.below(dropsPerSpeed / 2);
                 back > 0 && !m_grid.isSolid(from - front.outward); --back)
                from = from - front.outward;
            throwOne(front, from, {-front.outward.x * speed / 6, -1.2 * speed}, random);
        }
    }

    LiveState &m_live;
    Grid &m_grid;
    std::uint8_t m_weight;
    Point m_outlet; ///< the current outlet's place before its front moved on
    std::vector<Source> &m_sources;
    std::vector<Level> m_levels; ///< the sources' levels before any liquid was taken
};

} // namespace

void pressLiquids(LiveState &live)
{
    if (!live.beginPass())
        return;
    const std::vector<LiquidRegions::Runs> regions = live.liquids.find(live);
    // The openings of all regions are found before any liquid moves, or the result would depend on
    // which regions slept.
    std::vector<Openings> allOpenings(regions.size());
    const int parts = live.threadCount();
    live.forEach(parts, [&](int part) {
        for (std::size_t index = part; index < regions.size(); index += parts)
            allOpenings[index] = findOpenings(live, regions[index]);
    });

    live.flowTracker.beginPressing();
    const Random random = live.randomFor(RandomStream::Pressure);
    for (Openings &openings : allOpenings) {
        if (openings.outlets.empty())
            continue;
        const auto randomOf = [&](const Outlet &outlet) {
            return random.at(live.grid.offsetOf(outlet.place), outlet.outward.x);
        };
        if (randomOf(openings.outlets.front()).at(RandomStream::Order).chance(0.5))
            std::ranges::reverse(openings.outlets);
        Flow flow(live, openings);
        for (const Outlet &outlet : openings.outlets)
            flow.serve(outlet, randomOf(outlet));
    }
}

void unblockMouths(LiveState &live)
{
    for (const Point mouth : live.blockedMouths) {
        live.grid.derive({mouth.y, mouth.x, mouth.x + 1});
        live.activity.markActive(mouth);
    }
    live.blockedMouths.clear();
}

} // namespace silt::cells
