#pragma once

#include "core/terrain/engine/stack.h"

#include <functional>

namespace silt::terrain {

/// A height of a column.
struct Spot
{
    Point column;
    Height level = 0;

    bool operator==(const Spot &) const = default;
};

/// One touch of a tool, along a line.
struct Dab
{
    static constexpr int largestRadius = 256;

    /// The first four work on the surface nearest to the line, and fade toward their edge. The last
    /// two sweep a ball along it.
    enum class Action { Pour, Dig, Flatten, Smooth, Build, Carve };

    Action action = Action::Pour;
    Spot from;
    Spot to;
    int radius = 1;   ///< in columns
    Height depth = 0; ///< the most that a surface moves
    MaterialId material{};

    /// The columns of a world that it can change.
    Box areaIn(Size world) const;

    bool operator==(const Dab &) const = default;
};

constexpr bool isBall(Dab::Action action)
{
    return action == Dab::Action::Build || action == Dab::Action::Carve;
}

/// Whatever a dab is made on.
struct Medium
{
    Size size;
    const MaterialTable &materials;
    std::function<Column(Point)> read;
    /// Calls back with a column to change.
    std::function<void(Point, const std::function<void(Stack &)> &)> change;
    /// If it has this, loose matter is poured from above. It takes a clod's column, level and
    /// amount.
    std::function<void(Point, Height, Height)> drop;
};

void sculpt(const Dab &dab, const Medium &medium);

} // namespace silt::terrain
