#pragma once

#include "tests/support/scenes.h"

namespace silt::test {

/// Wraps a live world with short helpers for setting up an experiment and reading its result.
class Lab
{
public:
    explicit Lab(Size size = {60, 60}, const Settings &settings = {},
                 MaterialsPointer materials = nullptr);

    explicit Lab(const Design &design);

    Lab &put(std::string_view id, const QRect &cells);
    /// Builds a vessel around `inside`, with an open top and walls two cells thick.
    Lab &cup(std::string_view id, const QRect &inside);
    Lab &warm(const QRect &cells, double degrees);
    Lab &run(int ticks);
    /// Steps until the test holds, and tells whether it did within that many ticks.
    bool reaches(int ticks, const std::function<bool()> &test);
    bool makes(std::string_view id, int ticks, int cells = 1);

    std::int64_t count(std::string_view id) const;
    std::int64_t count(std::string_view id, const QRect &cells);
    /// Returns the smallest rectangle around a material.
    QRect extent(std::string_view id);
    Cell at(Point place);
    Celsius temperature(Point place);
    /// Returns the air's velocity in cells per tick.
    QPointF wind(Point place);
    /// Returns whether the lamp at a place is shining.
    bool isLit(Point place) { return at(place).timer != 0; }
    /// Returns the rigid bodies, from left to right.
    std::vector<RigidBody> bodies();
    /// Returns whether every cell and all the air are at rest.
    bool isAtRest();

    World world;

private:
    MaterialId idOf(std::string_view id) const;
};

} // namespace silt::test
