// The air carries gases along in the grid, and makes flyers of light grains. It does so wherever it
// moves, awake or not, and wakes what it moves.

#include "core/cells/engine/air_survey.h"
#include "core/cells/engine/passes.h"

namespace silt::cells {
namespace {

/// A grain at rest stays until its share of the breeze is this fast. One that falls needs less.
constexpr int liftOff = Airflow::unit / 6;
constexpr int blowingAside = liftOff / 4;

struct Drift
{
    Point place;
    Point cells; ///< how far it has yet to go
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

/// The air is still right at the ground, so a grain goes by that a little way above.
Point breezeOver(const Field &field, Point place)
{
    constexpr int height = 3 * Airflow::blockSide / 2;
    for (int climbed = 0; climbed < height && field.grid.isAiry(place + Point{0, -1}); ++climbed)
        --place.y;
    return field.air.flow.velocityAt(place);
}

std::optional<TakeOff> takeOff(const Field &field, Point place, Dice &dice)
{
    const double windage = field.materialAt(place).windage;
    if (windage == 0)
        return std::nullopt;
    const Point breeze = breezeOver(field, place);
    const auto speed = static_cast<int>(std::max(std::abs(breeze.x), -breeze.y) * windage);
    const bool isFalling = field.grid.isAiry(place + Point{0, 1});
    const int excess = speed - (isFalling ? blowingAside : liftOff);
    if (excess <= 0 || (!isFalling && dice.below(4 * Airflow::unit) >= excess))
        return std::nullopt;
    constexpr int scale = Airflow::unit / Flyer::unit;
    // One that lay still hops, to get clear of its neighbours.
    return TakeOff{place,
                   {static_cast<int>(breeze.x * windage) / scale,
                    isFalling ? Flyer::unit : -3 * Flyer::unit / 2 - speed / scale}};
}

int wholeCells(int velocity, std::uint64_t bits)
{
    const int cells = (std::abs(velocity) + static_cast<int>(bits % Airflow::unit)) / Airflow::unit;
    return velocity < 0 ? -cells : cells;
}

Findings findInRows(const Field &field, int top, int bottom)
{
    const Dice dice = field.diceFor(Roll::Drift);
    Findings findings;
    std::vector<int> columns;
    for (int y = top; y < bottom; ++y) {
        findExposed(field, y, columns);
        std::size_t count = findings.gases.size();
        findings.gases.resize(count + columns.size());
        Dice rowDice = dice.at(y);
        for (const int x : columns) {
            const Point place{x, y};
            if (field.grid.isAiry(place)) {
                const Point velocity = field.air.flow.velocityAt(place);
                const std::uint64_t bits = rowDice.bits();
                const Point cells{wholeCells(velocity.x, bits), wholeCells(velocity.y, bits >> 32)};
                findings.gases[count] = {place, cells};
                count += (cells.x | cells.y) != 0 ? 1 : 0;
            } else if (const std::optional<TakeOff> grain = takeOff(field, place, rowDice)) {
                findings.grains.push_back(*grain);
            }
        }
        findings.gases.resize(count);
    }
    return findings;
}

/// Moves a cell through empty space, as far as it wants to go in one direction.
void advance(Field &field, Drift &drift, Point step)
{
    Point target = drift.place;
    for (int left = drift.cells.x * step.x + drift.cells.y * step.y;
         left > 0 && field.grid.isVacant(target + step); --left)
        target = target + step;
    if (target == drift.place)
        return;
    field.exchange(drift.place, target);
    drift.place = target;
}

} // namespace

void drift(Field &field)
{
    const BlockRows moving = field.air.moving;
    if (moving.isEmpty())
        return;
    const auto rowOf = [&](int block) {
        return std::clamp(block * Airflow::blockSide, 0, field.setup.size.height);
    };
    const int top = rowOf(moving.first - 2);
    const int bottom = rowOf(moving.end + 1);
    std::vector<Findings> bands(divideRoundingUp(bottom - top, bandHeight));
    field.forEach(static_cast<int>(bands.size()), [&](int band) {
        const int first = top + band * bandHeight;
        bands[band] = findInRows(field, first, std::min(first + bandHeight, bottom));
    });
    for (const Findings &findings : bands) {
        for (const auto &[place, velocity] : findings.grains)
            field.hurl(place, place, velocity);
    }

    // Those in front go first and make room, so that a cloud moves as a whole.
    std::vector<Drift *> movers;
    const auto sweep = [&](Direction direction) {
        const Point step = stepOf(direction);
        const bool isBackward = step.x + step.y > 0;
        for (std::size_t band = 0; band < bands.size(); ++band) {
            std::vector<Drift> &drifts = bands[isBackward ? bands.size() - 1 - band : band].gases;
            // Picked out first, as a branch on each would be mispredicted half of the time.
            movers.resize(drifts.size());
            std::size_t count = 0;
            for (Drift &each : drifts) {
                movers[count] = &each;
                count += each.cells.x * step.x + each.cells.y * step.y > 0 ? 1 : 0;
            }
            for (std::size_t index = 0; index < count; ++index)
                advance(field, *movers[isBackward ? count - 1 - index : index], step);
        }
    };
    const bool isLeftFirst = field.diceFor(Roll::Drift).chance(0.5);
    sweep(Direction::Up);
    sweep(isLeftFirst ? Direction::Left : Direction::Right);
    sweep(isLeftFirst ? Direction::Right : Direction::Left);
    sweep(Direction::Down);
}

} // namespace silt::cells
