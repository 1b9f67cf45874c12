// Vertical movement. Columns do not affect each other, so threads take strips of them. A strip is
// swept bottom-up, which lets a whole stack follow its lowest cell down within one sweep.

#include "core/cells/engine/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/fall.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

constexpr int sweepsPerTick = 4;
constexpr int speedPerSweep = 4 * motion::speedUnit;
constexpr int topSpeed = (sweepsPerTick - 1) * speedPerSweep;
constexpr int ticksPerSpeedUnit = 2;

// Chances each tick, out of 256.
constexpr int sinkThroughLiquid = 112;
constexpr int sinkThroughGas = 200;
constexpr int gasesMix = 28;

class Strip
{
public:
    Strip(Field &field, int firstColumn, int endColumn)
        : m_field(field)
        , m_firstColumn(firstColumn)
        , m_endColumn(endColumn)
        , m_weights(field.grid.plane(Plane::Weight))
        , m_motions(field.grid.plane(Plane::Motion))
        , m_traits(field.grid.plane(Plane::Traits))
        , m_stride(field.grid.stride())
        , m_dice(field.diceFor(Roll::Fall))
        , m_gain(field.beat % ticksPerSpeedUnit == 0 ? motion::speedUnit : 0)
        , m_displaced(m_stride)
        , m_due(field.activity.awake())
        , m_fast(field.setup.size)
    {
    }

    void fall()
    {
        sweep<true>(0);
        for (int index = 1; index < sweepsPerTick && m_fast.count() > 0; ++index) {
            std::swap(m_due, m_fast);
            m_fast.clear();
            sweep<false>(index);
        }
    }

private:
    struct Outcome
    {
        bool stirred = false;
        bool fast = false;
    };

    template<bool isFirst>
    void sweep(int index)
    {
        for (int band = m_due.bands() - 1; band >= 0; --band) {
            std::uint8_t *due = m_due.band(band);
            if constexpr (isFirst) {
                // A gap can climb through any number of sleeping patches in one sweep.
                const std::uint8_t *beneath = m_field.activity.stirredIn(band + 1);
                for (int column = m_firstColumn; column < m_endColumn; ++column)
                    due[column] |= beneath[column];
            }
            forEachRun(due, m_firstColumn, m_endColumn,
                       [&](int first, int end) { sweepRun<isFirst>(index, band, first, end); });
        }
    }

    template<bool isFirst>
    void sweepRun(int index, int band, int firstColumn, int endColumn)
    {
        std::uint8_t *stirred = m_field.activity.stirredIn(band);
        std::uint8_t *fast = m_fast.band(band);
        const auto [top, bottom] = m_field.rowsOf(band);
        for (int y = bottom - 1; y >= top; --y) {
            const NoiseRow noise = whiteNoise(m_dice.at(y));
            for (int x = firstColumn * tileSide; x < endColumn * tileSide; x += laneCount()) {
                const std::ptrdiff_t at = y * m_stride + x;
                const Outcome outcome =
                    isFirst ? firstStep(at, x, noise) : furtherStep(at, x, noise, index);
                if (outcome.stirred)
                    stirred[x / tileSide] = 1;
                if (outcome.fast)
                    fast[x / tileSide] = 1;
            }
        }
        // Fast cells may have left for the band below, which this sweep has already passed.
        std::uint8_t *fastBeneath = m_fast.band(band + 1);
        for (int column = firstColumn; column < endColumn; ++column)
            fastBeneath[column] |= fast[column];
    }

