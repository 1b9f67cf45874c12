#include "core/cells/formats/appearance.h"

#include "core/cells/engine/materials/timer.h"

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

/// Returns an age from 0, with the longest time left, to 1, with none left.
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
    // A gas thins out, so that it does not vanish abruptly.
    const double body = material.phase == Phase::Gas ? std::min(1.0, 0.15 + 2.5 * (1 - age)) : 1;
    return {along(material.colours, age), toByte(material.opacity * body),
            toByte(material.glow * (1.2 - age))};
}

Look burning(const Combustion &burns, std::uint8_t timerValue)
{
    const double flicker = Random(Seed{}).at(timerValue).between(-20, 20) / 100.0;
    const double age = ageOf(timerValue, burns.ticks) + flicker;
    return {along(burns.colours, age), 255, toByte(1 - age / 2)};
}

Look incandescent(int degree)
{
    static const std::vector<Rgb> blackBody{{150, 16, 6},   {232, 52, 12},   {255, 128, 28},
                                            {255, 196, 84}, {255, 238, 176}, {255, 252, 238}};
    const double share = degree / 255.0;
    return {along(blackBody, share), toByte(std::min(5 * share, 0.7 + share / 4)),
            toByte(1.2 * share)};
}

Look overlaid(Look look, const Look &over)
{
    return {blend(look.colour, over.colour, over.opacity), std::max(look.opacity, over.opacity),
            std::max(look.glow, over.glow)};
}

/// How a material that is not burning looks while its timer has a value.
Look timed(const MaterialTable &materials, const Material &material, std::uint8_t value)
{
    if (material.lifetime)
        return ageing(material, ageOf(value, material.lifetime->ticks));
    if (material.electric && material.electric->lights)
        return {*material.electric->lights, 255, 255};
    const Look own = shaded(material, 0);
    if (material.clones > 0 && materials.contains(MaterialId{value}))
        return overlaid(own, {materials[MaterialId{value}].colours.front(), 110, 0});
    return own;
}

constexpr Celsius redHeat = 420;

} // namespace

Appearance::Appearance(const WorldSetup &setup)
    : m_looks((setup.materials->materials().size() + 2) * columns)
    , m_redHeat(setup.settings.warmthOf(redHeat))
{
    const MaterialTable &materials = *setup.materials;
    const std::span overlays = std::span(m_looks).last(columns);
    for (int degree = 0; degree < chargeColumn; ++degree)
        overlays[degree] = incandescent(degree);
    std::ranges::copy(
        std::array<Look, 3>{
            {{{255, 190, 60}, 70, 0}, {{255, 214, 80}, 150, 30}, {{255, 250, 200}, 255, 110}}},
        &overlays[chargeColumn + 1]);
    for (const MaterialId id : materials.ids()) {
        const Material &material = materials[id];
        m_canGlow[indexOf(id)] = material.phase != Phase::Gas && material.glow == 0;
        const std::span row = std::span(m_looks).subspan(indexOf(id) * columns, columns);
        for (int column = 0; column < columns; ++column)
            row[column] = shaded(material, column % marks::shadeCount);
        for (int value = 0; value < 256; ++value) {
            const auto timerValue = static_cast<std::uint8_t>(value);
            row[ageingColumn + value] = timed(materials, material, timerValue);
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
    Look look = m_looks[indexOf(cell.material) * columns + column];
    if (cell.isBurning())
        return look;
    if (cell.isTinted())
        look = {cell.tint, 255, look.glow};
    const std::span overlays = std::span(m_looks).last(columns);
    if (const int charge = cell.marks / marks::chargeUnit; charge > 0 && cell.timer == 0)
        return overlaid(look, overlays[chargeColumn + charge]);
    const int degree = canGlow(cell.material) ? incandescenceOf(cell.warmth()) : 0;
    return degree > 0 ? overlaid(look, overlays[degree]) : look;
}

void Appearance::draw(const CellTile *tile, Point place, QImage &picture) const
{
    const Point origin = originOf(place);
    const int width = std::min(tileSide, picture.width() - origin.x);
    const int height = std::min(tileSide, picture.height() - origin.y);
    const bool isCool = tile && !tile->hasWarmth() && incandescenceOf(0) == 0;
    for (int y = 0; y < height; ++y) {
        QRgb *pixels = reinterpret_cast<QRgb *>(picture.scanLine(origin.y + y)) + origin.x;
        if (!tile) {
            std::fill_n(pixels, width, 0);
            continue;
        }
        const auto rowOf = [&](Plane plane) { return tile->plane(plane) + indexInTile({0, y}); };
        const std::uint8_t *materials = rowOf(Plane::Material);
        const std::uint8_t *cellMarks = rowOf(Plane::Marks);
        const std::uint8_t *timers = rowOf(Plane::Timer);
        for (int x = 0; x < width; ++x) {
            // Most cells have nothing but a shade.
            const bool isPlain = isCool && timers[x] == 0 && cellMarks[x] < marks::shadeCount;
            const Look look = isPlain ? m_looks[materials[x] * columns + cellMarks[x]]
                                      : lookOf(tile->at(y * tileSide + x));
            pixels[x] = look.colour.packed(look.opacity);
        }
    }
}

QImage pictureOf(const CellSnapshot &world)
{
    const Appearance appearance(world.setup);
    QImage picture = blankPicture(world.setup.size);
    withFlyers(world.state).forEachTile([&](Point place, const CellTile &tile) {
        appearance.draw(&tile, place, picture);
    });
    return picture;
}

QImage blankPicture(Size size, QImage::Format format)
{
    QImage picture(size.width, size.height, format);
    if (picture.isNull())
        throw std::bad_alloc();
    picture.fill(0);
    // The default resolution depends on the screen, and would make a saved file's bytes depend on
    // it too.
    constexpr int dotsPerMetre = 3780;
    picture.setDotsPerMeterX(dotsPerMetre);
    picture.setDotsPerMeterY(dotsPerMetre);
    return picture;
}

} // namespace silt::cells
