// The air carries gases along in the grid, and makes flyers of light grains. It does so wherever it
// moves, awake or not, and wakes what it moves.

#include "core/cells/engine/air/air_blocks.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

constexpr int blowingAside = tuning::liftOff / 4;

struct Drift
{
    Point place;
    Point cells;            ///< how far the gas has yet to move
    bool isStopped = false; ///< it was to rise or sink, and could not
};

struct TakeOff
{
    Point place;
    Point velocity;
};

struct Findings
{
    std::vector<Drift> gases;
    std::vector<TakeOff> grains;
};

/// The air is still right at the ground, so a grain uses the velocity a little way above it.
Point breezeOver(const LiveState &live, Point place)
{
    constexpr int height = 3 * Airflow::blockSide / 2;
    for (int climbed = 0; climbed < height && live.grid.isAiry(place + Point{0, -1}); ++climbed)
        --place.y;
    return live.air.flow.velocityAt(place);
}

std::optional<TakeOff> takeOff(const LiveState &live, Point place, Random &random)
{
    const double windage = live.materialAt(place).windage;
    if (windage == 0)
        return std::nullopt;
    const Point breeze = breezeOver(live, place);
    const auto speed = static_cast<int>(std::max(std::abs(breeze.x), -breeze.y) * windage);
    const bool isFalling = live.grid.isAiry(place + Point{0, 1});
    const int excess = speed - (isFalling ? blowingAside : tuning::liftOff);
    if (excess <= 0 || (!isFalling && random.below(4 * Airflow::unit) >= excess))
        return std::nullopt;
    constexpr int scale = Airflow::unit / Flyer::unit;
    // A grain that lay still hops, to get clear of its neighbours.
    return TakeOff{place,
                   {static_cast<int>(breeze.x * windage) / scale,
                    isFalling ? Flyer::unit : -3 * Flyer::unit / 2 - speed / scale}};
}

int wholeCells(int velocity, std::uint64_t bits)
{
    const int cells = (std::abs(velocity) + static_cast<int>(bits % Airflow::unit)) / Airflow::unit;
    return velocity < 0 ? -cells : cells;
}

Findings findInRows(const LiveState &live, int top, int bottom)
{
    const Random random = live.randomFor(RandomStream::Drift);
    Findings findings;
    std::vector<int> columns;
    for (int y = top; y < bottom; ++y) {
        findExposed(live, y, columns);
        std::size_t count = findings.gases.size();
        findings.gases.resize(count + columns.size());
        Random rowRandom = random.at(y);
        for (const int x : columns) {
            const Point place{x, y};
            if (live.grid.isAiry(place)) {
                const Point velocity = live.air.flow.velocityAt(place);
                const std::uint64_t bits = rowRandom.bits();
                const Point cells{wholeCells(velocity.x, bits), wholeCells(velocity.y, bits >> 32)};
                findings.gases[count] = {place, cells};
                count += (cells.x | cells.y) != 0 ? 1 : 0;
            } else if (const std::optional<TakeOff> grain = takeOff(live, place, rowRandom)) {
                findings.grains.push_back(*grain);
            }
        }
        findings.gases.resize(count);
    }
    return findings;
}

/// Moves a cell through empty space, as far as it wants to go in one direction.
void advance(LiveState &live, Drift &drift, Point step)
{
    Point target = drift.place;
    for (int left = drift.cells.x * step.x + drift.cells.y * step.y;
         left > 0 && live.grid.isVacant(target + step); --left)
        target = target + step;
    if (target == drift.place) {
        drift.isStopped |= step.y != 0;
        return;
    }
    live.exchange(drift.place, target);
    // The other coordinate tells threads whose cell this is, so it is not written.
    (step.x != 0 ? drift.place.x : drift.place.y) = step.x != 0 ? target.x : target.y;
}

