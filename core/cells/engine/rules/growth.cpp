#include "core/cells/engine/materials/timer.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"

namespace silt::cells {
namespace {

/// A tip leans from this far left to this far right, in eighths of its steps.
constexpr int maxLean = 6;
constexpr int leanSteps = 8;

int leanOf(const Cell &tip)
{
    const int amount = tip.motion & motion::stamina;
    return (tip.motion & motion::headsRight) != 0 ? amount : -amount;
}

Cell leaning(Cell tip, int lean)
{
    const int amount = std::min(std::abs(lean), maxLean);
    tip.motion = static_cast<std::uint8_t>(amount | (lean > 0 ? motion::headsRight : 0));
    return tip;
}

Point chooseStep(const Growth &growth, int lean, Random &random)
{
    if (!random.chance(growth.upright))
        return sides[random.below(sides.size())];
    if (random.below(leanSteps) < std::abs(lean))
        return {lean > 0 ? 1 : -1, 0};
    return stepOf(Direction::Up);
}

void grow(LiveState &live, const Event &event, Random &random)
{
    const Point place = event.place;
    const std::optional<Growth> &growth = live.materialAt(place).grows;
    if (!growth)
        return;
    const Cell tip = live.grid.at(place);
    int lean = leanOf(tip);
    const Point next = place + chooseStep(*growth, lean, random);
    if (!live.grid.isVacant(next)) {
        live.put(place, leaning(tip, lean + random.between(-1, 1)));
        return;
    }
    const int side = random.chance(0.5) ? 1 : -1;
    if (const Point fork = place + Point{side, 0};
        fork != next && live.grid.isVacant(fork) && random.chance(growth->branching)) {
        // A branch is shorter than what is left of its parent, and the two bend apart.
        Cell branch = leaning(tip, side * random.between(maxLean / 2, maxLean));
        branch.timer = timer::fromTicks(timer::toTicks(tip.timer) * random.between(5, 8) / 10 + 1);
        live.put(fork, branch);
        lean -= side;
    }
    live.put(next, leaning(tip, lean));
    transform(live, place, growth->stem, random);
}

} // namespace

void considerGrowth(Site &site, const Growth &growth)
{
    if (!site.grid.isBurning(site.place) && site.happens(growth.chance))
        site.plan(grow);
}

} // namespace silt::cells
