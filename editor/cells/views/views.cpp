#include "editor/cells/views/views.h"

#include "core/cells/render/appearance.h"
#include "core/io/tr.h"
#include "editor/cells/views/body_view.h"
#include "editor/cells/views/liquid_depths.h"
#include "editor/cells/views/shade.h"

#include <QPainter>

namespace silt::cells {
namespace {

/// Makes the colour translucent, so that the materials show through where the value is weak.
QRgb veiled(Rgb colour, double strength)
{
    return colour.packed(static_cast<std::uint8_t>(130 + 100 * std::min(strength, 1.0)));
}

QPointF windAt(const State &state, Point cell)
{
    const Point velocity = state.air ? state.air->velocityAt(cell) : Point{};
    return QPointF(velocity.x, velocity.y) / Airflow::unit;
}

std::vector<Scale> drawTemperature(const CellSnapshot &world, const FlatCamera &camera,
                                   QPainter &painter)
{
    const Scale scale{Tr::tr("Temperature (°C)"),
                      {{-200, {215, 245, 255}},
                       {-20, {60, 140, 245}},
                       {20, {62, 62, 104}},
                       {100, {150, 50, 160}},
                       {400, {228, 60, 72}},
                       {1000, {252, 160, 44}},
                       {2000, {255, 255, 214}}}};
    const CellTiles tiles = withFlyers(world.state, *world.setup.materials);
    shade(camera, painter, [&](Point place) {
        const Cell cell = cellAt(tiles, place);
        return (cell.isEmpty() ? background
                               : scale.colourOf(world.setup.settings.temperatureOf(cell.warmth())))
            .packed();
    });
    return {scale};
}

void drawArrows(const State &state, const FlatCamera &camera, QPainter &painter)
{
    constexpr double faintest = 0.04;
    const double spacing = 22 * painter.device()->devicePixelRatioF();
    const int step = std::max(1, qRound(spacing / camera.zoom()));
    const QRect cells = camera.visibleCells();
    QList<QLineF> lines;
    for (int y = divideRoundingUp(cells.top(), step) * step + step / 2; y <= cells.bottom();
         y += step) {
        for (int x = divideRoundingUp(cells.left(), step) * step + step / 2; x <= cells.right();
             x += step) {
            const QPointF wind = windAt(state, {x, y});
            const double speed = std::hypot(wind.x(), wind.y());
            if (speed < faintest)
                continue;
            const QPointF half = wind / speed * (spacing * 0.45 * std::min(std::sqrt(speed), 1.0));
            const QPointF centre = camera.cornerOf({x, y});
            const QPointF barb = QPointF(half.y(), -half.x()) * 0.35;
            lines << QLineF(centre - half, centre + half)
                  << QLineF(centre + half, centre + half * 0.35 + barb)
                  << QLineF(centre + half, centre + half * 0.35 - barb);
        }
    }
    painter.setPen(QPen(QColor(255, 255, 255, 190), 0));
    painter.drawLines(lines);
}

std::vector<Scale> drawAir(const CellSnapshot &world, const FlatCamera &camera, QPainter &painter)
{
    const Scale scale{Tr::tr("Air speed (cells a tick)"),
                      {{0, background},
                       {0.25, {40, 70, 140}},
                       {0.5, {36, 130, 150}},
                       {1, {70, 185, 110}},
                       {2, {245, 228, 70}}}};
    shade(camera, painter, [&](Point place) {
        const QPointF wind = windAt(world.state, place);
        const double speed = std::sqrt(QPointF::dotProduct(wind, wind));
        return veiled(scale.colourOf(speed), speed / 2);
    });
    drawArrows(world.state, camera, painter);
    return {scale};
}

std::vector<Scale> drawPressure(const CellSnapshot &world, const FlatCamera &camera,
                                QPainter &painter)
{
    const Scale air{Tr::tr("Air pressure, against the normal"),
                    {{-2, {150, 215, 255}},
                     {-0.2, {48, 100, 210}},
                     {0, background},
                     {0.2, {200, 62, 52}},
                     {2, {255, 215, 130}}}};
    const Scale liquid{Tr::tr("Head of liquid (cells)"),
                       {{0, {226, 250, 222}},
                        {25, {130, 212, 150}},
                        {50, {52, 165, 140}},
                        {100, {32, 112, 128}},
                        {200, {84, 60, 140}},
                        {400, {160, 40, 150}}}};
    const LiquidDepths depths(world);
    shade(camera, painter, [&](Point place) {
        if (const std::optional<int> depth = depths.at(place))
            return liquid.colourOf(*depth).packed();
        const State &state = world.state;
        const double gust =
            state.air ? static_cast<double>(state.air->pressureAt(place)) / Airflow::unit : 0;
        const double pressure =
            gust + (state.rooms ? state.rooms->excessIn(state.rooms->at(place)) : 0);
        return veiled(air.colourOf(pressure), 5 * std::abs(pressure));
    });
    return {air, liquid};
}

std::vector<Scale> drawAwake(const CellSnapshot &world, const FlatCamera &camera, QPainter &painter)
{
    const Scale scale{Tr::tr("What the last tick had to step"),
                      {{0, background, Tr::tr("Asleep")}, {1, {80, 220, 130}, Tr::tr("Awake")}}};
    const PatchFlags *awake = world.state.awake.get();
    shade(camera, painter, [&](Point place) {
        const bool isAwake = awake && awake->band(place.y / bandHeight)[place.x / tileSide] != 0;
        const bool isBorder = place.y % bandHeight == 0 || place.x % tileSide == 0;
        return scale.stops[isAwake ? 1 : 0].colour.packed(isAwake && !isBorder ? 56 : 150);
    });
    return {scale};
}

} // namespace

std::vector<Scale> drawView(View view, const CellSnapshot &world, const FlatCamera &camera,
                            QPainter &painter)
{
    if (camera.visibleCells().isEmpty())
        return {};
    switch (view) {
    case View::Materials:
        break;
    case View::Temperature:
        return drawTemperature(world, camera, painter);
    case View::Air:
        return drawAir(world, camera, painter);
    case View::Pressure:
        return drawPressure(world, camera, painter);
    case View::Awake:
        return drawAwake(world, camera, painter);
    case View::Bodies:
        return drawBodies(world, camera, painter);
    }
    return {};
}

} // namespace silt::cells
