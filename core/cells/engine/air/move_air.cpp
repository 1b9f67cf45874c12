// The air is a slightly compressible fluid on a staggered grid. It carries its own velocity along,
// which is what curls it; then pressure follows from what flows in, and pushes back.
//
// Every division rounds toward zero, so neither side is favoured, and friction takes at least one
// unit per tick, so the air comes to an exact rest. Rows that are at rest are left alone.

#include "core/cells/engine/air/air_blocks.h"
#include "core/cells/engine/passes.h"

#include "core/base/kernel.h"
#include "core/cells/engine/tuning.h"

#include <numeric>

// The loops are plain, and the compiler turns them into each instruction set's vectors.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/air/move_air.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

/// How many rows a disturbance can cross in a tick.
constexpr int rowsPerTick = tuning::airPressureRounds + 2;

int fading(int value, int slowness)
{
    return value - value / slowness - (value > 0 ? 1 : 0) + (value < 0 ? 1 : 0);
}

std::int16_t within(int value, int limit)
{
    return static_cast<std::int16_t>(std::min(std::max(value, -limit), limit));
}

/// Returns how a value changes as air carries it along one axis. This is Lax and Wendroff's scheme,
/// which blurs far less than looking upwind, with a little viscosity to keep it smooth.
int carried(const std::int16_t *value, std::ptrdiff_t step, int speed)
{
    constexpr int blockPerTick = Airflow::unit * Airflow::blockSide;
    constexpr int viscosity = blockPerTick / 64;
    const int slope = value[step] - value[-step];
    const int bend = value[step] - 2 * *value + value[-step];
    return (bend * (speed * speed / blockPerTick + viscosity) - slope * speed) / (2 * blockPerTick);
}

class Solver
{
public:
    explicit Solver(LiveState &live)
        : m_air(live.air)
        , m_workers(live.workers)
        , m_width(m_air.flow.blocks.width)
        , m_height(m_air.flow.blocks.height)
        , m_wind(static_cast<int>(live.settings().wind * Airflow::unit))
        , m_heatPerLift(live.settings().fallsDown() ? tuning::heatPerLift : 0)
        , m_rows{std::max(m_air.moving.first - rowsPerTick, 0),
                 std::min(m_air.moving.end + rowsPerTick, m_height)}
    {
    }

    void step()
    {
        if (m_rows.first > 0)
            std::fill_n(row(m_air.next.pressure, m_rows.first - 1), m_width, 0);
        forEachRow(&Solver::carry);
        forEachRow(&Solver::slow);
        for (int round = 0; round < tuning::airPressureRounds; ++round) {
            forEachRow(&Solver::compress);
            forEachRow(&Solver::push);
        }
        m_air.moving = m_rows;
        m_air.trim();
    }

private:
    void forEachRow(void (Solver::*work)(int))
    {
        const int count = m_rows.end - m_rows.first;
        const int parts =
            std::clamp(count * m_width / tuning::blocksWorthSharing, 1, m_workers.threadCount());
        m_workers.forEach(parts, [&](int part) {
            for (int row = count * part / parts; row < count * (part + 1) / parts; ++row)
                (this->*work)(m_rows.first + row);
        });
    }

    std::int16_t *row(Airflow::Values &values, int y) const
    {
        return &values[m_air.flow.indexOf({0, y})];
    }

    bool isInner(int y) const { return y > 0 && y < m_height - 1; }

    void carry(int y)
    {
        const std::int16_t *across = row(m_air.flow.across, y);
        const std::int16_t *down = row(m_air.flow.down, y);
        const std::int16_t *heat = row(m_air.flow.heat, y);
        const std::int16_t *lift = row(m_air.lift, y);
        std::int16_t *nextAcross = row(m_air.next.across, y);
        std::int16_t *nextDown = row(m_air.next.down, y);
        std::int16_t *nextHeat = row(m_air.next.heat, y);
        const int width = m_width;
        const int heatPerLift = m_heatPerLift;
        std::fill_n(nextHeat, width, 0);
        std::copy_n(across, width, nextAcross);
        std::copy_n(down, width, nextDown);
        if (!isInner(y))
            return;
        for (int x = 1; x < width - 1; ++x) {
            const int sinking = (down[x - 1] + down[x] + down[x + width - 1] + down[x + width]) / 4;
            nextAcross[x] = within(across[x] + carried(across + x, 1, across[x])
                                       + carried(across + x, width, sinking),
                                   Airflow::maxSpeed);
        }
        for (int x = 1; x < width - 1; ++x) {
            const int passing =
                (across[x - width] + across[x - width + 1] + across[x] + across[x + 1]) / 4;
            const int rising = (heat[x - width] + heat[x]) / (2 * tuning::heatPerRise);
            nextDown[x] = within(down[x] + carried(down + x, width, down[x])
                                     + carried(down + x, 1, passing) - rising,
                                 Airflow::maxSpeed);
        }
        for (int x = 1; x < width - 2; ++x) {
            const int moved = heat[x] + carried(heat + x, 1, (across[x] + across[x + 1]) / 2)
                              + carried(heat + x, width, (down[x] + down[x + width]) / 2);
            nextHeat[x] = within(std::max(fading(moved, tuning::airCooling), lift[x] * heatPerLift),
                                 Airflow::maxHeat);
        }
    }

