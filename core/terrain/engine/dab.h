#pragma once

#include "core/terrain/engine/column_builder.h"

#include <functional>

namespace silt::terrain {

/// A point at some height in a column.
struct ColumnPoint
{
    Point column;
    Height level = 0;

    bool operator==(const ColumnPoint &) const = default;
};

/// One touch of a tool, along a line.
struct Dab
{
    static constexpr int maxRadius = 256;

    /// The first four actions work on the surface nearest to the line, and fade toward the dab's
    /// edge. The next two sweep a ball along the line. The last two are weather, which fades toward
    /// the edge, and only moves matter.
    enum class Action { Pour, Dig, Flatten, Smooth, Build, Carve, Rain, Wind };

    Action action = Action::Pour;
    ColumnPoint from;
    ColumnPoint to;
    int radius = 1;   ///< in columns
    Height depth = 0; ///< the most that a surface moves; for weather, how much of it there is
    MaterialId material{};
    double direction = 0; ///< of wind

    /// Returns the columns that the dab can change in a world of that size.
    Box areaIn(Size world) const;

    bool operator==(const Dab &) const = default;
};

constexpr bool isBall(Dab::Action action)
{
    return action == Dab::Action::Build || action == Dab::Action::Carve;
}

constexpr bool isWeather(Dab::Action action)
{
    return action == Dab::Action::Rain || action == Dab::Action::Wind;
}

/// The ground that a dab is applied to, which is a layer or a live world.
struct SculptTarget
{
    Size size;
    const MaterialTable &materials;
    std::function<Column(Point)> read;
    /// Calls the given function with a builder for the column, and stores the result.
    std::function<void(Point, const std::function<void(ColumnBuilder &)> &)> change;
    /// If this is set, loose matter is poured from above. Its arguments are a clod's column, level
    /// and amount.
    std::function<void(Point, Height, Height)> drop;
};

void sculpt(const Dab &dab, const SculptTarget &sculptTarget);

} // namespace silt::terrain
