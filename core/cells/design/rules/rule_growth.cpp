#include "core/cells/design/rules/rule_growth.h"

#include "core/base/smooth_noise.h"

namespace silt::cells {
namespace {

/// A spike leaves this much room beyond its tip, so that it closes no way that a player could take.
constexpr int spikeHeadroom = 21;
/// It does so this far to each side too, as a player has to get down from a ledge.
constexpr int spikeBerth = 8;
constexpr int spikeSpacing = 7;

int halfWidthOfSpike(int length)
{
    return 1 + length / 6;
}

/// Returns how far across and down a rule gets from its root, if it goes `beyond` its depth.
Point extentOf(const LayerRule &rule, int beyond = 0)
{
    const int along = rule.depth + 3 + beyond;
    const int beside =
        rule.shape == LayerRule::Shape::Spikes ? halfWidthOfSpike(rule.depth + 1) : 0;
    if (rule.side == LayerRule::Side::Any)
        return {along, along};
    return rule.side == LayerRule::Side::Walls ? Point{along, beside} : Point{beside, along};
}

/// Returns how far across and down a rule looks from a root.
Point sightOf(const LayerRule &rule)
{
    const bool isSpike = rule.shape == LayerRule::Shape::Spikes;
    const Point own = extentOf(rule, isSpike ? spikeHeadroom : 0);
    const int reach = std::max(rule.near ? rule.reach + 1 : 0, isSpike ? spikeBerth : 0);
    return {std::max(own.x, reach), std::max(own.y, reach)};
}

Box widened(const Box &box, Point by)
{
    return Box::between(box.corner - by, box.end() + by);
}

std::vector<Point> facingsOf(LayerRule::Side side)
{
    using enum LayerRule::Side;
    if (side == Sky || side == Top)
        return {{0, -1}};
    if (side == Underside)
        return {{0, 1}};
    return side == Walls ? std::vector<Point>{{-1, 0}, {1, 0}}
                         : std::vector<Point>{{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
}

/// Grows one rule from its roots, which are the cells of ground that face an open cell.
class RuleGrowth
{
public:
    RuleGrowth(const LayerRule &rule, const RuleSources &sources, const BoxOf<SourceCell> &cells,
               BoxOf<LayerCell> &result)
        : m_rule(rule)
        , m_sources(sources)
        , m_cells(cells)
        , m_result(result)
        , m_random(Random(Seed{}).at(rule.seed, rule.shape))
        , m_patches(m_random.at(0), 14, 2)
        , m_depths(m_random.at(1), 5, 2)
    {
    }

    void grow()
    {
        const std::vector<Point> facings = facingsOf(m_rule.side);
        (widened(m_result.box(), extentOf(m_rule)) & m_cells.box()).forEach([&](Point root) {
            if (!isGround(root))
                return;
            for (const Point facing : facings) {
                if (isOpen(root + facing)
                    && (m_rule.side != LayerRule::Side::Sky
                        || m_sources.skylineAt(root.x) == root.y))
                    growFrom(root, facing);
            }
        });
    }

private:
    SourceCell cellAt(Point place) const
    {
        return m_cells.at(place, {.sort = SourceCell::Sort::Body});
    }
    bool isOpen(Point place) const { return cellAt(place).isOpen(); }
    bool isGround(Point place) const
    {
        const SourceCell cell = cellAt(place);
        return cell.sort == SourceCell::Sort::Ground
               && m_rule.ground.value_or(cell.material) == cell.material;
    }

    /// Returns 1 close to what has to be near, falling to 0 at the end of the rule's reach.
    double nearnessAt(Point root)
    {
        if (!m_rule.near)
            return 1;
        if (!m_distances) {
            CellMask wanted(m_cells.box());
            wanted.box().forEach([&](Point place) {
                wanted[place] = m_cells[place].material == m_rule.near ? 1 : 0;
            });
            m_distances = distancesTo(wanted);
        }
        const double share = (*m_distances)[root] / (distanceUnit * (m_rule.reach + 1.0));
        return std::clamp(3 * (1 - share), 0.0, 1.0);
    }

    void growFrom(Point root, Point facing)
    {
        const double nearness = nearnessAt(root);
        if (nearness == 0)
            return;
        Random random = m_random.at(root.x, root.y, facing.x, facing.y);
        const double depth = m_rule.depth * nearness;
        // This is above zero in patches that cover about the rule's chance of a surface.
        const double patch = 3 * (m_patches.at(root.x, root.y) + 1.5 * (m_rule.chance - 0.5));
        if (m_rule.shape == LayerRule::Shape::Spikes) {
            const int along = facing.x == 0 ? root.x : root.y;
            if (m_random.at(along / spikeSpacing).below(spikeSpacing) == along % spikeSpacing
                && random.chance(m_rule.chance))
                growSpike(root, facing,
                          depth * anyBetween(random, 0.5, 1) * anyBetween(random, 0.5, 1));
        } else if (m_rule.shape == LayerRule::Shape::Blades) {
            if (random.chance(m_rule.chance * (m_rule.chance < 1 && patch < 0 ? 0.5 : 1.4)))
                growLine(root, facing,
                         1
                             + static_cast<int>(depth * anyBetween(random, 0, 1)
                                                * anyBetween(random, 0.5, 1)));
        } else if (m_rule.chance >= 1 || (m_rule.chance > 0 && patch > 0)) {
            const double share = std::clamp(0.75 + 0.5 * m_depths.at(root.x, root.y), 0.4, 1.0)
                                 * (m_rule.chance < 1 ? std::min(0.4 + patch, 1.0) : 1);
            const int length = std::max(random.round(depth * share), 1);
            if (m_rule.shape == LayerRule::Shape::Crust)
                growLine(root, facing, length);
            else
                coat(root, facing, length);
        }
    }

    void put(Point place, Point ground)
    {
        m_result.set(place, {m_rule.material.value_or(m_cells[ground].material), m_rule.colour});
    }

    void coat(Point root, Point facing, int length)
    {
        for (int step = 0; step < length && isGround(root - facing * step); ++step)
            put(root - facing * step, root - facing * step);
    }

    void growLine(Point root, Point facing, int length)
    {
        for (int step = 1; step <= length && isOpen(root + facing * step); ++step)
            put(root + facing * step, root);
    }

    /// Returns how far from a place the first open stretch of a line ends.
    int roomFrom(Point place, Point facing) const
    {
        const int furthest = m_rule.depth + spikeHeadroom;
        int room = 0;
        for (const bool open : {false, true}) {
            while (room < furthest && isOpen(place + facing * (room + 1)) == open)
                ++room;
        }
        return room;
    }

    void growSpike(Point root, Point facing, double wanted)
    {
        constexpr int tooLowToPass = 15;
        const int room = roomFrom(root, facing);
        int length = std::min(1 + static_cast<int>(wanted), room / 3);
        if (room > tooLowToPass) {
            length = 1 + static_cast<int>(wanted);
            for (int aside = -spikeBerth; aside <= spikeBerth; aside += spikeBerth / 2)
                length = std::min(length, roomFrom(root + Point{facing.y, facing.x} * aside, facing)
                                              - spikeHeadroom);
        }
        const int halfWidth = halfWidthOfSpike(length);
        for (int offset = -halfWidth; offset <= halfWidth && length > 1; ++offset) {
            const double share = 1 - std::abs(offset) / (halfWidth + 1.0);
            const int tip = static_cast<int>(std::lround(length * share * (0.3 + 0.7 * share)));
            // Each line starts at the surface beside the root, which may slope either way.
            const Point beside = root + Point{facing.y, facing.x} * offset;
            for (int start = tip - 1; start >= -halfWidth - 2; --start) {
                if (const Point own = beside + facing * start; !isOpen(own)) {
                    if (isGround(own))
                        growLine(own, facing, tip - start);
                    break;
                }
            }
        }
    }

    const LayerRule &m_rule;
    const RuleSources &m_sources;
    const BoxOf<SourceCell> &m_cells;
    BoxOf<LayerCell> &m_result;
    Random m_random;
    SmoothNoise m_patches;
    SmoothNoise m_depths;
    std::optional<BoxOf<std::uint8_t>> m_distances; ///< worked out for the first root
};

} // namespace

Box influenceOf(const Box &box, const LayerRules &rules)
{
    Box influence = box;
    for (const LayerRule &rule : rules)
        influence = influence | widened(box, extentOf(rule) + sightOf(rule));
    return influence;
}

BoxOf<LayerCell> grownIn(const Box &box, const LayerRules &rules, const RuleSources &sources)
{
    const BoxOf<SourceCell> cells =
        sources.cellsIn(influenceOf(box, rules) & Box{{}, sources.size()});
    BoxOf<LayerCell> result(box);
    for (const LayerRule &rule : rules)
        RuleGrowth(rule, sources, cells, result).grow();
    return result;
}

} // namespace silt::cells
