#pragma once

#include "core/mesh/lens.h"
#include "core/mesh/model.h"
#include "core/terrain/engine/material.h"

// Everything that is drawn measures in columns' widths, with the first column's corner at the
// origin.

namespace silt::terrain {

enum class Style { Smooth, Blocks, Dots };

/// An upright plane. The ground on the eye's side of it is left out.
struct Cut
{
    enum class Axis { X, Z };

    Axis axis = Axis::Z;
    double share = 0.5; ///< of the way along that axis

    bool operator==(const Cut &) const = default;
};

/// How a terrain is shown.
struct Look
{
    static constexpr int finestSubdivision = 2;

    Style style = Style::Smooth;
    int subdivision = 0;
    std::optional<Cut> cut;

    /// The columns that the cut leaves. Never none.
    Box shownArea(Size world, const Lens &lens) const;

    bool operator==(const Look &) const = default;
};

/// Stands for what lies under height 0.
constexpr MaterialId plinth = MaterialId::Air;

/// By material, the plinth's included.
class Finishes
{
public:
    explicit Finishes(const MaterialTable &materials);

    const Finish &operator[](MaterialId id) const { return m_each[static_cast<std::size_t>(id)]; }

private:
    std::array<Finish, 256> m_each;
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
