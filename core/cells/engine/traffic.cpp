#include "core/cells/engine/traffic.h"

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

void Traffic::add(MaterialId material, Point from, Point to, int sign)
{
    for (Turnstile &turnstile : m_turnstiles) {
        if (material != MaterialId::Empty && turnstile.filter.admits(indexOf(material)))
            turnstile.passed += sign * turnstile.line.crossing(centreOf(from), centreOf(to));
    }
}

void Traffic::countBeyond(Axis axis, int sign)
{
    const Size size = m_grid.size();
    for (Turnstile &turnstile : m_turnstiles) {
        if (turnstile.axis() != axis)
            continue;
        const Box line = cellsIn(turnstile.line, size);
        const bool isUpright = axis == Axis::X;
        const Box before =
            Box::between(isUpright ? Point{0, line.corner.y} : Point{line.corner.x, 0}, line.end());
        const Box beyond = Box::between(line.corner, isUpright ? Point{size.width, line.end().y}
                                                               : Point{line.end().x, size.height});
        // What one side gains the other loses, so the smaller will do.
        const std::int64_t count = beyond.size.area() < before.size.area()
                                       ? countIn(m_grid, beyond, turnstile.filter)
                                       : -countIn(m_grid, before, turnstile.filter);
        turnstile.passed += static_cast<double>(sign * count);
    }
}

void Traffic::reroute(const MaterialTable &materials, Point source, Point outlet, Point to)
{
    if (m_turnstiles.empty())
        return;
    const MaterialId material = m_grid.materialAt(source);
    add(material, source, to, -1);
    add(material, outlet, to, 1);

    m_sides.resize(m_turnstiles.size());
    const Box world{{}, m_grid.size()};
    for (std::size_t index = 0; index < m_turnstiles.size(); ++index) {
        Turnstile &turnstile = m_turnstiles[index];
        if (!turnstile.filter.admits(indexOf(material)))
            continue;
        std::optional<Sides> &known = m_sides[index];
        const Sides &traced = known ? *known : known.emplace(trace(turnstile, materials));
        if (traced.cells.empty())
            continue;
        const Side first = traced.cells[world.indexOf(source)];
        const Side last = traced.cells[world.indexOf(outlet)];
        if (first == Side::Neither && last == Side::Neither)
            continue;
        if (traced.hasWayRound || first == Side::Neither || last == Side::Neither)
            turnstile.note(indexOf(material), centreOf(source), centreOf(outlet));
        else if (first != last)
            turnstile.passed += last == Side::Beyond ? 1 : -1;
    }
}

Traffic::Sides Traffic::trace(const Turnstile &turnstile, const MaterialTable &materials) const
{
    const Box world{{}, m_grid.size()};
    const auto isLiquid = [&](Point place) {
        return !m_grid.isAiry(place) && world.contains(place)
               && materials[m_grid.materialAt(place)].phase == Phase::Liquid;
    };
    const Point across = turnstile.axis() == Axis::X ? Point{1, 0} : Point{0, 1};
    const Box line = cellsIn(turnstile.line, world.size);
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