/// Moves the gases that go one way within the lanes `[first, end)`, which are rows or columns. The
/// cells in front go first and make room, so that a cloud moves as a whole.
void sweepLanes(LiveState &live, std::span<Findings> bands, Point step, int first, int end)
{
    const bool isBackward = step.x + step.y > 0;
    const int Point::*along = step.x != 0 ? &Point::x : &Point::y;
    const int Point::*lane = step.x != 0 ? &Point::y : &Point::x;
    std::vector<Drift *> movers;
    for (std::size_t band = 0; band < bands.size(); ++band) {
        std::vector<Drift> &drifts = bands[isBackward ? bands.size() - 1 - band : band].gases;
        // The cells that move this way are collected first, as a branch on each would be
        // mispredicted half of the time.
        movers.resize(drifts.size());
        std::size_t count = 0;
        for (Drift &each : drifts) {
            movers[count] = &each;
            count += static_cast<int>(each.cells.*along * step.*along > 0)
                     & static_cast<int>(static_cast<unsigned>(each.place.*lane - first)
                                        < static_cast<unsigned>(end - first));
        }
        for (std::size_t index = 0; index < count; ++index)
            advance(live, *movers[isBackward ? count - 1 - index : index], step);
    }
}

/// Lanes do not affect each other, so threads take whole patches of them.
void sweep(LiveState &live, std::span<Findings> bands, Direction direction)
{
    const Point step = stepOf(direction);
    const int side = step.x != 0 ? bandHeight : tileSide;
    const int patches =
        divideRoundingUp(step.x != 0 ? live.setup.size.height : live.setup.size.width, side);
    std::size_t gases = 0;
    for (const Findings &findings : bands)
        gases += findings.gases.size();
    // Flow counters take one move at a time.
    const int parts = live.flowTracker.isCounting()
                          ? 1
                          : std::clamp(static_cast<int>(gases / tuning::gasesWorthSharing), 1,
                                       live.threadCount());
    live.forEach(parts, [&](int part) {
        sweepLanes(live, bands, step, patches * part / parts * side,
                   patches * (part + 1) / parts * side);
    });
}

/// A gas that the wind presses against more of it gives way to the side, at the end of its row. So
/// it spreads out under whatever stops it, rather than heap up there.
void spreadOut(LiveState &live, const Drift &drift, Random random)
{
    const Grid &grid = live.grid;
    const Point step{random.chance(0.5) ? 1 : -1, 0};
    Point end = drift.place;
    for (int left = tuning::gasSpreadReach; left > 0 && grid.isAiry(end);
         --left, end = end + step) {
        if (grid.isVacant(end)) {
            live.exchange(drift.place, end);
            return;
        }
    }
}

} // namespace

void drift(LiveState &live)
{
    const BlockRows moving = live.air.moving;
    if (moving.isEmpty())
        return;
    const auto rowOf = [&](int block) {
        return std::clamp(block * Airflow::blockSide, 0, live.setup.size.height);
    };
    const int top = rowOf(moving.first - 2);
    const int bottom = rowOf(moving.end + 1);
    std::vector<Findings> bands(divideRoundingUp(bottom - top, bandHeight));
    live.forEach(static_cast<int>(bands.size()), [&](int band) {
        const int first = top + band * bandHeight;
        bands[band] = findInRows(live, first, std::min(first + bandHeight, bottom));
    });
    for (const Findings &findings : bands) {
        for (const auto &[place, velocity] : findings.grains)
            live.throwCell(place, place, velocity);
    }

    const bool isLeftFirst = live.randomFor(RandomStream::Drift).chance(0.5);
    sweep(live, bands, Direction::Up);
    sweep(live, bands, isLeftFirst ? Direction::Left : Direction::Right);
    sweep(live, bands, isLeftFirst ? Direction::Right : Direction::Left);
    sweep(live, bands, Direction::Down);
    const Random random = live.randomFor(RandomStream::Drift).at(RandomStream::Spread);
    for (const Findings &findings : bands) {
        for (const Drift &each : findings.gases) {
            if (each.isStopped && live.lookup[live.grid.materialAt(each.place)].isLastingGas)
                spreadOut(live, each, random.at(live.grid.offsetOf(each.place)));
        }
    }
}

} // namespace silt::cells
