#include "editor/play/recording.h"

#include "core/cells/design/cell_edit.h"
#include "core/cells/design/cell_setup.h"

namespace silt::cells {

bool Recording::fits(const Design &other) const
{
    return design.setup == other.setup && design.seed == other.seed && *design.study == *other.study
           && design.shownLayers() == other.shownLayers();
}

Take compacted(const Take &take, Tick end)
{
    Take kept;
    std::vector<Input> inputs(end);
    for (const TimedEdit &timed : take) {
        const Tick last = std::min(timed.last, end - 1);
        const Input *input = CellEdit::of(*timed.edit).as<Input>();
        if (!input && timed.first < end)
            kept.push_back({timed.first, last, timed.edit});
        // The inputs of one tick add up, as they do in the engine.
        for (Tick tick = timed.first; input && tick <= last; ++tick)
            inputs[tick] = {inputs[tick].buttons | input->buttons,
                            input->aim ? input->aim : inputs[tick].aim};
    }
    for (Tick first = 0, next = 0; first < end; first = next) {
        while (next < end && inputs[next] == inputs[first])
            ++next;
        if (inputs[first] != Input())
            kept.push_back({first, next - 1, std::make_shared<CellEdit>(inputs[first])});
    }
    if (lengthOf(kept) < end)
        kept.push_back({end - 1, end - 1, std::make_shared<CellEdit>(Input())});
    std::ranges::stable_sort(kept, {}, &TimedEdit::first);
    return kept;
}

Tick lengthOf(const Take &take)
{
    return take.empty() ? 0 : std::ranges::max(take, {}, &TimedEdit::last).last + 1;
}

Design startingAt(Design design, Point feet)
{
    const CellSetup &setup = CellSetup::of(*design.setup);
    ObjectLayer layer = setup.world().settings.objects;
    if (!layer.isVisible)
        layer = {};
    if (!layer.has(SceneObject::Type::Player))
        layer.add(SceneObject::of(SceneObject::Type::Player));
    Box &box = std::ranges::find(layer.objects, SceneObject::Type::Player, &SceneObject::type)->box;
    const auto within = [](int corner, int room) {
        return std::clamp(corner, 0, std::max(room, 0));
    };
    box.corner = {within(feet.x - box.size.width / 2, setup.size().width - box.size.width),
                  within(feet.y + 1 - box.size.height, setup.size().height - box.size.height)};
    design.setup = setup.withObjects(std::move(layer));
    return design;
}

} // namespace silt::cells
