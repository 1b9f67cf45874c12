// This pass moves cells sideways. A row sees the row below as it was before the pass, so rows do
// not affect each other and threads take bands of them. Within a row every cell first says where it
// wants to go; then all the moves that do not clash happen at once, which favours neither side.

#include "core/cells/engine/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/cells/engine/grains/spread.cpp"
#include <hwy/foreach_target.h>

#include "core/cells/engine/lanes-inl.h"
#include "core/cells/engine/tuning.h"

HWY_BEFORE_NAMESPACE();
namespace silt::cells::HWY_NAMESPACE {
namespace {

/// These bits say where a cell intends to go. A cell that stays also says which of two claims on
/// its place it accepts.
namespace intent {
constexpr int goLeft = 1;
constexpr int goRight = 2;
constexpr int prefersLeft = 4;
} // namespace intent

/// Each of a cell's choices uses its own bits of a random byte.
namespace choice {
constexpr int turns = 0x01;
constexpr int slows = 0x02;
constexpr int drifts = 0x08;
constexpr int tires = 0xf0;
} // namespace choice

/// A byte for each cell of a row, with a tile to spare on either side.
class RowBuffer
{
public:
    explicit RowBuffer(std::ptrdiff_t stride)
        : m_bytes(stride + tileSide + tileSide)
    {
    }

    std::uint8_t *at(int x) { return m_bytes.data() + tileSide + x; }

private:
    std::vector<std::uint8_t> m_bytes;
};

HWY_INLINE Where isFresh(Bytes motions)
{
    return Eq(bitsOf(motions, motion::stamina), all(motion::stamina));
}

/// Returns the new motion of cells that go sideways. A step from rest sets a cell running.
HWY_INLINE Bytes motionsAfter(Bytes motions, Where slides, Where steps, Where tires,
                              Where goesRight)
{
    const Bytes stamina = bitsOf(motions, motion::stamina);
    const Bytes fresh =
        IfThenElse(slides, Min(stamina, all(motion::stamina - 1)), all(tuning::grainStamina));
    const Bytes remaining =
        SaturatedSub(IfThenElse(steps, fresh, stamina), IfThenElseZero(tires, all(1)));
    const Bytes heading = IfThenElseZero(goesRight, all(motion::headsRight));
    return Or(bitsOf(motions, motion::speed), Or(heading, remaining));
}

class Band
{
public:
    Band(LiveState &live, int band)
        : m_live(live)
        , m_active(live.activity.activeIn(band))
        , m_spreadRandom(live.randomFor(RandomStream::Spread))
        , m_choiceRandom(live.randomFor(RandomStream::Choice))
        , m_gustRandom(live.random.at(RandomStream::Gust))
        // These two do not depend on the tick, so that a pile that has found its angle can sleep.
        , m_ground(evenNoise(live.random.at(RandomStream::Ground)))
        , m_gripRandom(live.random.at(RandomStream::Grip))
        , m_intents(live.grid.stride())
        , m_swaps(live.grid.stride())
    {
    }

    void spreadRow(Span span, const std::uint8_t *weightsBelow)
    {
        const Grid &grid = m_live.grid;
        const Row row{grid.row(Plane::Weight, span.y), weightsBelow,
                      grid.row(Plane::Traits, span.y), grid.row(Plane::Timer, span.y),
                      grid.row(Plane::Motion, span.y), m_live.carriedRow(span.y)};
        applyFriction(row, span);
        Span busy = isAnyFree(row, span) ? decide<true>(row, span, 0) : Span();
        for (int round = 1; !busy.isEmpty(); ++round) {
            move(busy);
            if (round == tuning::spreadRounds)
                break;
            busy = decide<false>(row, busy, round);
        }
    }

private:
    struct Row
    {
        const std::uint8_t *weights;
        const std::uint8_t *weightsBelow;
        const std::uint8_t *traits;
        const std::uint8_t *timers;
        std::uint8_t *motions;
        const std::uint8_t *carried;
    };

    struct Noise
    {
        NoiseRow chances;
        NoiseRow choices;
        NoiseRow gusts;
        NoiseRow grips;
    };

