#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"
#include "core/cells/engine/timer.h"

namespace silt::cells {
namespace {

/// A tip leans from this far left to this far right, in eighths of its steps.
constexpr int widestLean = 6;
constexpr int leanSteps = 8;

int leanOf(const Cell &tip)
{
    const int amount = tip.motion & motion::stamina;
    return (tip.motion & motion::headsRight) != 0 ? amount : -amount;
}

Cell leaning(Cell tip, int lean)
{
    const int amount = std::min(std::abs(lean), widestLean);
    tip.motion = static_cast<std::uint8_t>(amount | (lean > 0 ? motion::headsRight : 0));
    return tip;
}

Point chooseStep(const Growth &growth, int lean, Dice &dice)
{
    if (!dice.chance(growth.upright))
        return sides[dice.below(sides.size())];
    if (dice.below(leanSteps) < std::abs(lean))
        return {lean > 0 ? 1 : -1, 0};
    return stepOf(Direction::Up);
}

void grow(Field &field, const Event &event, Dice &dice)
{
    const Point place = event.place;
    const std::optional<Growth> &growth = field.materialAt(place).grows;
    if (!growth)
        return;
    const Cell tip = field.grid.at(place);
    int lean = leanOf(tip);
    const Point next = place + chooseStep(*growth, lean, dice);
    if (!field.grid.isVacant(next)) {
        field.put(place, leaning(tip, lean + dice.between(-1, 1)));
        return;
    }
    const int side = dice.chance(0.5) ? 1 : -1;
    if (const Point fork = place + Point{side, 0};
        fork != next && field.grid.isVacant(fork) && dice.chance(growth->branching)) {
        // A branch is shorter than what is left of its parent, and the two bend apart.
        Cell branch = leaning(tip, side * dice.between(widestLean / 2, widestLean));
        branch.timer = timer::fromTicks(timer::toTicks(tip.timer) * dice.between(5, 8) / 10 + 1);
        field.put(fork, branch);
        lean -= side;
    }
    field.put(next, leaning(tip, lean));
    transform(field, place, growth->stem, dice);
}

} // namespace

void considerGrowth(Site &site, const Growth &growth)
{
    if (!site.grid.isBurning(site.place) && site.happens(growth.chance))
        site.plan(grow);
}

} // namespace silt::cells
