// Heat is conducted in whole quanta, so what one cell loses its neighbour gains exactly. Only the
// open air keeps its temperature: it takes and gives any amount.
//
// Rows and then columns are done separately, so a cell has two neighbours at a time, and threads
// take bands of rows and then strips of columns. A quantum moves only where it leaves the two cells
// nearer in warmth, which brings every world to an exact rest.

#include "core/cells/engine/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/heat/conduct_heat.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

using WordTag = CappedTag<std::int16_t, 32>;
using UnsignedTag = RebindToUnsigned<WordTag>;
using NarrowTag = Rebind<std::uint8_t, WordTag>;
using Words = Vec<WordTag>;

HWY_INLINE int wordCount()
{
    return static_cast<int>(Lanes(WordTag()));
}

HWY_INLINE Words words(int value)
{
    return Set(WordTag(), static_cast<std::int16_t>(value));
}

HWY_INLINE Words widen(const std::uint8_t *bytes)
{
    return PromoteTo(WordTag(), LoadU(NarrowTag(), bytes));
}

class Conductor
{
public:
    /// `enclosed` masks the cells whose air is not the open air.
    Conductor(const Grid &grid, const std::uint8_t *enclosed)
        : m_enclosed(enclosed)
        , m_low(grid.plane(Plane::WarmthLow))
        , m_high(grid.plane(Plane::WarmthHigh))
        , m_thermals(grid.plane(Plane::Thermal))
        , m_materials(grid.plane(Plane::Material))
    {
    }

    /// Whether the cells of a tile's row are each exactly as warm as the one `step` further on.
    HWY_INLINE bool isEven(std::ptrdiff_t at, std::ptrdiff_t step) const
    {
        Bytes differences = all(0);
        for (std::ptrdiff_t x = at; x < at + tileSide; x += laneCount()) {
            differences = Or(differences, Or(Xor(load(m_low + x), load(m_low + x + step)),
                                             Xor(load(m_high + x), load(m_high + x + step))));
        }
        return AllTrue(Tag(), Eq(differences, all(0)));
    }

    /// Stores in `flows` the quanta that each cell of a tile's row passes to the one `step` further
    /// on. Returns whether any could flow with the right random numbers.
    HWY_INLINE bool measure(std::ptrdiff_t at, std::ptrdiff_t step, NoiseRow noise, int firstX,
                            std::int16_t *flows) const
    {
        if (isEven(at, step)) {
            std::fill_n(flows, tileSide, 0);
            return false;
        }
        auto possible = FirstN(WordTag(), 0);
        for (int x = 0; x < tileSide; x += wordCount()) {
            const Words own = thermalsAt(at + x);
            const Words other = thermalsAt(at + x + step);
            const Words conductance = ShiftRight<thermal::conductanceShift>(Min(own, other));
            const Words rate = Mul(Mul(conductance, conductance), words(thermal::flowUnit));
            const Words difference = Sub(warmth(at + x), warmth(at + x + step));
            const Words gap = Abs(difference);
            const Words response = Max(responseIn(own), responseIn(other));
            const auto flowing =
                AndNot(Lt(gap, Add(response, response)), Lt(words(0), conductance));

            // A flow of less than one quantum per tick becomes the chance of one quantum.
            const Words random =
                Xor(widen(noise.first + firstX + x), widen(noise.second + firstX + x));
            const Words fraction =
                BitCast(WordTag(), ShiftRight<8>(BitCast(UnsignedTag(), Mul(gap, rate))));
            const Words extra = IfThenZeroElse(Lt(fraction, random), words(1));
            const Words quanta = IfThenElseZero(flowing, Max(MulHigh(gap, rate), extra));
            StoreU(IfThenElse(Lt(difference, words(0)), Neg(quanta), quanta), WordTag(), flows + x);
            possible = Or(possible, flowing);
        }
        return !AllFalse(WordTag(), possible);
    }

