// Plain code for the few cells that pass the sieve.

#include "core/cells/engine/passes.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"
#include "core/cells/engine/sieve.h"
#include "core/cells/engine/timer.h"

namespace silt::cells {
namespace {

void consider(Site site)
{
    const Material &material = site.material;
    if (site.grid.byteAt(Plane::Timer, site.place) == timer::expired)
        considerExpiry(site);
    if (material.whenHot || material.whenCold)
        considerStateChange(site);
    considerFire(site);
    if (site.mayReact())
        considerReactions(site);
    if (!material.emits.empty())
        considerEmissions(site, material.emits);
    if (material.electric)
        considerCircuit(site, *material.electric);
    if (material.grows)
        considerGrowth(site, *material.grows);
    if (material.phase == Phase::Fixed)
        considerMachines(site);
}

} // namespace

void react(Field &field)
{
    field.rayStepsLeft = maxRayStepsPerTick(field.setup.size);
    field.isQuencherAbout = false;
    for (std::size_t index = 1; const Material &material : field.materials().materials())
        field.isQuencherAbout |= field.counts[index++] > 0 && material.quenches;
    const Dice ruleDice = field.diceFor(Roll::Rule);
    const Dice eventDice = field.diceFor(Roll::Event);
    decideThenApply<Event>(
        field,
        [&](int band, std::vector<Event> &events) {
            for (const Candidate &cell : sieve(field, band))
                consider(Site(field, cell, ruleDice, events));
        },
        [&](const Event &event) {
            if (field.grid.materialAt(event.place) != event.materials[0]
                || field.grid.materialAt(event.neighbour) != event.materials[1])
                return;
            Dice dice = eventDice.at(field.grid.offsetOf(event.place));
            event.effect(field, event, dice);
        });
}

} // namespace silt::cells
