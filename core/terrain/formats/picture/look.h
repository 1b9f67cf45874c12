#pragma once

#include "core/mesh/model.h"
#include "core/mesh/perspective.h"
#include "core/terrain/engine/material.h"

// Everything that is drawn is measured in column widths, with the first column's corner at the
// origin.

namespace silt::terrain {

enum class Style { Smooth, Blocks, Dots };

/// An upright plane. The ground on the eye's side of it is left out.
struct Cut
{
    enum class Axis { X, Z };

    Axis axis = Axis::Z;
    double share = 0.5; ///< its position along the axis, from 0 to 1

    bool operator==(const Cut &) const = default;
};

/// How a terrain is shown.
struct Look
{
    static constexpr int maxSubdivision = 2;

    Style style = Style::Smooth;
    int subdivision = 0;
    std::optional<Cut> cut;

    /// Returns the columns that the cut leaves visible. There is always at least one.
    Box shownArea(Size world, const Perspective &perspective) const;

    bool operator==(const Look &) const = default;
};

/// The material id that stands for the base drawn under height 0.
constexpr MaterialId plinth = MaterialId::Air;

/// The shading of each material, including the plinth.
class Shadings
{
public:
    explicit Shadings(const MaterialTable &materials);

    const Shading &operator[](MaterialId id) const { return m_each[static_cast<std::size_t>(id)]; }
    bool isFixed(MaterialId id) const { return m_isFixed[static_cast<std::size_t>(id)]; }

private:
    std::array<Shading, 256> m_each;
    std::array<bool, 256> m_isFixed{};
};

constexpr float widthsOf(Height height)
{
    return static_cast<float>(height) / columnWidth;
}

inline Bounds boxOf(const Box &columns, Interval heights)
{
    return {{columns.corner.x, widthsOf(heights.bottom), columns.corner.y},
            {columns.end().x, widthsOf(heights.top), columns.end().y}};
}

} // namespace silt::terrain
