#include "core/cells/design/generators/passages.h"

#include <cmath>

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
    PassageNetwork(const CellMask &room, const PassagePlan &plan, Random random)
        : m_room(room)
        , m_plan(plan)
        , m_random(random)
        , m_loops(random.at(3))
        , m_swells(random.at(2), 85)
        , m_bumps(random.at(1), 26, 3, 0.38)
        , m_columns(room.box().size.width)
    {
    }

    std::vector<Passage> grown()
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
        return std::move(m_passages);
    }

private:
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
        if (!passage || !fits(*passage))
            return false;
        for (int x = passage->left.x - endRoom; x <= passage->right.x + endRoom; ++x)
            m_columns[x - m_room.box().corner.x].push_back(m_passages.size());
        m_passages.push_back(std::move(*passage));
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

    bool fits(const Passage &passage) const
    {
        // In a fork of three, the middle passage would take away the floor to jump from.
        if (std::ranges::count(m_passages, passage.left, &Passage::left) > 1
            || std::ranges::count(m_passages, passage.right, &Passage::right) > 1)
            return false;
        for (int x = passage.left.x - endRoom; x <= passage.right.x + endRoom; ++x) {
            const int floor = passage.floorAt(x);
            for (int y = floor - Passage::headroom; y < floor; ++y) {
                if (m_room.at({x, y}) == 0)
                    return false;
            }
            for (const std::size_t index : m_columns[x - m_room.box().corner.x]) {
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
    PassagePlan m_plan;
    Random m_random;
    Random m_loops; ///< decides at which junctions a loop may close
    SmoothNoise m_swells;
    SmoothNoise m_bumps;
    std::vector<Point> m_junctions;
    std::vector<Passage> m_passages;
    std::vector<std::vector<std::size_t>> m_columns; ///< the passages that cross each column
};

} // namespace

std::vector<Passage> passagesIn(const CellMask &room, const PassagePlan &plan, Random random)
{
    return PassageNetwork(room, plan, random).grown();
}

} // namespace silt::cells
