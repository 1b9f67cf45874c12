#include "core/clouds/formats/picture/pictures.h"

#include "core/clouds/design/cloud_setup.h"
#include "core/mesh/raster_target.h"
#include "core/mesh/rasteriser.h"

#include <QPainter>

namespace silt::clouds {
namespace {

class CelShader
{
public:
    /// The columns hold the colour, the normal in eye space, and the shares of water and fire.
    using Varying = glm::mat3;

    explicit CelShader(const Perspective &perspective)
        : m_axes(perspective.axes())
        , m_sun(sunDirection() * m_axes)
        , m_glint(glm::normalize(m_sun + glm::vec3(0, 0, 1)))
    {
    }

    Varying atVertex(const Shading &shading, glm::vec3 normal) const
    {
        return {glm::vec3(shading.dark.red, shading.dark.green, shading.dark.blue), normal * m_axes,
                glm::vec3(shading.gloss, shading.sparkle, 0)};
    }

    glm::vec3 atPixel(const Varying &varying) const
    {
        const glm::vec3 colour = varying[0];
        const glm::vec3 normal = varying[1] / std::max(glm::length(varying[1]), 1e-6F);
        if (varying[2].y > 127) {
            if (normal.z > 0.68F)
                return normal.z > 0.9F ? glm::mix(colour, {255, 245, 180}, 0.85F)
                                       : glm::mix(colour, {255, 205, 40}, 0.6F);
            return normal.z > 0.38F ? colour : colour * 0.72F;
        }
        const float light = glm::dot(normal, m_sun);
        const glm::vec3 banded =
            colour
            * (light > 0.25F ? (light > 0.72F ? 1.08F : 0.92F) : (light > -0.2F ? 0.72F : 0.55F));
        if (varying[2].x <= 127)
            return banded;
        if (glm::dot(normal, m_glint) > 0.985F)
            return glm::mix(banded, glm::vec3(255), 0.85F);
        return normal.z < 0.33F ? glm::mix(banded, {190, 230, 255}, 0.4F) : banded;
    }

private:
    glm::mat3 m_axes;
    glm::vec3 m_sun;
    glm::vec3 m_glint;
};

QImage blank(Size size)
{
    QImage picture(size.width, size.height, QImage::Format_ARGB32);
    if (picture.isNull())
        throw std::bad_alloc();
    picture.fill(0);
    return picture;
}

/// Darkens each pixel that lies well in front of the line between two of its neighbours.
void addOutline(std::span<std::uint32_t> pixels, std::span<const float> nearness,
                const Perspective &perspective)
{
    const Box all{{}, perspective.viewport};
    all.forEach([&](Point place) {
        const std::size_t index = all.indexOf(place);
        const auto beside = [&](Point step) {
            return nearness[all.contains(place + step) ? all.indexOf(place + step) : index];
        };
        const float bend =
            2 * nearness[index]
            - std::min(beside({1, 0}) + beside({-1, 0}), beside({0, 1}) + beside({0, -1}));
        if (bend * perspective.zoomAt(1) > 6 * nearness[index])
            pixels[index] = blend({}, Rgb::unpack(pixels[index]), 77).packed();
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

QImage spriteOf(std::span<const ModelInstance> instances, const Perspective &perspective,
                bool hasOutline)
{
    QImage picture = blank(perspective.viewport);
    const std::span pixels(reinterpret_cast<std::uint32_t *>(picture.bits()),
                           perspective.viewport.area());
    RasterTarget target(perspective, CelShader(perspective), pixels);
    for (const ModelInstance &instance : instances)
        target.draw(instance);
    if (hasOutline)
        addOutline(pixels, target.nearness(), perspective);
    return picture;
}

QImage pictureOf(std::span<const ModelInstance> instances, const Perspective &perspective,
                 const Appearance &appearance)
{
    const QImage sprite =
        spriteOf(instances, coarsened(perspective, appearance.pixel), appearance.hasOutline);
    QImage picture = blank(perspective.viewport);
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
    std::vector<ModelInstance> instances = solidInstancesOf(world.setup);
    std::ranges::move(particleInstancesOf(world, style), std::back_inserter(instances));
    return pictureOf(instances, perspective, world.setup.appearance);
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