    /// Everything that can move does so by one cell, and speeds up or comes to rest.
    HWY_INLINE Outcome firstStep(std::ptrdiff_t at, int x, NoiseRow noise)
    {
        const Bytes upper = load(m_weights + at);
        const Bytes lower = load(m_weights + at + m_stride);
        const Bytes motions = load(m_motions + at);
        const Where unsupported = And(isLoose(upper), displaces(upper, lower));
        const Where twoGases = except(isAiry(Max(upper, lower)), Eq(upper, lower));
        const Where underWay = has(motions, motion::speed);
        if (nowhere(Or(Or(unsupported, twoGases), underWay))) {
            store(all(0), &m_displaced[x]);
            return {};
        }

        // A cell plunges through empty space, and through gas once it is fast. Otherwise it trades
        // places by chance, as two gases do: mostly the way that their weights want.
        const Bytes dice = roll(noise, x);
        const Where overAir = Eq(lower, all(weight::air));
        const Where overGas = isAiry(lower);
        const Where plunges = Or(overAir, except(overGas, below(motions, speedPerSweep)));
        const Bytes sinking = IfThenElse(overGas, all(sinkThroughGas), all(sinkThroughLiquid));
        const Bytes gasTraits =
            IfThenElse(overAir, load(m_traits + at), load(m_traits + at + m_stride));
        const Bytes mixing =
            IfThenElse(Lt(lower, upper), bitsOf(gasTraits, traits::mobility), all(gasesMix));
        const Where trades =
            Or(And(unsupported, Lt(dice, sinking)), And(twoGases, Lt(dice, mixing)));
        // Only empty space may climb more than one cell in a sweep; a bubble would reach the
        // surface at once.
        const Where moves =
            Or(And(unsupported, plunges), except(trades, loadMask(&m_displaced[x])));
        storeMask(except(moves, overAir), &m_displaced[x]);

        // Falling gains speed, and meeting a liquid loses all of it.
        const Bytes speeds = bitsOf(motions, motion::speed);
        const Bytes faster =
            Min(Max(Add(speeds, all(m_gain)), all(motion::speedUnit)), all(topSpeed));
        const Where falls = And(And(moves, unsupported), overGas);
        const Bytes wanted =
            IfThenElse(falls, faster, IfThenZeroElse(except(unsupported, overGas), speeds));
        const Bytes next =
            limitSpeed(at, upper, motions, wanted, moves, Or(underWay, And(moves, unsupported)));
        store(next, m_motions + at);
        swapDown(at, moves);
        return {true, !nowhere(And(falls, Lt(all(motion::speedUnit), wanted)))};
    }

    /// Cells that are fast enough fall one cell further.
    HWY_INLINE Outcome furtherStep(std::ptrdiff_t at, int x, NoiseRow noise, int index)
    {
        const Bytes motions = load(m_motions + at);
        const Bytes speeds = bitsOf(motions, motion::speed);
        // Dither turns a fraction of a cell a tick into a chance, and frays what falls together.
        const Bytes reach =
            SaturatedAdd(speeds, bitsOf(roll(noise, x), speedPerSweep - motion::speedUnit));
        const Where moves =
            And(Lt(all(index * speedPerSweep), reach), isAiry(load(m_weights + at + m_stride)));
        if (nowhere(moves))
            return {};
        store(limitSpeed(at, load(m_weights + at), motions, speeds, moves, moves), m_motions + at);
        swapDown(at, moves);
        return {true, true};
    }

    /// The new motion of the `affected` cells: the speed they want, but no more than that of
    /// whatever they end up on. Coming to rest restores a cell's stamina.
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
        for (std::uint8_t *plane : m_field.grid.planes()) {
            const Bytes upper = load(plane + at);
            const Bytes lower = load(plane + at + stride);
            store(IfThenElse(where, lower, upper), plane + at);
            store(IfThenElse(where, upper, lower), plane + at + stride);
        }
    }

    Field &m_field;
    int m_firstColumn;
    int m_endColumn;
    const std::uint8_t *m_weights;
    std::uint8_t *m_motions;
    const std::uint8_t *m_traits;
    std::ptrdiff_t m_stride;
    Dice m_dice;
    int m_gain;
    std::vector<std::uint8_t> m_displaced; ///< by column: the row below was just pushed up
    PatchFlags m_due;                      ///< what this sweep visits
    PatchFlags m_fast;                     ///< what the next one has to
};

} // namespace

void fallInStrip(Field &field, int firstColumn, int endColumn)
{
    Strip(field, firstColumn, endColumn).fall();
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(fallInStrip);

void fall(Field &field)
{
    if (!field.beginPass())
        return;
    field.forEachStrip([&](int firstColumn, int endColumn) {
        SILT_KERNEL(fallInStrip, field.simd)(field, firstColumn, endColumn);
    });
}

} // namespace silt::cells
#endif
