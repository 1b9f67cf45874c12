#include "editor/document/layer_tree.h"

#include "core/io/error.h"
#include "core/io/tr.h"

namespace silt::layers {
namespace {

std::vector<LayerGroup> outermostGroups(const Layer &layer, std::size_t count)
{
    const std::span groups = std::span(layer.groups).first(count);
    return {groups.begin(), groups.end()};
}

void replaceOuterGroups(std::span<Layer> layers, std::size_t count,
                        const std::vector<LayerGroup> &outer)
{
    for (Layer &layer : layers) {
        std::vector<LayerGroup> groups = outer;
        std::ranges::copy(std::span(layer.groups).subspan(count), std::back_inserter(groups));
        if (groups.size() > LayerGroup::maxDepth)
            throw Error(Tr::tr("Groups go at most %1 deep.").arg(LayerGroup::maxDepth));
        layer.groups = std::move(groups);
    }
}

QString unusedGroupName(const Design &design)
{
    for (int number = 1;; ++number) {
        QString name = Tr::tr("Group %1").arg(number);
        if (std::ranges::none_of(design.layers, [&](const Layer &layer) {
                return std::ranges::count(layer.groups, name, &LayerGroup::name) > 0;
            }))
            return name;
    }
}

std::optional<Gap> nextGap(const Draft &draft, int step)
{
    const Design &design = draft.design;
    const LayerBranch branch = currentBranch(draft);
    const Layer &own = design.layers[branch.first];
    const int edge = step > 0 ? branch.end : branch.first;
    const int next = step > 0 ? edge : edge - 1;
    if (next < 0 || next >= std::ssize(design.layers)
        || sharedDepth(own, design.layers[next]) < branch.depth) {
        return branch.depth > 0 ? std::optional(Gap{edge, outermostGroups(own, branch.depth - 1)})
                                : std::nullopt;
    }
    const LayerBranch sibling = branchAt(design.layers, next, branch.depth);
    if (const LayerGroup *group = groupOf(design, sibling); group && !group->isFolded)
        return Gap{edge, outermostGroups(design.layers[next], branch.depth + 1)};
    return Gap{step > 0 ? sibling.end : sibling.first, groupsAround(design, branch)};
}

} // namespace

LayerBranch currentBranch(const Draft &draft)
{
    const std::vector<LayerGroup> &groups = draft.layer().groups;
    const auto chosen = std::ranges::find_if(groups, [&](const LayerGroup &group) {
        return group.isFolded || group.id == draft.currentGroup;
    });
    return branchAt(draft.design.layers, draft.currentLayer,
                    static_cast<std::size_t>(chosen - groups.begin()));
}

const LayerGroup *groupOf(const Design &design, const LayerBranch &branch)
{
    const std::vector<LayerGroup> &groups = design.layers[branch.first].groups;
    return branch.depth < groups.size() ? &groups[branch.depth] : nullptr;
}

bool isGroupCurrent(const Draft &draft)
{
    return groupOf(draft.design, currentBranch(draft)) != nullptr;
}

std::optional<LayerBranch> nearestGroup(const Draft &draft)
{
    const LayerBranch branch = currentBranch(draft);
    if (groupOf(draft.design, branch))
        return branch;
    if (branch.depth == 0)
        return std::nullopt;
    return branchAt(draft.design.layers, branch.first, branch.depth - 1);
}

std::vector<LayerBranch> unfoldedBranches(const Design &design)
{
    std::vector<LayerBranch> branches;
    const auto count = static_cast<int>(design.layers.size());
    for (int layer = count - 1; layer >= 0; layer = branches.back().first - 1) {
        std::size_t depth =
            layer + 1 < count ? sharedDepth(design.layers[layer], design.layers[layer + 1]) : 0;
        for (bool isOpen = true; isOpen; ++depth) {
            const LayerGroup *group =
                groupOf(design, branches.emplace_back(branchAt(design.layers, layer, depth)));
            isOpen = group && !group->isFolded;
        }
    }
    return branches;
}

std::span<const Layer> layersOf(const Design &design, const LayerBranch &branch)
{
    return std::span(design.layers).subspan(branch.first, branch.count());
}

std::span<Layer> layersOf(Design &design, const LayerBranch &branch)
{
    return std::span(design.layers).subspan(branch.first, branch.count());
}

std::vector<LayerGroup> groupsAround(const Design &design, const LayerBranch &branch)
{
    return outermostGroups(design.layers[branch.first], branch.depth);
}

QString nameOf(const Design &design, const LayerBranch &branch)
{
    return readBranch(design, branch, [](const auto &part) { return part.name; });
}

double opacityOf(const Design &design, const LayerBranch &branch)
{
    const LayerGroup *group = groupOf(design, branch);
    return group ? group->opacity : design.layers[branch.first].ownOpacity();
}

void setOpacity(Design &design, const LayerBranch &branch, double opacity)
{
    if (groupOf(design, branch))
        changeBranch(design, branch, [=](auto &group) { group.opacity = opacity; });
    else
        design.layers[branch.first].setOwnOpacity(opacity);
}

bool canMoveTo(const Draft &draft, const Gap &gap)
{
    const LayerBranch branch = currentBranch(draft);
    const LayerGroup *group = groupOf(draft.design, branch);
    const bool isBeside = gap.above >= branch.first && gap.above <= branch.end;
    const bool isInside = group && std::ranges::count(gap.groups, group->id, &LayerGroup::id) > 0;
    return !isInside && !(isBeside && gap.groups == groupsAround(draft.design, branch));
}

Draft movedTo(Draft draft, const Gap &gap)
{
    const LayerBranch branch = currentBranch(draft);
    const LayerGroup *group = groupOf(draft.design, branch);
    draft.currentGroup = group ? std::optional(group->id) : std::nullopt;
    replaceOuterGroups(layersOf(draft.design, branch), branch.depth, gap.groups);
    const auto layers = draft.design.layers.begin();
    if (gap.above < branch.first) {
        std::rotate(layers + gap.above, layers + branch.first, layers + branch.end);
        draft.currentLayer -= branch.first - gap.above;
    } else if (gap.above > branch.end) {
        std::rotate(layers + branch.first, layers + branch.end, layers + gap.above);
        draft.currentLayer += gap.above - branch.end;
    }
    return draft;
}

bool canMove(const Draft &draft, int step)
{
    return nextGap(draft, step).has_value();
}

Draft moved(const Draft &draft, int step)
{
    const std::optional<Gap> gap = nextGap(draft, step);
    return gap ? movedTo(draft, *gap) : draft;
}

Draft grouped(Draft draft)
{
    const LayerBranch branch = currentBranch(draft);
    std::vector<LayerGroup> groups = groupsAround(draft.design, branch);
    groups.push_back({unusedGroupName(draft.design)});
    replaceOuterGroups(layersOf(draft.design, branch), branch.depth, groups);
    draft.currentGroup = groups.back().id;
    return draft;
}

Draft ungrouped(Draft draft)
{
    const std::optional<LayerBranch> branch = nearestGroup(draft);
    if (!branch)
        return draft;
    Design &design = draft.design;
    const LayerGroup group = design.layers[branch->first].groups[branch->depth];
    for (int layer = branch->first; layer < branch->end;) {
        const LayerBranch member = branchAt(design.layers, layer, branch->depth + 1);
        changeBranch(design, member, [&](auto &part) {
            part.isSolo = part.isSolo || (group.isSolo && part.isVisible);
            part.isVisible = part.isVisible && group.isVisible;
            part.isLocked = part.isLocked || group.isLocked;
        });
        setOpacity(design, member, opacityOf(design, member) * group.opacity);
        layer = member.end;
    }
    replaceOuterGroups(layersOf(design, *branch), branch->depth + 1, groupsAround(design, *branch));
    draft.currentGroup.reset();
    return draft;
}

} // namespace silt::layers
