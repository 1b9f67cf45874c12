// The rules are scalar code, as they run only for the few cells that `findCandidates()` lists.

#include "core/cells/engine/materials/timer.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/rules/candidates.h"
#include "core/cells/engine/rules/effects.h"
#include "core/cells/engine/rules/rules.h"
#include "core/cells/engine/rules/solutions.h"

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
    if (material.decays)
        considerDecay(site, *material.decays);
    if (!site.materials().solutionsWith(site.grid.materialAt(site.place)).empty())
        considerDissolving(site);
    const bool isPowered = !material.needsPower || site.live().isPoweredAt(site.place);
    if (isPowered && !material.emits.empty())
        considerEmissions(site, material.emits);
    if (material.electric)
        considerCircuit(site, *material.electric);
    if (material.grows)
        considerGrowth(site, *material.grows);
    if (material.phase == Phase::Fixed)
        considerMachines(site, isPowered);
}

} // namespace

void react(LiveState &live)
{
    live.isQuencherAbout = !live.presentWith(&Material::quenches).empty();
    live.isWickFuelAbout = !live.presentWith(&Material::wicks).empty();
    live.isAnyRoomSpent =
        std::ranges::any_of(live.rooms().list, [](const Room &room) { return room.oxygen == 0; });
    const Random ruleRandom = live.randomFor(RandomStream::Rule);
    const Random eventRandom = live.randomFor(RandomStream::Event);
    decideThenApply<Event>(
        live,
        [&](int band, std::vector<Event> &events) {
            for (const Candidate &cell : findCandidates(live, band))
                consider(Site(live, cell, ruleRandom, events));
        },
        [&](const Event &event) {
            if (live.grid.materialAt(event.place) != event.materials[0]
                || live.grid.materialAt(event.neighbour) != event.materials[1])
                return;
            Random random = eventRandom.at(live.grid.offsetOf(event.place));
            event.effect(live, event, random);
        });
}

} // namespace silt::cells
