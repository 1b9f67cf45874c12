// This pass moves cells vertically. Columns do not affect each other, so threads take strips of
// them. A strip is swept bottom-up, which lets a whole stack follow its lowest cell down within one
// sweep.

#include "core/cells/engine/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/grains/fall.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"
#include "core/cells/engine/tuning.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

constexpr int sweepsPerTick = 4;
constexpr int speedPerSweep = 4 * motion::speedUnit;
constexpr int maxSpeed = (sweepsPerTick - 1) * speedPerSweep;

class Strip
{
public:
    Strip(LiveState &live, const std::uint8_t *enclosed, int firstColumn, int endColumn)
        : m_live(live)
        , m_enclosed(enclosed)
        , m_firstColumn(firstColumn)
        , m_endColumn(endColumn)
        , m_weights(live.grid.plane(Plane::Weight))
        , m_motions(live.grid.plane(Plane::Motion))
        , m_traits(live.grid.plane(Plane::Traits))
        , m_stride(live.grid.stride())
        , m_random(live.randomFor(RandomStream::Fall))
        , m_gain(live.moveRound % tuning::ticksPerSpeedUnit == 0 ? motion::speedUnit : 0)
        , m_displaced(m_stride)
        , m_due(sweepsPerTick + 1, PatchFlags(live.setup.size))
    {
        m_due[0] = live.activity.awake();
    }

    void fall()
    {
        // Each sweep follows close behind the one before, while the cells are still in the cache.
        const int bands = m_due[0].bands();
        for (int front = bands - 1; front > -sweepsPerTick; --front) {
            if (front >= 0)
                sweep<true>(0, front);
            for (int index = 1; index < sweepsPerTick; ++index) {
                if (const int band = front + index; band >= 0 && band < bands)
                    sweep<false>(index, band);
            }
        }
    }

private:
    struct Outcome
    {
        bool active = false;
        bool fast = false;
    };

    template<bool isFirst>
    void sweep(int index, int band)
    {
        std::uint8_t *due = m_due[index].band(band);
        if constexpr (isFirst) {
            // A gap can climb through any number of sleeping patches in one sweep.
            const std::uint8_t *beneath = m_live.activity.activeIn(band + 1);
            for (int column = m_firstColumn; column < m_endColumn; ++column)
                due[column] |= beneath[column];
        }
        forEachRun(due, m_firstColumn, m_endColumn,
                   [&](int first, int end) { sweepRun<isFirst>(index, band, first, end); });
    }

    template<bool isFirst>
    void sweepRun(int index, int band, int firstColumn, int endColumn)
    {
        std::uint8_t *active = m_live.activity.activeIn(band);
        std::uint8_t *fast = m_due[index + 1].band(band);
        const auto [top, bottom] = m_live.rowsOf(band);
        for (int y = bottom - 1; y >= top; --y) {
            const NoiseRow noise = whiteNoise(m_random.at(y));
            m_carried = m_live.carriedRow(y);
            m_carriedBelow = m_live.carriedRow(y + 1);
            m_rowWanders = (y + m_live.moveRound) % 2 == 0;
            for (int x = firstColumn * tileSide; x < endColumn * tileSide; x += laneCount()) {
                const std::ptrdiff_t at = y * m_stride + x;
                const Outcome outcome =
                    isFirst ? firstStep(at, x, noise) : furtherStep(at, x, noise, index);
                if (outcome.active)
                    raiseFlag(active[x / tileSide]);
                if (outcome.fast)
                    fast[x / tileSide] = 1;
            }
        }
        // Fast cells may have left for the band below, which this sweep has already passed.
        std::uint8_t *fastBeneath = m_due[index + 1].band(band + 1);
        for (int column = firstColumn; column < endColumn; ++column)
            fastBeneath[column] |= fast[column];
    }

