#pragma once

#include "core/base/geometry.h"

#include <algorithm>
#include <vector>

namespace silt::cells {

/// A set of places, from which those nearest to some others are taken one by one.
class NearestPlaces
{
public:
    explicit NearestPlaces(std::vector<Point> places)
        : m_places(std::move(places))
    {
        std::ranges::stable_sort(m_places, {}, &Point::x);
    }

    /// Returns the distance along the axes.
    static int distanceBetween(Point first, Point second)
    {
        return std::abs(first.x - second.x) + std::abs(first.y - second.y);
    }

    /// Chooses the place nearest to another, and returns its distance. A tie goes to a side, -1
    /// or 1. The set must not be empty.
    int chooseNear(Point place, int side)
    {
        const std::ptrdiff_t middle =
            std::ranges::lower_bound(m_places, place.x, {}, &Point::x) - m_places.begin();
        int nearest = INT32_MAX;
        for (const int step : {side, -side}) {
            for (std::ptrdiff_t index = step > 0 ? middle : middle - 1;
                 index >= 0 && index < std::ssize(m_places)
                 && std::abs(m_places[index].x - place.x) < nearest;
                 index += step) {
                const int distance = distanceBetween(m_places[index], place);
                m_chosen = distance < nearest ? index : m_chosen;
                nearest = std::min(nearest, distance);
            }
        }
        return nearest;
    }

    Point takeChosen()
    {
        const Point place = m_places[m_chosen];
        m_places.erase(m_places.begin() + m_chosen);
        return place;
    }

private:
    std::vector<Point> m_places; ///< from left to right
    std::ptrdiff_t m_chosen = 0;
};

} // namespace silt::cells
