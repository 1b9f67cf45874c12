#pragma once

#include "tests/support/scenes.h"

namespace silt::test {

/// A live world, with short words for setting up an experiment and reading its result.
class Lab
{
public:
    explicit Lab(Size size = {60, 60}, const Settings &settings = {},
                 MaterialsPointer materials = nullptr);

    Lab &put(std::string_view id, const QRect &cells);
    /// A vessel with an open top, of walls two cells thick around `inside`.
    Lab &cup(std::string_view id, const QRect &inside);
    Lab &warm(const QRect &cells, double degrees);
    Lab &run(int ticks);
    /// Steps until the test holds, and tells whether it did within that many ticks.
    bool reaches(int ticks, const std::function<bool()> &test);
    bool makes(std::string_view id, int ticks, int cells = 1);

    std::int64_t count(std::string_view id) const;
    std::int64_t count(std::string_view id, const QRect &cells);
    /// The smallest rectangle around a material.
    QRect extent(std::string_view id);
    Cell at(Point place);
    Celsius temperature(Point place);
    /// In cells a tick.
    QPointF wind(Point place);
    /// Whether a lamp shines.
    bool isLit(Point place) { return at(place).timer != 0; }
    /// Of every cell and of all the air.
    bool isAtRest();

    World world;

private:
    MaterialId idOf(std::string_view id) const;
};

} // namespace silt::test
