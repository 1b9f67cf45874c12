#include "core/scene/layer_group.h"

#include "core/scene/scene.h"

#include <atomic>

namespace silt {

GroupId newGroupId()
{
    static std::atomic<int> last = 0;
    return static_cast<GroupId>(++last);
}

std::size_t sharedDepth(const Layer &one, const Layer &other)
{
    const auto differing =
        std::ranges::mismatch(one.groups, other.groups, {}, &LayerGroup::id, &LayerGroup::id);
    return static_cast<std::size_t>(differing.in1 - one.groups.begin());
}

LayerBranch branchAt(std::span<const Layer> layers, int layer, std::size_t depth)
{
    LayerBranch branch{layer, layer + 1, std::min(depth, layers[layer].groups.size())};
    const auto isMember = [&](int index) {
        return index >= 0 && index < std::ssize(layers)
               && sharedDepth(layers[index], layers[layer]) > depth;
    };
    while (isMember(branch.first - 1))
        --branch.first;
    while (isMember(branch.end))
        ++branch.end;
    return branch;
}

void renewGroups(std::span<Layer> layers, std::size_t depth)
{
    std::vector<std::size_t> shared(layers.size(), depth);
    for (std::size_t index = 1; index < layers.size(); ++index)
        shared[index] = sharedDepth(layers[index - 1], layers[index]);
    for (std::size_t index = 0; index < layers.size(); ++index) {
        std::vector<LayerGroup> &groups = layers[index].groups;
        for (std::size_t level = depth; level < groups.size(); ++level)
            groups[level].id =
                level < shared[index] ? layers[index - 1].groups[level].id : newGroupId();
    }
}

} // namespace silt
