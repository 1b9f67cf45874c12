#include "core/cells/design/generators/cave_walk.h"

#include <map>
#include <set>

namespace silt::cells {
namespace {

Point furthestFrom(Point start, const std::vector<Passage> &passages)
{
    using Junction = std::pair<int, int>;
    std::multimap<Junction, Point> neighbours;
    for (const Passage &passage : passages) {
        neighbours.emplace(Junction{passage.left.x, passage.left.y}, passage.right);
        neighbours.emplace(Junction{passage.right.x, passage.right.y}, passage.left);
    }
    std::set<Junction> reached;
    std::set<std::pair<int, Junction>> waiting{{0, {start.x, start.y}}};
    Point furthest = start;
    while (!waiting.empty()) {
        const auto [distance, junction] = waiting.extract(waiting.begin()).value();
        if (!reached.insert(junction).second)
            continue;
        furthest = {junction.first, junction.second};
        for (auto [each, last] = neighbours.equal_range(junction); each != last; ++each) {
            const Point next = each->second;
            waiting.insert({distance + std::abs(next.x - furthest.x), {next.x, next.y}});
        }
    }
    return furthest;
}

/// Keeps a little away from the junction, which may lie at the edge of the world.
Point footholdNear(Point junction, const std::vector<Passage> &passages, const CellMask &open)
{
    constexpr int inset = 10;
    const Passage &passage = *std::ranges::find_if(passages, [&](const Passage &each) {
        return each.left == junction || each.right == junction;
    });
    const int x = std::clamp(junction.x + (passage.left == junction ? inset : -inset),
                             passage.left.x, passage.right.x);
    Point foot{x, passage.floorAt(x) - 1};
    // At a fork, the lower passage has cut away the floor of the upper.
    while (open.at(foot + Point{0, 1}) != 0)
        ++foot.y;
    return foot;
}

} // namespace

CaveWalk walkThrough(const CavePassages &passages, const CellMask &open)
{
    const auto &[all, mouths] = passages;
    Point start = mouths.empty() ? furthestFrom(all.front().left, all) : mouths.front();
    Point end = mouths.size() > 1 ? mouths.back() : furthestFrom(start, all);
    if (mouths.empty() && end.x < start.x)
        std::swap(start, end);
    return {footholdNear(start, all, open), footholdNear(end, all, open)};
}

} // namespace silt::cells
