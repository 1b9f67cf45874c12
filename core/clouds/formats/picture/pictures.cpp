#include "core/clouds/formats/picture/pictures.h"

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/formats/picture/cloud_shader.h"
#include "core/formats/picture_file.h"

#include <QPainter>

namespace silt::clouds {
namespace {

/// The outline leaves out anything that is not thicker than this many pixels, such as a spark.
constexpr int minOutlined = 4;

/// Returns whether a pixel lies well in front of the line between two of its neighbours, and is at
/// the edge of something thick enough.
bool isOnOutline(Point place, std::span<const CloudShader::Pixel> pixels,
                 std::span<const float> nearness, const Perspective &perspective)
{
    const Box all{{}, perspective.viewport};
    const auto beside = [&](Point step) {
        return all.indexOf({std::clamp(place.x + step.x, 0, all.size.width - 1),
                            std::clamp(place.y + step.y, 0, all.size.height - 1)});
    };
    const float own = nearness[beside({})];
    const float gap = 6 * own / (perspective.zoom * perspective.distance());
    const auto goesOnTo = [&](Point step) {
        return pixels[beside(step)].takesOutline && nearness[beside(step)] > own - gap;
    };
    return std::ranges::any_of(std::array<Point, 2>{{{1, 0}, {0, 1}}}, [&](Point step) {
        return 2 * own - nearness[beside(step)] - nearness[beside(step * -1)] > gap
               && (goesOnTo(step * minOutlined) || goesOnTo(step * -minOutlined));
    });
}

} // namespace

Perspective coarsened(Perspective perspective, int pixel)
{
    const Size fine = perspective.viewport;
    perspective.viewport = {divideRoundingUp(fine.width, pixel),
                            divideRoundingUp(fine.height, pixel)};
    const glm::vec2 spare(perspective.viewport.width * pixel - fine.width,
                          fine.height - perspective.viewport.height * pixel);
    perspective.target += perspective.axes() * glm::vec3(spare / (2 * perspective.zoom), 0);
    perspective.zoom /= static_cast<float>(pixel);
    return perspective;
}

Sprite spriteOf(const Drawing &drawing, const Perspective &perspective, bool hasOutline)
{
    const Box all{{}, perspective.viewport};
    std::vector<CloudShader::Pixel> pixels(all.size.area());
    RasterTarget target(perspective, CloudShader(perspective, *drawing.flames), std::span(pixels));
    for (const ModelInstance &instance : drawing.instances)
        target.draw(instance);
    Sprite sprite{blankPicture(all.size), blankPicture(all.size)};
    sprite.colours.fill(0);
    sprite.normals.fill(0);
    all.forEach([&](Point place) {
        if (target.nearness()[all.indexOf(place)] == 0)
            return;
        const auto &[colour, normal, takesOutline] = pixels[all.indexOf(place)];
        const bool isDark = hasOutline && takesOutline
                            && isOnOutline(place, pixels, target.nearness(), perspective);
        setColourAt(sprite.colours, place, isDark ? blend({}, colour, 77) : colour);
        setColourAt(sprite.normals, place, {normal.x, normal.y, normal.z});
    });
    return sprite;
}

QImage pictureOf(const Drawing &drawing, const Perspective &perspective,
                 const Appearance &appearance)
{
    const QImage sprite =
        spriteOf(drawing, coarsened(perspective, appearance.pixel), appearance.hasOutline).colours;
    QImage picture = blankPicture(perspective.viewport);
    for (int y = 0; y < picture.height(); ++y) {
        const auto *from =
            reinterpret_cast<const QRgb *>(sprite.constScanLine(y / appearance.pixel));
        auto *to = reinterpret_cast<QRgb *>(picture.scanLine(y));
        for (int x = 0; x < picture.width(); x += appearance.pixel, ++from)
            std::fill_n(to + x, std::min(appearance.pixel, picture.width() - x),
                        *from != 0 ? *from : appearance.background.packed());
    }
    picture.reinterpretAsFormat(QImage::Format_RGB32);
    return picture;
}

QImage viewOf(const CloudSnapshot &world, Style style, const Perspective &perspective)
{
    Drawing drawing = drawingOf(world.setup, shownGroupsOf(world), style);
    addSolids(world.setup, drawing);
    return pictureOf(drawing, perspective, world.setup.appearance);
}

QImage mapOf(std::span<const ParticleGroup> groups, const WorldSetup &world, QSize bounds)
{
    constexpr std::size_t maxDrawn = 20'000;
    const Size room = CloudSetup(world).size();
    QImage map(
        QSize(room.width, room.height).scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1}),
        QImage::Format_RGB32);
    map.fill(world.appearance.background.packed());
    QPainter painter(&map);
    const double scale = map.width() / world.settings.size.x;
    for (std::size_t type = 0; type < groups.size(); ++type) {
        const int side =
            qRound(std::clamp(2 * world.types[type].collisionRadius * scale, 1.0, 32.0));
        const QColor colour = QColor::fromRgb(world.types[type].colour.packed());
        for (std::size_t index = 0; index < groups[type].size();
             index += groups[type].size() / maxDrawn + 1) {
            const glm::ivec3 pixel = glm::clamp(
                (glm::dvec3(groups[type].places[index]) + world.settings.size / 2.0) * scale, -1e4,
                1e4);
            painter.fillRect(pixel.x - side / 2, pixel.z - side / 2, side, side, colour);
        }
    }
    return map;
}

} // namespace silt::clouds