    /// Keeps a grain from falling much faster than those beside it. Without this the plug above the
    /// hole of a hopper would drop freely, and a taller plug would drop faster.
    void applyFriction(const Row &row, Span span)
    {
        Bytes left = load(row.motions + span.begin - 1);
        for (int x = span.begin; x < span.end; x += laneCount()) {
            const Bytes own = load(row.motions + x);
            const Bytes besideLeft = left;
            left = load(row.motions + x + laneCount() - 1); // read before it is overwritten
            const Bytes speeds = bitsOf(own, motion::speed);
            const Where fast =
                And(Lt(all(motion::speedUnit), speeds), isPowder(load(row.weights + x)));
            if (nowhere(fast))
                continue;
            const auto limit = [&](Bytes beside, int side) HWY_ATTR {
                return IfThenElse(isPowder(load(row.weights + x + side)),
                                  Add(bitsOf(beside, motion::speed), all(motion::speedUnit)),
                                  speeds);
            };
            const Bytes slowed =
                Min(speeds, Min(limit(besideLeft, -1), limit(load(row.motions + x + 1), 1)));
            store(IfThenElse(fast, Or(AndNot(all(motion::speed), own), slowed), own),
                  row.motions + x);
        }
    }

    /// Tells quickly whether a row has a gas, or a cell that can push its neighbour aside.
    static bool isAnyFree(const Row &row, Span span)
    {
        for (int x = span.begin; x < span.end; x += laneCount()) {
            const Bytes own = load(row.weights + x);
            const Where isOpen = Or(pushesAside(own, load(row.weights + x - 1)),
                                    pushesAside(own, load(row.weights + x + 1)));
            if (!nowhere(Or(isGas(own), And(isLoose(own), isOpen))))
                return true;
        }
        return false;
    }

    /// Fills in the intents. Returns the part of the row in which anything may move.
    template<bool isFirst>
    Span decide(const Row &row, Span span, int round)
    {
        const int key = span.y * tuning::spreadRounds + round;
        const Noise noise{whiteNoise(m_spreadRandom.at(key)), whiteNoise(m_choiceRandom.at(key)),
                          isFirst ? gusts(m_gustRandom, m_live.moveRound, span.y) : NoiseRow{},
                          isFirst ? whiteNoise(m_gripRandom.at(span.y)) : NoiseRow{}};
        int first = span.end;
        int last = -1;
        for (int x = span.begin; x < span.end; x += laneCount()) {
            if (decideLanes<isFirst>(row, noise, x)) {
                m_active[x / tileSide] = 1;
                first = std::min(first, x);
                last = x;
            }
        }
        if (last < 0)
            return {};
        std::fill_n(m_intents.at(span.begin - Grid::reach), Grid::reach, 0);
        std::fill_n(m_intents.at(span.end), Grid::reach, 0);
        // The span covers whole tiles, so that the result does not depend on the vector width. One
        // more tile on each side allows for moves across borders.
        return {span.y, std::max(span.begin, (first / tileSide - 1) * tileSide),
                std::min(span.end, (last / tileSide + 2) * tileSide)};
    }

    HWY_INLINE Bytes roughnessAt(int x) const
    {
        return Or(randomBytes(m_ground, x), all(traits::rolling));
    }

    HWY_INLINE static Bytes gripsAt(const Noise &noise, int x)
    {
        return AndNot(all(traits::rolling), randomBytes(noise.grips, x));
    }

    /// Gusts make a plume waver. They would sweep a gas that lasts into a corner.
    HWY_INLINE static Bytes rightwardOdds(const Noise &noise, int x, Where isPlume)
    {
        return IfThenElse(isPlume, Add(load(noise.gusts.first + x), load(noise.gusts.second + x)),
                          all(128));
    }

    HWY_INLINE static Bytes wanderingOdds(Where isPlume)
    {
        return IfThenElse(isPlume, all(tuning::plumeWanders), all(tuning::gasWanders));
    }

