#include "core/terrain/engine/flow_counting.h"

namespace silt::terrain {
namespace {

struct Side
{
    Box columns;
    int sign = 1; ///< −1 if a gain on this side is a negative flow
};

/// Returns the smaller of the two sides of a flow counter's line.
Side sideOf(const FlowCounter &counter, const WorldSetup &setup)
{
    const Point at = columnsIn(counter.line, setup).corner;
    const Point end{setup.size.width, setup.size.height};
    const bool isAcrossX = counter.axis() == Axis::X;
    const Box before = Box::between({}, isAcrossX ? Point{at.x, end.y} : Point{end.x, at.y});
    const Box beyond = Box::between(isAcrossX ? Point{at.x, 0} : Point{0, at.y}, end);
    return before.size.area() < beyond.size.area() ? Side{before, -1} : Side{beyond, 1};
}

Volume volumeIn(const LiveState &live, const Box &columns, SubstanceFilter filter)
{
    Volumes volumes;
    columns.forEach([&](Point place) { volumes.add(live.ground.at(place)); });
    for (const std::vector<Clod> *list : {&live.clods, &live.packedLately}) {
        for (const Clod &clod : *list)
            volumes[clod.material] += columns.contains(clod.column) ? clod.amount : 0;
    }
    Volume sum = 0;
    for (std::size_t material = 0; material < volumes.each.size(); ++material)
        sum += filter.admits(material) ? volumes.each[material] : 0;
    return sum;
}

} // namespace

Box columnsIn(const Zone &zone, const WorldSetup &setup)
{
    const auto cornerAt = [&](const Place &place) {
        const auto within = [&](double metres, int side) {
            return static_cast<int>(std::clamp<double>(std::round(metres / setup.cell), 0, side));
        };
        return Point{within(place.x, setup.size.width), within(place.z, setup.size.height)};
    };
    return Box::between(cornerAt(zone.low), cornerAt(zone.high));
}

void countFlow(std::span<FlowCounter> flowCounters, LiveState &live, const WorldSetup &setup,
               const std::function<void()> &work)
{
    const auto volumeBeyond = [&](const FlowCounter &counter) {
        const auto [columns, sign] = sideOf(counter, setup);
        return sign * volumeIn(live, columns, counter.filter);
    };
    live.packedLately.clear();
    std::vector<Volume> before(flowCounters.size());
    std::ranges::transform(flowCounters, before.begin(), volumeBeyond);
    work();
    for (std::size_t index = 0; FlowCounter & counter : flowCounters)
        counter.passed += setup.cubicMetresOf(volumeBeyond(counter) - before[index++]);
}

} // namespace silt::terrain