    /// Everything that can move does so by one cell, and speeds up or comes to rest.
    HWY_INLINE Outcome firstStep(std::ptrdiff_t at, int x, NoiseRow noise)
    {
        const Bytes upper = load(m_weights + at);
        const Bytes lower = load(m_weights + at + m_stride);
        const Bytes motions = load(m_motions + at);
        const Where unsupported =
            except(And(isLoose(upper), pushesAside(upper, lower)),
                   And(isHeldByFlow(upper, lower, m_carried + x), loadMask(m_carriedBelow + x)));
        const Where twoGases = except(isAiry(Max(upper, lower)), Eq(upper, lower));
        const Where underWay = has(motions, motion::speed);
        if (nowhere(Or(Or(unsupported, twoGases), underWay))) {
            store(all(0), &m_displaced[x]);
            return {};
        }

        // A cell plunges through empty space, and through gas once it is fast. Otherwise it trades
        // places by chance, as two gases do: mostly the way that their weights favour.
        const Bytes random = randomBytes(noise, x);
        const Where overAir = Eq(lower, all(weight::air));
        const Where overGas = isAiry(lower);
        const Where plunges = Or(overAir, except(overGas, below(motions, speedPerSweep)));
        const Bytes sinking =
            IfThenElse(overGas, all(tuning::sinkThroughGas), all(tuning::sinkThroughLiquid));
        const Where trades =
            Or(And(unsupported, Lt(random, sinking)),
               nowhere(twoGases) ? twoGases
                                 : And(twoGases, Lt(random, mixingChances(at, upper, lower))));
        // Grains that sink together stay together, as the liquid closes in behind them.
        const Where wasDisplaced = loadMask(&m_displaced[x]);
        const Where follows =
            And(And(except(unsupported, overGas), And(wasDisplaced, isPowder(upper))),
                below(random, tuning::followThroughLiquid));
        // Only empty space may climb more than one cell in a sweep; a bubble would reach the
        // surface at once.
        const Where moves =
            Or(Or(And(unsupported, plunges), follows), except(trades, wasDisplaced));
        storeMask(except(moves, overAir), &m_displaced[x]);

        // Falling gains speed, and meeting a liquid loses all of it.
        const Bytes speeds = bitsOf(motions, motion::speed);
        const Bytes faster =
            Min(Max(Add(speeds, all(m_gain)), all(motion::speedUnit)), all(maxSpeed));
        const Where falls = And(And(moves, unsupported), overGas);
        const Bytes wanted =
            IfThenElse(falls, faster, IfThenZeroElse(except(unsupported, overGas), speeds));
        const Bytes next =
            limitSpeed(at, upper, motions, wanted, moves, Or(underWay, And(moves, unsupported)));
        store(next, m_motions + at);
        swapDown(at, moves);
        return {true, !nowhere(And(falls, Lt(all(motion::speedUnit), wanted)))};
    }

    /// Returns the chances that two different gases trade places. Flames and smoke rise as a plume.
    /// A gas that lasts wanders, and its weight tells mostly while it is thick, or hot in the open.
    HWY_INLINE Bytes mixingChances(std::ptrdiff_t at, Bytes upper, Bytes lower) const
    {
        const Where overAir = Eq(lower, all(weight::air));
        const auto ofGas = [&](const std::uint8_t *plane) HWY_ATTR {
            return IfThenElse(overAir, load(plane + at), load(plane + at + m_stride));
        };
        const Where isFavoured = Lt(lower, upper);
        const Bytes mobility = bitsOf(ofGas(m_traits), traits::mobility);
        const Bytes rising = IfThenElse(isFavoured, mobility, all(tuning::plumeMixes));
        const Where isPlume = has(ofGas(m_live.grid.plane(Plane::Timer)), UINT8_MAX);
        if (!m_rowWanders)
            return IfThenElseZero(isPlume, rising);
        const Bytes heat = ofGas(m_live.grid.plane(Plane::WarmthHigh));
        const Bytes outside = m_enclosed ? AndNot(load(m_enclosed + at), heat) : heat;
        const Where isHot = And(has(outside, UINT8_MAX), below(outside, INT8_MAX));
        const Where isThick = choose(overAir, Eq(upper, load(m_weights + at - m_stride)),
                                     Eq(lower, load(m_weights + at + 2 * m_stride)));
        const Bytes drift =
            IfThenElse(isHot, ShiftRight<2>(mobility),
                       IfThenElse(isThick, ShiftRight<3>(mobility), ShiftRight<6>(mobility)));
        const Bytes even = all(tuning::gasMixes);
        return IfThenElse(isPlume, rising,
                          IfThenElse(isFavoured, Add(even, drift), Sub(even, drift)));
    }

