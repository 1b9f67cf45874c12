#include "core/cells/engine/air/air.h"

namespace silt::cells {

Air::Air(Size cells)
    : flow(cells)
    , open(flow.blocks.area(), -1)
    , lift(flow.blocks.area())
    , stale(cells)
    , next(cells)
{
    stale.setAll();
}

void Air::blow(Point cell, Point velocity)
{
    const auto pull = [](std::int16_t &value, int wanted) {
        constexpr int slowness = 8;
        const int limited = std::clamp(wanted, -Airflow::maxSpeed, Airflow::maxSpeed);
        value = static_cast<std::int16_t>(value + (limited - value) / slowness);
    };
    const Point block = Airflow::blockOf(cell);
    pull(flow.across[flow.indexOf(block)], velocity.x);
    pull(flow.across[flow.indexOf(block + Point{1, 0})], velocity.x);
    pull(flow.down[flow.indexOf(block)], velocity.y);
    pull(flow.down[flow.indexOf(block + Point{0, 1})], velocity.y);
    moving.include(block.y);
    moving.include(block.y + 1);
}

void Air::compress(Point cell, int pressure)
{
    const Point block = Airflow::blockOf(cell);
    std::int16_t &value = flow.pressure[flow.indexOf(block)];
    value = static_cast<std::int16_t>(
        std::clamp(value + pressure, -Airflow::maxPressure, Airflow::maxPressure));
    moving.include(block.y);
}

void Air::restore(const Airflow *saved)
{
    if (saved) {
        flow = *saved;
    } else {
        for (const Airflow::BlockPlane &plane : Airflow::planes())
            std::ranges::fill(flow.*plane.values, 0);
    }
    moving = {0, saved ? flow.blocks.height : 0};
    trim();
    stale.setAll();
}

void Air::trim()
{
    const auto isStill = [this](int row) {
        return std::ranges::all_of(Airflow::planes(), [&](const Airflow::BlockPlane &plane) {
            const std::span blocks(&(flow.*plane.values)[flow.indexOf({0, row})],
                                   flow.blocks.width);
            return std::ranges::all_of(blocks, [](int value) { return value == 0; });
        });
    };
    while (!moving.isEmpty() && isStill(moving.first))
        ++moving.first;
    while (!moving.isEmpty() && isStill(moving.end - 1))
        --moving.end;
}

} // namespace silt::cells
