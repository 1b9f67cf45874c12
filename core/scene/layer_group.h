#pragma once

#include <QString>
#include <span>

namespace silt {

struct Layer;

/// Tells a group from every other in this process. It is not saved.
enum class GroupId : int {};

GroupId newGroupId();

/// Each layer has a copy of every group that it is in, and neighbours whose copies have the same id
/// are in one group. So any list of layers is a valid tree, and no group is ever empty.
struct LayerGroup
{
    static constexpr std::size_t maxDepth = 64;

    QString name;
    bool isVisible = true;
    bool isLocked = false;
    bool isSolo = false;
    bool isFolded = false;
    double opacity = 1; ///< multiplies that of each layer in it
    GroupId id = newGroupId();

    bool operator==(const LayerGroup &) const = default;
};

/// A layer or a group, as the layers that it covers.
struct LayerBranch
{
    int first = 0;
    int end = 0;
    std::size_t depth = 0; ///< how many groups it is in

    int count() const { return end - first; }
    bool contains(int layer) const { return layer >= first && layer < end; }

    bool operator==(const LayerBranch &) const = default;
};

/// Returns how many groups, from the outermost, two neighbours are both in.
std::size_t sharedDepth(const Layer &one, const Layer &other);

/// Returns the group at that depth around a layer, or the layer itself if it is in too few.
LayerBranch branchAt(std::span<const Layer> layers, int layer, std::size_t depth);

/// Gives the groups new ids, so that these layers can lie beside those they were copied from. The
/// outermost `depth` groups stay as they are.
void renewGroups(std::span<Layer> layers, std::size_t depth = 0);

} // namespace silt
