#include "core/terrain/formats/ground_maps.h"

#include "core/base/smooth_noise.h"
#include "core/formats/picture_file.h"
#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/formats/height_map.h"

#include <QLocale>
#include <charconv>

namespace silt::terrain {
namespace {

double topNear(const TerrainSnapshot &world, Point place)
{
    const Size size = world.setup.size;
    return topOf(columnAt(world.state.tiles, {std::clamp(place.x, 0, size.width - 1),
                                              std::clamp(place.y, 0, size.height - 1)}));
}

/// Calls `visit(material, share)` for what lies within a quarter of a column's width of the top, so
/// that a thin film covers only in part. The shares add up to 255.
void forEachAtTop(Column column, const auto &visit)
{
    if (column.empty())
        return;
    const Height top = column.back().top;
    const Height depth = std::min(columnWidth / 4, top);
    int given = 0;
    for (auto span = column.rbegin(); given < 255; ++span) {
        const int reached =
            span + 1 == column.rend() ? 255 : 255 * std::min(top - span[1].top, depth) / depth;
        visit(span->material, reached - std::exchange(given, reached));
    }
}

} // namespace

TerrainSnapshot groundOf(const TerrainSnapshot &world)
{
    const auto strip = [&](Point place, ColumnBuilder &builder) {
        const Column column = columnAt(world.state.tiles, place);
        for (std::size_t index = 0; index < column.size(); ++index) {
            const HeightSpan &span = column[index];
            const bool isHanging = world.setup.materials->isLoose(span.material)
                                   && span.bottom > (index > 0 ? column[index - 1].top : 0)
                                   && world.tick() > 0;
            if (isMatter(span.material) && !isHanging)
                builder.put(span);
            else
                index = world.setup.materials->endOfLoad(column, index) - 1;
        }
    };
    WorldSetup setup = world.setup;
    setup.objects = {};
    return {setup, {world.tick(), generateColumns(setup.size, strip)}};
}

QImage heightMapOf(const TerrainSnapshot &world, Height white, Size size)
{
    const Size own = world.setup.size;
    const glm::dvec2 step((own.width - 1.0) / std::max(size.width - 1, 1),
                          (own.height - 1.0) / std::max(size.height - 1, 1));
    QImage picture = blankPicture(size, QImage::Format_Grayscale16);
    Box{{}, size}.forEach([&](Point pixel) {
        const glm::dvec2 place = glm::dvec2(pixel.x, pixel.y) * step;
        const Point first{static_cast<int>(place.x), static_cast<int>(place.y)};
        const auto along = [&](int y) {
            return std::lerp(topNear(world, {first.x, y}), topNear(world, {first.x + 1, y}),
                             place.x - first.x);
        };
        const double height = std::lerp(along(first.y), along(first.y + 1), place.y - first.y);
        reinterpret_cast<quint16 *>(picture.scanLine(pixel.y))[pixel.x] =
            qRound(std::min(height / white, 1.0) * whiteLevel);
    });
    const auto note = [&](const char *key, double value) {
        picture.setText(key, QString::number(value, 'g', QLocale::FloatingPointShortest));
    };
    note(cellNote, world.setup.cell * (size == own ? 1 : step.y));
    note(whiteNote, world.setup.metresOf(white));
    return picture;
}

QByteArray encodeHeightTable(const TerrainSnapshot &world)
{
    // This many decimals are enough to tell any two heights apart.
    const int decimals = static_cast<int>(std::ceil(-std::log10(world.setup.metresOf(1))));
    QByteArray text;
    Box{{}, world.setup.size}.forEach([&](Point place) {
        std::array<char, 32> digits{};
        const double metres = world.setup.metresOf(topOf(columnAt(world.state.tiles, place)));
        const char *end =
            std::to_chars(digits.data(), &digits.back(), metres, std::chars_format::fixed, decimals)
                .ptr;
        text.append(digits.data(), end - digits.data())
            .append(place.x + 1 < world.setup.size.width ? ',' : '\n');
    });
    return text;
}

Height topmostOf(const ColumnTiles &tiles)
{
    Height top = 0;
    tiles.forEachTile([&](Point /*place*/, const ColumnTile &tile) {
        for (int index = 0; index < tileArea; ++index)
            top = std::max(top, topOf(tile.at(index)));
    });
    return top;
}

QImage normalMapOf(const TerrainSnapshot &world)
{
    const Box all{{}, world.setup.size};
    QImage picture = blankPicture(all.size, QImage::Format_RGB32);
    all.forEach([&](Point place) {
        const auto fallAlong = [&](Point way) {
            const int steps =
                (all.contains(place - way) ? 1 : 0) + (all.contains(place + way) ? 1 : 0);
            return (topNear(world, place - way) - topNear(world, place + way)) / std::max(steps, 1);
        };
        const glm::vec<3, std::uint8_t> bytes =
            glm::normalize(glm::dvec3(fallAlong({1, 0}), fallAlong({0, -1}), columnWidth)) * 127.49
            + 128.0;
        setColourAt(picture, place, {bytes.x, bytes.y, bytes.z});
    });
    return picture;
}

QImage maskOf(const TerrainSnapshot &world, MaterialId material)
{
    QImage picture = blankPicture(world.setup.size, QImage::Format_Grayscale8);
    picture.fill(0);
    Box{{}, world.setup.size}.forEach([&](Point place) {
        forEachAtTop(columnAt(world.state.tiles, place), [&](MaterialId found, int share) {
            picture.scanLine(place.y)[place.x] += found == material ? share : 0;
        });
    });
    return picture;
}

QImage colourMapOf(const TerrainSnapshot &world)
{
    QImage picture = blankPicture(world.setup.size, QImage::Format_RGB32);
    const SmoothNoise mottle(Random(Seed{}), 12, 3);
    Box{{}, world.setup.size}.forEach([&](Point place) {
        const int shade = std::clamp(qRound(128 + 25 * mottle.at(place.x, place.y))
                                         + Random(Seed{}).at(place.x, place.y).between(-24, 24),
                                     0, 255);
        Rgb colour;
        int covered = 0;
        forEachAtTop(columnAt(world.state.tiles, place), [&](MaterialId id, int share) {
            const Material &material = (*world.setup.materials)[id];
            covered += share;
            colour = blend(colour, blend(material.dark, material.light, shade),
                           255 * share / std::max(covered, 1));
        });
        setColourAt(picture, place, colour);
    });
    return picture;
}

} // namespace silt::terrain
