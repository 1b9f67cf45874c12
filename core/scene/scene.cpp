#include "core/scene/scene.h"

#include "core/base/decimal.h"
#include "core/scene/kind.h"

namespace silt {

bool Layer::isUnderLock() const
{
    return isLocked || std::ranges::any_of(groups, &LayerGroup::isLocked);
}

bool Layer::isUnderSolo() const
{
    return isSolo || std::ranges::any_of(groups, &LayerGroup::isSolo);
}

double Layer::shownOpacity() const
{
    double product = ownOpacity();
    for (const LayerGroup &group : groups)
        product *= group.opacity;
    return product;
}

Backdrop Layer::shownBackdrop() const
{
    Backdrop shown = backdrop.value_or(Backdrop());
    shown.opacity = shownOpacity();
    return shown;
}

bool Design::shows(const Layer &layer) const
{
    // What is solo shows whatever its own eye, and those of the groups around it, may say.
    if (layer.isSolo || !layer.isVisible)
        return layer.isSolo;
    for (auto group = layer.groups.rbegin(); group != layer.groups.rend(); ++group) {
        if (group->isSolo || !group->isVisible)
            return group->isSolo;
    }
    return std::ranges::none_of(layers, &Layer::isUnderSolo);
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
