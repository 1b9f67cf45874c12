#include "core/cells/design/generators/passages.h"

#include <cmath>
#include <unordered_map>

namespace silt::cells {
namespace {

constexpr double steepestPassage = 0.62;
/// Two passages that leave a junction on one side have to part this quickly.
constexpr double narrowestFork = 0.62;
/// The columns that are kept free beyond each end, for rounding it off.
constexpr int endRoom = 20;

class PassageNetwork
{
public:
    PassageNetwork(const CellMask &room, const CellMask &ground, const PassagePlan &plan,
                   Random random)
        : m_room(room)
        , m_ground(ground)
        , m_plan(plan)
        , m_random(random)
        , m_loops(random.at(3))
        , m_swells(random.at(2), 85)
        , m_bumps(random.at(1), 26, 3, 0.38)
    {
    }

    CavePassages grown()
    {
        const Box &box = m_room.box();
        for (int attempt = 0; attempt < 2000 && m_passages.empty(); ++attempt) {
            m_junctions = {
                box.corner
                + Point{m_random.below(box.size.width), m_random.below(box.size.height)}};
            branchFrom(m_junctions.front());
        }
        // Each round goes on from the junctions that it adds, so the network spreads far before
        // later rounds fill it in.
        for (int round = 0; round < 2 + m_plan.amount / 12 && !m_passages.empty(); ++round) {
            for (std::size_t index = 0; index < m_junctions.size(); ++index) {
                for (int attempt = 0; attempt < 30 && !branchFrom(m_junctions[index]);)
                    ++attempt;
            }
        }
        using enum Caves::Openings;
        if (m_passages.empty() || (m_plan.openings == Sides && !(openSide(-1) && openSide(1)))
            || (m_plan.openings == Surface && !openSurface()))
            return {};
        return {std::move(m_passages), std::move(m_mouths)};
    }

private:
    struct WayOut
    {
        Passage passage;
        Point mouth;
        Point floor; ///< the first place beyond the mouth at which there is no ground
    };

    bool openSide(int way)
    {
        std::ranges::stable_sort(m_junctions, {}, [way](Point place) { return -way * place.x; });
        for (const Point from : m_junctions) {
            for (const double slope : {0.0, 0.15, -0.15, 0.3, -0.3, 0.45, -0.45}) {
                // A passage that runs out of the bottom has rock above it.
                if (std::optional<WayOut> out = wayOut(from, way, slope);
                    out && out->floor.y > Passage::headroom
                    && m_ground.at(out->floor - Point{0, Passage::headroom}) == 0)
                    return open(std::move(*out));
            }
        }
        return false;
    }

    bool openSurface()
    {
        std::ranges::stable_sort(m_junctions, {}, &Point::y);
        for (const Point from : m_junctions) {
            for (const double slope : {-0.55, -0.4, -0.25}) {
                for (const int way : {-1, 1}) {
                    if (std::optional<WayOut> out = wayOut(from, way, slope);
                        out && isUnderSky(out->floor))
                        return open(std::move(*out));
                }
            }
        }
        return false;
    }

    bool isUnderSky(Point floor) const
    {
        const Box &box = m_ground.box();
        if (floor.y <= Passage::headroom || floor.x < box.corner.x || floor.x >= box.end().x)
            return false;
        for (int y = box.corner.y; y < floor.y; ++y) {
            if (m_ground.at({floor.x, y}) != 0)
                return false;
        }
        return true;
    }

    /// Follows a floor from a junction for as long as there is ground under it.
    std::optional<WayOut> wayOut(Point from, int way, double slope) const
    {
        const Box &box = m_ground.box();
        const int run = endRoom + (way < 0 ? from.x - box.corner.x : box.end().x - from.x);
        const Point far = from + Point{way * run, static_cast<int>(run * slope)};
        const std::optional<Passage> whole = way < 0 ? between(far, from) : between(from, far);
        if (!whole)
            return std::nullopt;
        int x = from.x;
        while (m_ground.at({x + way, whole->floorAt(x + way)}) != 0)
            x += way;
        const Point mouth{x, whole->floorAt(x)};
        Passage passage{way < 0 ? mouth : from, way < 0 ? from : mouth};
        for (int column = passage.left.x; column <= passage.right.x; ++column)
            passage.floors.push_back(whole->floorAt(column));
        if (x == from.x || !keepsClear(passage))
            return std::nullopt;
        return WayOut{std::move(passage), mouth, {x + way, whole->floorAt(x + way)}};
    }

    bool open(WayOut out)
    {
        m_mouths.push_back(out.mouth);
        add(std::move(out.passage));
        return true;
    }

    void add(Passage passage)
    {
        for (int x = passage.left.x - endRoom; x <= passage.right.x + endRoom; ++x)
            m_columns[x].push_back(m_passages.size());
        m_passages.push_back(std::move(passage));
    }