    /// Returns whether any of these cells could move, with the right random numbers.
    template<bool isFirst>
    HWY_INLINE bool decideLanes(const Row &row, const Noise &noise, int x)
    {
        const Bytes own = load(row.weights + x);
        const Bytes left = load(row.weights + x - 1);
        const Bytes right = load(row.weights + x + 1);
        const Where liquid = isLiquid(own);
        const Where loose = isFirst ? isLoose(own) : liquid;
        const Where gas = isGas(own);
        const Where openLeft =
            except(And(loose, pushesAside(own, left)), isHeldByFlow(own, left, row.carried + x));
        const Where openRight =
            except(And(loose, pushesAside(own, right)), isHeldByFlow(own, right, row.carried + x));
        const Bytes choices = randomBytes(noise.choices, x);
        const Bytes staying = bitsOf(choices, intent::prefersLeft);
        if (nowhere(Or(openLeft, openRight)) && (!isFirst || nowhere(gas))) {
            store(staying, m_intents.at(x));
            return false;
        }

        const Bytes motions = load(row.motions + x);
        const Bytes mobility = bitsOf(load(row.traits + x), traits::mobility);
        const Bytes chances = randomBytes(noise.chances, x);
        const Where headsRight = has(motions, motion::headsRight);
        const Bytes beneath = load(row.weightsBelow + x);
        const Where slides = Or(liquid, floatsIn(own, beneath));
        const Where resting = except(lacks(motions, motion::speed), pushesAside(own, beneath));

        // At rest, a cell makes for a drop beside it. A grain on rough ground also rolls toward one
        // that is two cells off, which sets the angle of a pile; a liquid, or a grain afloat, runs
        // until its stamina is used up.
        const Where runs = And(slides, has(motions, motion::stamina));
        const Where rolls = Or(liquid, Lt(roughnessAt(x), mobility));
        // A sticky grain holds on at the very brink, in a share of all places.
        Where free = resting;
        if constexpr (isFirst)
            free = And(resting, Or(slides, Lt(gripsAt(noise, x), mobility)));
        const auto leadsOn = [&](Where open, int side) HWY_ATTR {
            const Where near = pushesAside(own, load(row.weightsBelow + x + side));
            const Where far = displaces(
                own, Max(load(row.weights + x + 2 * side), load(row.weightsBelow + x + 2 * side)));
            return And(And(open, free), Or(Or(near, runs), And(rolls, far)));
        };
        const Where canLeft = leadsOn(openLeft, -1);
        const Where canRight = leadsOn(openRight, 1);
        const Where ahead = choose(headsRight, canRight, canLeft);
        const Where tries = Lt(chances, IfThenElse(liquid, mobility, all(tuning::grainRolls)));
        const Where turns = except(And(Or(canLeft, canRight), has(choices, choice::turns)), ahead);
        const Where steps = And(tries, Or(ahead, turns));

        Where possible = Or(canLeft, canRight);
        Where goes = steps;
        Where goesRight = Xor(headsRight, turns);
        Where tires = And(steps, lacks(choices, choice::tires));
        if constexpr (isFirst) {
            // What ran off an edge keeps going for a while, and so clears the way for the next.
            const Where running = except(has(motions, motion::stamina), isFresh(motions));
            const Where mayDrift =
                except(And(running, choose(headsRight, openRight, openLeft)), resting);
            const Where drifts = And(mayDrift, And(tries, has(choices, choice::drifts)));
            tires = Or(tires, And(drifts, has(choices, choice::slows)));

            const auto admitsGas = [&](Bytes other) HWY_ATTR {
                return except(And(gas, isAiry(other)), Eq(other, own));
            };
            const Where isPlume = has(load(row.timers + x), UINT8_MAX);
            const Where blownRight = Lt(chances, rightwardOdds(noise, x, isPlume));
            const Where wanders = And(choose(blownRight, admitsGas(right), admitsGas(left)),
                                      Lt(choices, wanderingOdds(isPlume)));
            possible = Or(Or(possible, mayDrift), Or(admitsGas(left), admitsGas(right)));
            goes = Or(Or(goes, drifts), wanders);
            goesRight = choose(gas, blownRight, goesRight);
        }

        // Gases keep no motion.
        const Bytes moved = motionsAfter(motions, slides, steps, tires, goesRight);
        store(IfThenElse(except(goes, gas), moved, motions), row.motions + x);
        const Bytes going = IfThenElse(goesRight, all(intent::goRight), all(intent::goLeft));
        store(IfThenElse(goes, going, staying), m_intents.at(x));
        return !nowhere(possible);
    }