    /// Friction pulls the air toward the wind everywhere. In a closed room pressure undoes that.
    void slow(int y)
    {
        const std::int16_t *open = row(m_air.open, y);
        const std::int16_t *openAbove = row(m_air.open, std::max(y - 1, 0));
        const std::int16_t *nextAcross = row(m_air.next.across, y);
        const std::int16_t *nextDown = row(m_air.next.down, y);
        std::int16_t *across = row(m_air.flow.across, y);
        std::int16_t *down = row(m_air.flow.down, y);
        std::int16_t *pressure = row(m_air.flow.pressure, y);
        const int width = m_width;
        const int wind = m_wind;
        across[0] = static_cast<std::int16_t>(wind & open[0]);
        for (int x = 1; x < width; ++x)
            across[x] = static_cast<std::int16_t>(
                (wind + fading(nextAcross[x] - wind, tuning::airDrag)) & open[x - 1] & open[x]);
        for (int x = 0; x < width; ++x)
            down[x] = static_cast<std::int16_t>(fading(nextDown[x], tuning::airDrag) & openAbove[x]
                                                & open[x]);
        for (int x = 0; x < width; ++x)
            pressure[x] = static_cast<std::int16_t>(fading(pressure[x], tuning::airLeak) & open[x]);
        std::transform(open, open + width, row(m_air.next.heat, y), row(m_air.flow.heat, y),
                       std::bit_and<std::int16_t>());
    }

    /// The thrust that pushes the air runs a little ahead of the pressure, which damps sound and
    /// nothing else.
    void compress(int y)
    {
        if (y == 0 || y >= m_height - 2)
            return;
        const std::int16_t *across = row(m_air.flow.across, y);
        const std::int16_t *down = row(m_air.flow.down, y);
        std::int16_t *pressure = row(m_air.flow.pressure, y);
        std::int16_t *thrust = row(m_air.next.pressure, y);
        const int width = m_width;
        for (int x = 1; x < width - 2; ++x) {
            const int inflow = across[x] - across[x + 1] + down[x] - down[x + width];
            pressure[x] = within(pressure[x] + inflow / 2, Airflow::maxPressure);
            thrust[x] = static_cast<std::int16_t>(pressure[x] + inflow / 8);
        }
    }

    void push(int y)
    {
        if (!isInner(y))
            return;
        const std::int16_t *open = row(m_air.open, y);
        const std::int16_t *thrust = row(m_air.next.pressure, y);
        const int width = m_width;
        const auto along = [=](std::int16_t *speeds, int step) HWY_ATTR {
            for (int x = 1; x < width - 1; ++x) {
                const int gain = (thrust[x - step] - thrust[x]) / 2 & open[x - step] & open[x];
                speeds[x] = within(speeds[x] + gain, Airflow::maxSpeed);
            }
        };
        along(row(m_air.flow.across, y), 1);
        along(row(m_air.flow.down, y), width);
    }

    Air &m_air;
    const Workers &m_workers;
    int m_width;
    int m_height;
    int m_wind;
    int m_heatPerLift;
    BlockRows m_rows;
};

} // namespace

void solveAir(LiveState &live)
{
    Solver(live).step();
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {
namespace {

HWY_EXPORT(solveAir);

void catchUpWithCells(LiveState &live)
{
    Air &air = live.air;
    live.forEach(air.stale.bands(), [&](int band) { updateAirBlocks(live, band); });
    air.stale.clear();
    // Air passes every edge but a solid floor, or a closed scene could have no wind.
    const Size blocks = air.flow.blocks;
    std::fill(air.open.begin() + std::ptrdiff_t{blocks.height - 2} * blocks.width, air.open.end(),
              live.settings().edges == Edges::Open ? -1 : 0);
    for (int y = 0; y < blocks.height; ++y) {
        const std::span lifts(&air.lift[air.flow.indexOf({0, y})], blocks.width);
        if (std::reduce(lifts.begin(), lifts.end(), 0) > 0)
            air.moving.include(y);
    }
}

} // namespace

void moveAir(LiveState &live)
{
    Air &air = live.air;
    if (live.beginPass())
        air.stale.unite(live.activity.awake());
    if (live.settings().wind != 0)
        air.moving = {0, air.flow.blocks.height};
    if (air.moving.isEmpty() && (!live.grid.hasWarmth() || air.stale.isClear()))
        return;
    catchUpWithCells(live);
    if (!air.moving.isEmpty())
        SILT_KERNEL(solveAir, live.simd)(live);
}

} // namespace silt::cells
#endif
