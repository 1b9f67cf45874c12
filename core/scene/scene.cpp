#include "core/scene/scene.h"

#include "core/base/decimal.h"
#include "core/scene/kind.h"

namespace silt {

bool Design::shows(const Layer &layer) const
{
    return layer.isSolo || (layer.isVisible && std::ranges::none_of(layers, &Layer::isSolo));
}

std::vector<ShownLayer> Design::shownLayers() const
{
    std::vector<ShownLayer> shown;
    for (const Layer &layer : layers) {
        if (shows(layer) && layer.isInWorld())
            shown.push_back({layer.content, layer.isLoose});
    }
    return shown;
}

Scenery::Tints Design::tintsThatSuit() const
{
    const bool hasPicture = std::ranges::any_of(layers, [](const Layer &layer) {
        return layer.isInWorld() && layer.content->isPictureOfTints();
    });
    return hasPicture ? Scenery::Tints::Exact : Scenery::Tints::Textured;
}

SnapshotPointer Design::compose() const
{
    return setup->createComposer(seed)->compose(shownLayers());
}

bool Scene::isAtSolution() const
{
    return run && !run->state && design.solution && run->take == *design.solution;
}

SnapshotPointer Scene::world() const
{
    return run && run->state ? run->state : design.compose();
}

Scene solutionOf(const Design &design)
{
    return {design, Run{.take = design.solution ? *design.solution : Take(),
                        .engineRevision = design.kind->engineRevision}};
}

Study seenFrom(const Study &study, const Place &origin)
{
    Study moved = study;
    for (Probe &probe : moved.probes) {
        for (const Axis axis : allAxes) {
            probe.zone.low[axis] = roundedToTwelveDigits(probe.zone.low[axis] - origin[axis]);
            probe.zone.high[axis] = roundedToTwelveDigits(probe.zone.high[axis] - origin[axis]);
        }
    }
    return moved;
}

Study fittedTo(const Setup &setup, const Study &study)
{
    const std::vector<std::string> substances = setup.substanceIds();
    Study fitted = study;
    for (std::size_t index = study.probes.size(); index-- > 0;) {
        if (!filterFor(study.probes[index].material, substances))
            fitted.removeProbe(index);
    }
    const Space space = setup.space();
    for (Probe &probe : fitted.probes)
        probe.zone = space.zoneBetween(probe.zone.low, probe.zone.high);
    std::erase_if(fitted.goals, [&](const Goal &goal) {
        return goal.subject == Goal::Subject::Material && !filterFor(goal.material, substances);
    });
    return fitted;
}

} // namespace silt