    void move(Span span)
    {
        const std::uint8_t *intents = m_intents.at(0);
        std::uint8_t *swaps = m_swaps.at(0);
        swaps[span.begin - 1] = 0;
        m_changing.clear();
        for (int x = span.begin; x < span.end; x += laneCount()) {
            const Where swapsRight = swapsWithRight(intents + x);
            storeMask(swapsRight, swaps + x);
            if (!nowhere(swapsRight) || swaps[x - 1] != 0)
                m_changing.push_back(x);
        }

        const std::ptrdiff_t offset = m_live.grid.offsetOf({0, span.y});
        for (std::uint8_t *plane : m_live.grid.planes()) {
            std::uint8_t *cells = plane + offset;
            // Each result is stored a step late, as the next vector still has to read its last
            // cell.
            Bytes result = all(0);
            std::uint8_t *target = m_spare.data();
            for (const int x : m_changing) {
                const Bytes fromLeft =
                    IfThenElse(loadMask(swaps + x - 1), load(cells + x - 1), load(cells + x));
                const Bytes next = IfThenElse(loadMask(swaps + x), load(cells + x + 1), fromLeft);
                store(result, std::exchange(target, cells + x));
                result = next;
            }
            store(result, target);
        }
    }

    /// A move happens if its target stays put and has no rival claim that it prefers.
    static HWY_INLINE Where swapsWithRight(const std::uint8_t *intents)
    {
        const Bytes own = load(intents);
        const Bytes next = load(intents + 1);
        const auto stays = [](Bytes cell)
                               HWY_ATTR { return lacks(cell, intent::goLeft | intent::goRight); };
        const Where rightward =
            And(And(has(own, intent::goRight), stays(next)),
                Or(lacks(load(intents + 2), intent::goLeft), has(next, intent::prefersLeft)));
        const Where leftward =
            And(And(has(next, intent::goLeft), stays(own)),
                Or(lacks(load(intents - 1), intent::goRight), lacks(own, intent::prefersLeft)));
        return Or(rightward, leftward);
    }

    LiveState &m_live;
    std::uint8_t *m_active;
    Random m_spreadRandom;
    Random m_choiceRandom;
    Random m_gustRandom;
    NoiseRow m_ground;
    Random m_gripRandom;
    RowBuffer m_intents;
    RowBuffer m_swaps;           ///< a mask: the cell trades places with the one to its right
    std::vector<int> m_changing; ///< the first column of each vector that has such a cell
    std::array<std::uint8_t, tileSide> m_spare{};
};

} // namespace

void spreadInBand(LiveState &live, int index, const std::uint8_t *weightsBelowBand)
{
    const int bottom = live.rowsOf(index).second;
    std::optional<Band> band;
    live.forEachAwakeSpan(index, [&](Span span) {
        if (!band)
            band.emplace(live, index);
        band->spreadRow(span, span.y + 1 < bottom ? live.grid.row(Plane::Weight, span.y + 1)
                                                  : weightsBelowBand);
    });
}

} // namespace silt::cells::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace silt::cells {

HWY_EXPORT(spreadInBand);

void spread(LiveState &live)
{
    if (!live.beginPass())
        return;
    const PatchFlags &awake = live.activity.awake();
    const std::ptrdiff_t stride = live.grid.stride();

    // The row below a band belongs to another thread, so each band gets a copy of it.
    live.bandFloors.resize(awake.bands() * stride + tileSide);
    const auto floorOf = [&](int band) { return &live.bandFloors[band * stride + Grid::reach]; };
    for (int band = 0; band < awake.bands(); ++band) {
        const std::uint8_t *weights = live.grid.row(Plane::Weight, live.rowsOf(band).second);
        forEachRun(awake.band(band), 0, awake.columns(), [&](int first, int end) {
            const int begin = first * tileSide - Grid::reach;
            std::copy_n(weights + begin, (end - first) * tileSide + 2 * Grid::reach,
                        floorOf(band) + begin);
        });
    }
    live.forEach(awake.bands(), [&](int band) {
        SILT_KERNEL(spreadInBand, live.simd)(live, band, floorOf(band));
    });
}

} // namespace silt::cells
#endif
