#include "core/cells/engine/play/flow_tracker.h"

#include <cmath>

namespace silt::cells {
namespace {

std::int64_t countIn(const Grid &grid, const Box &box, SubstanceFilter filter)
{
    const auto sought = static_cast<std::uint8_t>(filter.only.value_or(indexOf(MaterialId::Empty)));
    std::int64_t count = 0;
    for (int y = box.corner.y; y < box.end().y; ++y) {
        const std::uint8_t *row = grid.row(Plane::Material, y) + box.corner.x;
        count += std::count(row, row + box.size.width, sought);
    }
    return filter.only ? count : box.size.area() - count;
}

} // namespace

Box cellsIn(const Zone &zone, Size world)
{
    const auto cornerAt = [world](const Place &place) {
        return Point{static_cast<int>(std::clamp<double>(std::round(place.x), 0, world.width)),
                     static_cast<int>(std::clamp<double>(std::round(place.y), 0, world.height))};
    };
    return Box::between(cornerAt(zone.low), cornerAt(zone.high));
}

void FlowTracker::add(MaterialId material, Point from, Point to, int sign)
{
    for (FlowCounter &counter : m_flowCounters) {
        if (material != MaterialId::Empty && counter.filter.admits(indexOf(material)))
            counter.passed += sign * counter.line.crossing(centreOf(from), centreOf(to));
    }
}

void FlowTracker::countBeyond(Axis axis, int sign)
{
    const Size size = m_grid.size();
    for (FlowCounter &counter : m_flowCounters) {
        if (counter.axis() != axis)
            continue;
        const Box line = cellsIn(counter.line, size);
        const bool isUpright = axis == Axis::X;
        const Box before =
            Box::between(isUpright ? Point{0, line.corner.y} : Point{line.corner.x, 0}, line.end());
        const Box beyond = Box::between(line.corner, isUpright ? Point{size.width, line.end().y}
                                                               : Point{line.end().x, size.height});
        // What one side gains the other loses, so counting the smaller side is enough.
        const std::int64_t count = beyond.size.area() < before.size.area()
                                       ? countIn(m_grid, beyond, counter.filter)
                                       : -countIn(m_grid, before, counter.filter);
        counter.passed += static_cast<double>(sign * count);
    }
}

void FlowTracker::reroute(const MaterialTable &materials, Point source, Point outlet, Point to)
{
    if (m_flowCounters.empty())
        return;
    const MaterialId material = m_grid.materialAt(source);
    add(material, source, to, -1);
    add(material, outlet, to, 1);

    m_sides.resize(m_flowCounters.size());
    const Box world{{}, m_grid.size()};
    for (std::size_t index = 0; index < m_flowCounters.size(); ++index) {
        FlowCounter &counter = m_flowCounters[index];
        if (!counter.filter.admits(indexOf(material)))
            continue;
        // Every way from one side of the world to the other crosses such a line, so the straight
        // one will do.
        if (const Size line = cellsIn(counter.line, world.size).size;
            line.width == world.size.width || line.height == world.size.height) {
            counter.note(indexOf(material), centreOf(source), centreOf(outlet));
            continue;
        }
        std::optional<Sides> &known = m_sides[index];
        const Sides &traced = known ? *known : known.emplace(trace(counter, materials));
        if (traced.cells.empty())
            continue;
        const Side first = traced.cells[world.indexOf(source)];
        const Side last = traced.cells[world.indexOf(outlet)];
        if (first == Side::Neither && last == Side::Neither)
            continue;
        if (traced.hasWayRound || first == Side::Neither || last == Side::Neither)
            counter.note(indexOf(material), centreOf(source), centreOf(outlet));
        else if (first != last)
            counter.passed += last == Side::Beyond ? 1 : -1;
    }
}

FlowTracker::Sides FlowTracker::trace(const FlowCounter &counter,
                                      const MaterialTable &materials) const
{
    const Box world{{}, m_grid.size()};
    const auto isLiquid = [&](Point place) {
        return !m_grid.isAiry(place) && world.contains(place)
               && materials[m_grid.materialAt(place)].phase == Phase::Liquid;
    };
    const Point across = counter.axis() == Axis::X ? Point{1, 0} : Point{0, 1};
    const Box line = cellsIn(counter.line, world.size);
    const Box beyond = Box::between(line.corner, line.end() + across);

    Sides traced;
    std::vector<Point> open;
    const auto reach = [&](Point place, Side side) {
        Side &known = traced.cells[world.indexOf(place)];
        traced.hasWayRound = traced.hasWayRound || (known != Side::Neither && known != side);
        if (known == Side::Neither) {
            known = side;
            open.push_back(place);
        }
    };
    beyond.forEach([&](Point place) {
        if (isLiquid(place) && isLiquid(place - across)) {
            traced.cells.resize(world.size.area());
            reach(place, Side::Beyond);
            reach(place - across, Side::Before);
        }
    });
    while (!open.empty()) {
        const Point place = open.back();
        open.pop_back();
        for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            const bool crosses = (step == across && beyond.contains(place + step))
                                 || (step == across * -1 && beyond.contains(place));
            if (!crosses && isLiquid(place + step))
                reach(place + step, traced.cells[world.indexOf(place)]);
        }
    }
    return traced;
}

} // namespace silt::cells
