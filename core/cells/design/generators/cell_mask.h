#pragma once

#include "core/base/region.h"

namespace silt::cells {

/// A value for each cell of a box, to work on.
template<typename Value>
class BoxOf
{
public:
    explicit BoxOf(const Box &box, Value initial = {})
        : m_box(box)
        , m_values(box.size.area(), initial)
    {
    }

    const Box &box() const { return m_box; }
    Value &operator[](Point place) { return m_values[m_box.indexOf(place)]; }
    const Value &operator[](Point place) const { return m_values[m_box.indexOf(place)]; }

    // These two also take places outside the box.
    Value at(Point place, Value outside = {}) const
    {
        return m_box.contains(place) ? (*this)[place] : outside;
    }
    void set(Point place, Value value)
    {
        if (m_box.contains(place))
            (*this)[place] = value;
    }

private:
    Box m_box;
    std::vector<Value> m_values;
};

/// Marks some of the cells of a box with a value other than zero.
using CellMask = BoxOf<std::uint8_t>;

CellMask maskOf(const Region &region);
Region regionOf(const CellMask &mask);
void markDisc(CellMask &mask, double x, double y, double radius);

/// Distances count in thirds of a cell, in which a diagonal step is close to a whole number.
constexpr int distanceUnit = 3;
/// Returns how far each cell is from a marked one, up to 255.
BoxOf<std::uint8_t> distancesTo(const CellMask &mask);

} // namespace silt::cells