    /// Cells that are fast enough fall one cell further.
    HWY_INLINE Outcome furtherStep(std::ptrdiff_t at, int x, NoiseRow noise, int index)
    {
        const Bytes motions = load(m_motions + at);
        const Bytes speeds = bitsOf(motions, motion::speed);
        // Dither turns a fraction of a cell per tick into a chance, and spreads out cells that fall
        // together.
        const Bytes reach =
            SaturatedAdd(speeds, bitsOf(randomBytes(noise, x), speedPerSweep - motion::speedUnit));
        const Where moves =
            And(Lt(all(index * speedPerSweep), reach), isAiry(load(m_weights + at + m_stride)));
        if (nowhere(moves))
            return {};
        store(limitSpeed(at, load(m_weights + at), motions, speeds, moves, moves), m_motions + at);
        swapDown(at, moves);
        return {true, true};
    }

    /// Returns the new motion of the `affected` cells: the speed they want, but no more than that
    /// of whatever they end up on. Coming to rest restores a cell's stamina.
    HWY_INLINE Bytes limitSpeed(std::ptrdiff_t at, Bytes weights, Bytes motions, Bytes wanted,
                                Where moves, Where affected) const
    {
        const auto support = [&](const std::uint8_t *plane) HWY_ATTR {
            return IfThenElse(moves, load(plane + at + 2 * m_stride), load(plane + at + m_stride));
        };
        const Where clear = displaces(weights, support(m_weights));
        const Bytes speeds =
            IfThenElse(clear, wanted, Min(wanted, bitsOf(support(m_motions), motion::speed)));
        const Bytes rest = IfThenElseZero(Eq(speeds, all(0)), all(motion::stamina));
        return IfThenElse(affected, Or(Or(AndNot(all(motion::speed), motions), speeds), rest),
                          motions);
    }

    HWY_INLINE void swapDown(std::ptrdiff_t at, Where where) const
    {
        const std::ptrdiff_t stride = m_stride;
        for (std::uint8_t *plane : m_live.grid.planes()) {
            const Bytes upper = load(plane + at);
            const Bytes lower = load(plane + at + stride);
            store(IfThenElse(where, lower, upper), plane + at);
            store(IfThenElse(where, upper, lower), plane + at + stride);
        }
    }

    LiveState &m_live;
    const std::uint8_t *m_enclosed;
    int m_firstColumn;
    int m_endColumn;
    const std::uint8_t *m_weights;
    std::uint8_t *m_motions;
    const std::uint8_t *m_traits;
    const std::uint8_t *m_carried = nullptr; ///< for the row being swept
    const std::uint8_t *m_carriedBelow = nullptr;
    /// Every other row takes its turn, so that no gas is in two pairs and neither way is favoured.
    bool m_rowWanders = false;
    std::ptrdiff_t m_stride;
    Random m_random;
    int m_gain;
    std::vector<std::uint8_t> m_displaced; ///< for each column, whether the cell was just pushed up
    std::vector<PatchFlags> m_due;         ///< the patches that each sweep has to visit
};

} // namespace

void fallInStrip(LiveState &live, const std::uint8_t *enclosed, int firstColumn, int endColumn)
{
    Strip(live, enclosed, firstColumn, endColumn).fall();
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(fallInStrip);

void fall(LiveState &live)
{
    if (!live.beginPass())
        return;
    // A cell that an arch closes counts as fixed while the others fall.
    const std::vector<Point> closed = live.throats.findClosed(live);
    for (const auto [x, y] : closed) {
        live.grid.row(Plane::Weight, y)[x] = weight::fixed;
        live.grid.row(Plane::Motion, y)[x] &= ~motion::speed;
    }
    const std::uint8_t *enclosed =
        live.grid.hasWarmth() ? live.roomTracker.enclosedCells(live) : nullptr;
    live.forEachStrip([&](int firstColumn, int endColumn) {
        SILT_KERNEL(fallInStrip, live.simd)(live, enclosed, firstColumn, endColumn);
    });
    for (const auto [x, y] : closed)
        live.grid.derive({y, x, x + 1});
}

} // namespace silt::cells
#endif
