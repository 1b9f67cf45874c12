#include "core/cells/formats/appearance.h"

#include "core/cells/engine/timer.h"

namespace silt::cells {
namespace {

using Look = Appearance::Look;

std::uint8_t toByte(double share)
{
    return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
}

Rgb along(const std::vector<Rgb> &ramp, double share)
{
    const double position = std::clamp(share, 0.0, 1.0) * static_cast<double>(ramp.size() - 1);
    const auto index = static_cast<std::size_t>(position);
    return blend(ramp[index], ramp[std::min(index + 1, ramp.size() - 1)],
                 toByte(position - std::floor(position)));
}

/// From 0 for the longest time left to 1 for none.
double ageOf(std::uint8_t timerValue, Duration duration)
{
    return std::max(0.0,
                    1 - static_cast<double>(timer::toTicks(timerValue)) / (duration.longest + 1));
}

Look shaded(const Material &material, int shade)
{
    return {material.colours[shade * material.colours.size() / marks::shadeCount],
            toByte(material.opacity), toByte(material.glow)};
}

Look ageing(const Material &material, double age)
{
    // A gas thins out, so that it does not vanish in a blink.
    const double body = material.phase == Phase::Gas ? std::min(1.0, 0.15 + 2.5 * (1 - age)) : 1;
    return {along(material.colours, age), toByte(material.opacity * body),
            toByte(material.glow * (1.2 - age))};
}

Look burning(const Combustion &burns, std::uint8_t timerValue)
{
    const double flicker = Dice(Seed{}).at(timerValue).between(-20, 20) / 100.0;
    const double age = ageOf(timerValue, burns.ticks) + flicker;
    return {along(burns.colours, age), 255, toByte(1 - age / 2)};
}

} // namespace

Appearance::Appearance(const MaterialTable &materials)
    : m_looks((materials.materials().size() + 1) * columns)
{
    for (const MaterialId id : materials.ids()) {
        const Material &material = materials[id];
        const std::span row = std::span(m_looks).subspan(indexOf(id) * columns, columns);
        for (int column = 0; column < columns; ++column)
            row[column] = shaded(material, column % marks::shadeCount);
        for (int value = 0; value < 256; ++value) {
            const auto timerValue = static_cast<std::uint8_t>(value);
            if (material.lifetime)
                row[ageingColumn + value] =
                    ageing(material, ageOf(timerValue, material.lifetime->ticks));
            if (material.burns)
                row[burningColumn + value] = burning(*material.burns, timerValue);
        }
    }
}

// resources/shaders/cell_look.glsl does the same.
Look Appearance::lookOf(const Cell &cell) const
{
    int column = cell.marks & marks::shade;
    if (cell.timer != 0)
        column = (cell.isBurning() ? burningColumn : ageingColumn) + cell.timer;
    const Look look = m_looks[indexOf(cell.material) * columns + column];
    return cell.isTinted() && !cell.isBurning() ? Look{cell.tint, 255, look.glow} : look;
}

void Appearance::draw(const CellTile *tile, Point place, QImage &picture) const
{
    const Point origin = originOf(place);
    const int width = std::min(tileSide, picture.width() - origin.x);
    const int height = std::min(tileSide, picture.height() - origin.y);
    for (int y = 0; y < height; ++y) {
        QRgb *pixels = reinterpret_cast<QRgb *>(picture.scanLine(origin.y + y)) + origin.x;
        for (int x = 0; x < width; ++x) {
            const Look look = tile ? lookOf(tile->at(y * tileSide + x)) : Look{};
            pixels[x] = look.colour.packed(look.opacity);
        }
    }
}

QImage pictureOf(const CellSnapshot &world)
{
    const Appearance appearance(*world.setup.materials);
    QImage picture = blankPicture(world.setup.size);
    withFlyers(world.state).forEachTile([&](Point place, const CellTile &tile) {
        appearance.draw(&tile, place, picture);
    });
    return picture;
}

QImage blankPicture(Size size)
{
    QImage picture(size.width, size.height, QImage::Format_ARGB32);
    if (picture.isNull())
        throw std::bad_alloc();
    picture.fill(0);
    // The default follows the screen, and would make a saved file's bytes do so too.
    constexpr int dotsPerMetre = 3780;
    picture.setDotsPerMeterX(dotsPerMetre);
    picture.setDotsPerMeterY(dotsPerMetre);
    return picture;
}

} // namespace silt::cells
