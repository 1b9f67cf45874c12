#include "tests/support/lab.h"

#include "core/cells/design/material_library.h"

namespace silt::test {

Lab::Lab(Size size, const Settings &settings, MaterialsPointer materials)
    : world({size, materials ? std::move(materials) : builtInMaterials(), settings}, Seed{1},
            {.threads = 1})
{
}

Lab::Lab(const Design &design)
    : world(CellSetup::of(*design.setup).world(), design.seed, {.threads = 1})
{
    world.restore(CellSnapshot::of(*design.compose()).state);
}

Lab &Lab::put(std::string_view id, const QRect &cells)
{
    if (!world.setup().materials->find(id))
        world.reconfigure(
            {world.setup().size,
             withBuiltIn(*world.setup().materials, {QString::fromUtf8(id.data(), std::ssize(id))}),
             world.setup().settings});
    Paint paint = block(cells, "empty");
    paint.ink = idOf(id);
    world.paint(paint);
    return *this;
}

Lab &Lab::cup(std::string_view id, const QRect &inside)
{
    return put(id, inside.adjusted(-2, 0, 2, 2)).put("empty", inside);
}

Lab &Lab::warm(const QRect &cells, double degrees)
{
    world.warm({block(cells, "empty").spans, degrees});
    return *this;
}

Lab &Lab::run(int ticks)
{
    advance(world, ticks);
    return *this;
}

bool Lab::reaches(int ticks, const std::function<bool()> &test)
{
    for (; ticks > 0 && !test(); --ticks)
        world.step();
    return test();
}

bool Lab::makes(std::string_view id, int ticks, int cells)
{
    return reaches(ticks, [&] { return count(id) >= cells; });
}

std::int64_t Lab::count(std::string_view id) const
{
    // A built-in material that the world has not taken yet has no cells. A misspelt id still fails.
    return !world.setup().materials->find(id) && wholeLibrary()->find(id)
               ? 0
               : world.counts()[indexOf(idOf(id))];
}

std::int64_t Lab::count(std::string_view id, const QRect &cells)
{
    return std::ranges::count_if(placesOf(world, id),
                                 [&](Point place) { return cells.contains(place.x, place.y); });
}

QRect Lab::extent(std::string_view id)
{
    QRect extent;
    for (const Point place : placesOf(world, id))
        extent |= QRect(place.x, place.y, 1, 1);
    return extent;
}

Cell Lab::at(Point place)
{
    return cellAt(world.capture().tiles, place);
}

Celsius Lab::temperature(Point place)
{
    return world.setup().settings.temperatureOf(at(place).warmth());
}

QPointF Lab::wind(Point place)
{
    const State state = world.capture();
    const Point velocity = state.air ? state.air->velocityAt(place) : Point{};
    return QPointF(velocity.x, velocity.y) / Airflow::unit;
}

std::vector<RigidBody> Lab::bodies()
{
    return bodiesIn(world.capture());
}

bool Lab::isAtRest()
{
    if (world.awakeShare() > 0)
        return false;
    const State state = world.capture();
    return !state.air && state.flyers.empty();
}

MaterialId Lab::idOf(std::string_view id) const
{
    return world.setup().materials->find(id).value();
}

} // namespace silt::test
