#pragma once

#include "editor/document/document.h"

// These functions treat layers and groups alike, as the branches of a tree. Those that would nest
// groups too deeply throw `Error`.

namespace silt::layers {

/// Returns the group that is chosen or folded around the current layer, or else that layer.
LayerBranch currentBranch(const Draft &draft);
/// Returns null if the branch is a layer.
const LayerGroup *groupOf(const Design &design, const LayerBranch &branch);
bool isGroupCurrent(const Draft &draft);
/// Returns the current group, or else the one that the current layer is directly in.
std::optional<LayerBranch> nearestGroup(const Draft &draft);
/// Returns the branches that no folded group hides, the topmost first.
std::vector<LayerBranch> unfoldedBranches(const Design &design);

std::span<const Layer> layersOf(const Design &design, const LayerBranch &branch);
std::span<Layer> layersOf(Design &design, const LayerBranch &branch);
/// Returns the groups that the branch is in, the outermost first.
std::vector<LayerGroup> groupsAround(const Design &design, const LayerBranch &branch);

/// Returns what `read` makes of the branch's `Layer` or `LayerGroup`.
auto readBranch(const Design &design, const LayerBranch &branch, const auto &read)
{
    const LayerGroup *group = groupOf(design, branch);
    return group ? read(*group) : read(design.layers[branch.first]);
}

/// Calls `change` for the branch's `Layer`, or for each copy of its `LayerGroup`.
void changeBranch(Design &design, const LayerBranch &branch, const auto &change)
{
    for (Layer &layer : layersOf(design, branch)) {
        if (branch.depth < layer.groups.size())
            change(layer.groups[branch.depth]);
        else
            change(layer);
    }
}

QString nameOf(const Design &design, const LayerBranch &branch);
double opacityOf(const Design &design, const LayerBranch &branch);
void setOpacity(Design &design, const LayerBranch &branch, double opacity);

/// A place between two layers, to which a branch can go.
struct Gap
{
    int above = 0; ///< the layer above it, or the number of layers at the top
    std::vector<LayerGroup> groups;
};

/// Returns false if the current branch would stay where it is, or go into itself.
bool canMoveTo(const Draft &draft, const Gap &gap);
Draft movedTo(Draft draft, const Gap &gap);

/// A positive `step` moves the current branch up by one row, which may enter or leave a group.
bool canMove(const Draft &draft, int step);
Draft moved(const Draft &draft, int step);

/// Puts the current branch into a new group, and chooses that.
Draft grouped(Draft draft);
/// Dissolves the nearest group. Its members take over its switches and its opacity.
Draft ungrouped(Draft draft);

} // namespace silt::layers