    HWY_INLINE void settle(std::ptrdiff_t at, const std::int16_t *in, const std::int16_t *out) const
    {
        for (int x = 0; x < tileSide; x += wordCount()) {
            const Words gain = Mul(Sub(LoadU(WordTag(), in + x), LoadU(WordTag(), out + x)),
                                   responseIn(widen(m_thermals + at + x)));
            const Words next = IfThenZeroElse(Eq(widen(m_materials + at + x), words(0)),
                                              Add(warmth(at + x), gain));
            const Words byte = words(UINT8_MAX);
            StoreU(DemoteTo(NarrowTag(), And(next, byte)), NarrowTag(), m_low + at + x);
            StoreU(DemoteTo(NarrowTag(), And(ShiftRight<8>(next), byte)), NarrowTag(),
                   m_high + at + x);
        }
    }

private:
    HWY_INLINE Words warmth(std::ptrdiff_t at) const
    {
        return Or(widen(m_low + at), ShiftLeft<8>(widen(m_high + at)));
    }

    HWY_INLINE Words thermalsAt(std::ptrdiff_t at) const
    {
        const Words thermals = widen(m_thermals + at);
        return AndNot(IfThenElseZero(Eq(widen(m_materials + at), words(0)), widen(m_enclosed + at)),
                      thermals);
    }

    static HWY_INLINE Words responseIn(Words thermals)
    {
        return Add(And(thermals, words(thermal::response)), words(1));
    }

    const std::uint8_t *m_enclosed;
    std::uint8_t *m_low;
    std::uint8_t *m_high;
    const std::uint8_t *m_thermals;
    const std::uint8_t *m_materials;
};

} // namespace

// No heat flows across the border of the awake area: if any could, the patches on both sides would
// have been marked active.

void conductAcross(LiveState &live, const std::uint8_t *enclosed, int band)
{
    const Conductor conductor(live.grid, enclosed);
    const Random random = live.randomFor(RandomStream::HeatAcross);
    std::uint8_t *active = live.activity.activeIn(band);
    live.forEachAwakeSpan(band, [&](Span span) HWY_ATTR {
        const NoiseRow noise = whiteNoise(random.at(span.y));
        std::array<std::int16_t, tileSide + 1> flows{}; // the first is from the tile before
        for (int x = span.begin; x < span.end; x += tileSide) {
            const std::ptrdiff_t at = live.grid.offsetOf({x, span.y});
            flows.front() = flows.back();
            if (conductor.measure(at, 1, noise, x, &flows[1]) || flows.front() != 0) {
                conductor.settle(at, flows.data(), &flows[1]);
                active[x / tileSide] = 1;
            }
        }
    });
}

void conductDown(LiveState &live, const std::uint8_t *enclosed, int firstColumn, int endColumn)
{
    struct Flows
    {
        std::array<std::int16_t, tileSide> quanta{};
        bool isPossible = false;
    };

    const Conductor conductor(live.grid, enclosed);
    const Random random = live.randomFor(RandomStream::HeatDown);
    const PatchFlags &awake = live.activity.awake();
    std::vector<Flows> fromAbove(awake.columns());
    Flows onward;
    for (int band = 0; band < awake.bands(); ++band) {
        const auto [top, bottom] = live.rowsOf(band);
        forEachRun(awake.band(band), firstColumn, endColumn, [&](int first, int end) HWY_ATTR {
            for (int y = top; y < bottom; ++y) {
                const NoiseRow noise = whiteNoise(random.at(y));
                for (int column = first; column < end; ++column) {
                    const std::ptrdiff_t at = live.grid.offsetOf({column * tileSide, y});
                    onward.isPossible = conductor.measure(at, live.grid.stride(), noise,
                                                          column * tileSide, onward.quanta.data());
                    if (!onward.isPossible && !fromAbove[column].isPossible)
                        continue;
                    conductor.settle(at, fromAbove[column].quanta.data(), onward.quanta.data());
                    fromAbove[column] = onward;
                    live.activity.markActive({column * tileSide, y});
                }
            }
        });
    }
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(conductAcross);
HWY_EXPORT(conductDown);

void conductHeat(LiveState &live)
{
    if (!live.grid.hasWarmth() || !live.beginPass())
        return;
    const std::uint8_t *enclosed = live.roomTracker.enclosedCells(live);
    live.forEach(live.activity.awake().bands(),
                 [&](int band) { SILT_KERNEL(conductAcross, live.simd)(live, enclosed, band); });
    live.beginPass();
    live.forEachStrip([&](int firstColumn, int endColumn) {
        SILT_KERNEL(conductDown, live.simd)(live, enclosed, firstColumn, endColumn);
    });
}

} // namespace silt::cells
#endif
