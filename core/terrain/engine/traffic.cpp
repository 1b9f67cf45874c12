#include "core/terrain/engine/traffic.h"

namespace silt::terrain {
namespace {

struct Side
{
    Box columns;
    int sign = 1; ///< of what it gains
};

/// The smaller of the two.
Side sideOf(const Turnstile &turnstile, const WorldSetup &setup)
{
    const Point at = columnsIn(turnstile.line, setup).corner;
    const Point end{setup.size.width, setup.size.height};
    const bool isAcrossX = turnstile.axis() == Axis::X;
    const Box before = Box::between({}, isAcrossX ? Point{at.x, end.y} : Point{end.x, at.y});
    const Box beyond = Box::between(isAcrossX ? Point{at.x, 0} : Point{0, at.y}, end);
    return before.size.area() < beyond.size.area() ? Side{before, -1} : Side{beyond, 1};
}

Volume volumeIn(const Field &field, const Box &columns, SubstanceFilter filter)
{
    Volumes volumes;
    columns.forEach([&](Point place) { volumes.add(field.ground.at(place)); });
    for (const std::vector<Clod> *list : {&field.clods, &field.packedLately}) {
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

void watchTraffic(std::span<Turnstile> turnstiles, Field &field, const WorldSetup &setup,
                  const std::function<void()> &work)
{
    const auto volumeBeyond = [&](const Turnstile &turnstile) {
        const auto [columns, sign] = sideOf(turnstile, setup);
        return sign * volumeIn(field, columns, turnstile.filter);
    };
    field.packedLately.clear();
    std::vector<Volume> before(turnstiles.size());
    std::ranges::transform(turnstiles, before.begin(), volumeBeyond);
    work();
    for (std::size_t index = 0; Turnstile & turnstile : turnstiles)
        turnstile.passed += setup.cubicMetresOf(volumeBeyond(turnstile) - before[index++]);
}

} // namespace silt::terrain