    bool branchFrom(Point from)
    {
        const int run = static_cast<int>(m_plan.length * anyBetween(m_random, 0.55, 1.6));
        const double slope = m_random.chance(0.35) ? anyBetween(m_random, -0.15, 0.15)
                                                   : anyBetween(m_random, 0.28, steepestPassage)
                                                         * (m_random.chance(0.5) ? 1 : -1);
        const Point wanted =
            from + Point{m_random.chance(0.5) ? run : -run, static_cast<int>(run * slope)};
        if (!m_room.box().contains(wanted))
            return false;
        // Ending at a junction that is there already closes a loop.
        const auto known = std::ranges::find_if(m_junctions, [&](Point other) {
            return std::abs(other.x - wanted.x) < run / 2
                   && std::abs(other.y - wanted.y) < m_plan.spacing * 2 / 3;
        });
        const bool isNew = known == m_junctions.end();
        const Point to = isNew ? wanted : *known;
        if (!isNew && !m_loops.at(to.x, to.y).chance(0.25))
            return false;
        std::optional<Passage> passage = to.x < from.x ? between(to, from) : between(from, to);
        if (!passage || !liesInRoom(*passage) || !keepsClear(*passage))
            return false;
        add(std::move(*passage));
        if (isNew)
            m_junctions.push_back(to);
        return true;
    }

    /// Returns nothing if the floor would be too steep.
    std::optional<Passage> between(Point left, Point right) const
    {
        Passage passage{left, right};
        if (std::abs(passage.slope()) > steepestPassage)
            return std::nullopt;
        const int run = right.x - left.x;
        for (int step = 0; step <= run; ++step) {
            const double line = left.y + passage.slope() * step;
            // Both kinds of noise go by the place, so floors that share a junction meet there.
            const double strength = std::min(std::min(step, run - step) / 28.0, 1.0);
            const double bump = (2 + 6 * strength) * m_bumps.at(left.x + step, line / 2);
            const int floor = static_cast<int>(
                std::lround(line + bump + 24 * m_swells.at(left.x + step, line / 3)));
            const int previous = step == 0 ? floor : passage.floors.back();
            passage.floors.push_back(std::clamp(floor, previous - 1, previous + 1));
            if (step == run && std::abs(passage.floors.back() - floor) > 1)
                return std::nullopt;
        }
        return passage;
    }

    bool liesInRoom(const Passage &passage) const
    {
        for (int x = passage.left.x - endRoom; x <= passage.right.x + endRoom; ++x) {
            for (int height = 1; height <= Passage::headroom; ++height) {
                if (m_room.at({x, passage.floorAt(x) - height}) == 0)
                    return false;
            }
        }
        return true;
    }

    bool keepsClear(const Passage &passage) const
    {
        // In a fork of three, the middle passage would take away the floor to jump from.
        if (std::ranges::count(m_passages, passage.left, &Passage::left) > 1
            || std::ranges::count(m_passages, passage.right, &Passage::right) > 1)
            return false;
        for (int x = passage.left.x - endRoom; x <= passage.right.x + endRoom; ++x) {
            const auto crossing = m_columns.find(x);
            if (crossing == m_columns.end())
                continue;
            const int floor = passage.floorAt(x);
            for (const std::size_t index : crossing->second) {
                if (const Passage &other = m_passages[index];
                    std::abs(other.floorAt(x) - floor) < leastGapAt(x, passage, other))
                    return false;
            }
        }
        return true;
    }

    double leastGapAt(int x, const Passage &one, const Passage &other) const
    {
        if (one.left == other.right || one.right == other.left)
            return 0;
        if (one.left != other.left && one.right != other.right)
            return m_plan.spacing;
        const int fromFork = one.left == other.left ? x - one.left.x : one.right.x - x;
        return std::min<double>(narrowestFork * fromFork - 3, m_plan.spacing);
    }

    const CellMask &m_room;
    const CellMask &m_ground;
    PassagePlan m_plan;
    Random m_random;
    Random m_loops; ///< decides at which junctions a loop may close
    SmoothNoise m_swells;
    SmoothNoise m_bumps;
    std::vector<Point> m_junctions;
    std::vector<Passage> m_passages;
    std::vector<Point> m_mouths;
    std::unordered_map<int, std::vector<std::size_t>>
        m_columns; ///< the passages that cross each column
};

} // namespace

CavePassages passagesIn(const CellMask &room, const CellMask &ground, const PassagePlan &plan,
                        Random random)
{
    // A network may leave no clear way out, but another is likely to.
    const int attempts = plan.openings == Caves::Openings::None ? 1 : 24;
    CavePassages network;
    for (int attempt = 0; attempt < attempts && network.all.empty();
         ++attempt, random = random.at(4))
        network = PassageNetwork(room, ground, plan, random).grown();
    return network;
}

} // namespace silt::cells
