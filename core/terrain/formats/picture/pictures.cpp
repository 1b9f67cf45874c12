#include "core/terrain/formats/picture/pictures.h"

#include "core/mesh/rasteriser.h"

namespace silt::terrain {

QImage pictureOf(std::span<const ModelInstance> instances, const Perspective &perspective)
{
    QImage picture(perspective.viewport.width, perspective.viewport.height, QImage::Format_RGB32);
    if (picture.isNull())
        throw std::bad_alloc();
    picture.fill(backdrop.packed());
    rasterise(instances, perspective,
              {reinterpret_cast<std::uint32_t *>(picture.bits()),
               static_cast<std::size_t>(perspective.viewport.area())});
    return picture;
}

QImage pictureOf(const TerrainSnapshot &world, const Look &look, const Perspective &perspective)
{
    ModelCache models;
    return pictureOf(world, look, perspective, models);
}

QImage pictureOf(const TerrainSnapshot &world, const Look &look, const Perspective &perspective,
                 ModelCache &models)
{
    Perspective finer = perspective;
    finer.viewport = {2 * perspective.viewport.width, 2 * perspective.viewport.height};
    finer.zoom *= 2;
    return pictureOf(models.instancesOf(world, look, finer), finer)
        .scaled(perspective.viewport.width, perspective.viewport.height, Qt::IgnoreAspectRatio,
                Qt::SmoothTransformation);
}

QImage mapOf(const ColumnTiles &tiles, const MaterialTable &materials, QSize bounds)
{
    const Size size = tiles.cells();
    const QSize fitted =
        QSize(size.width, size.height).scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1});
    const int reach = std::max(1, size.width / fitted.width() / 2);
    const auto columnNear = [&](Point place) {
        return columnAt(tiles, {std::clamp(place.x, 0, size.width - 1),
                                std::clamp(place.y, 0, size.height - 1)});
    };
    const Shadings shadings(materials);
    const glm::vec3 sun = sunDirection();
    QImage map(fitted, QImage::Format_RGB32);
    Box{{}, {fitted.width(), fitted.height()}}.forEach([&](Point pixel) {
        const Point place{(2 * pixel.x + 1) * size.width / (2 * fitted.width()),
                          (2 * pixel.y + 1) * size.height / (2 * fitted.height())};
        const auto drop = [&](Point way) {
            return widthsOf(topOf(columnNear(place - way * reach))
                            - topOf(columnNear(place + way * reach)));
        };
        const HeightSpan *top = topMatterOf(columnNear(place));
        const float light =
            glm::dot(glm::normalize(glm::vec3(drop({1, 0}), 2 * reach, drop({0, 1}))), sun);
        const Rgb colour =
            top ? blend({}, shadings[top->material].light, qRound(110 + 145 * std::max(light, 0.F)))
                : backdrop;
        reinterpret_cast<QRgb *>(map.scanLine(pixel.y))[pixel.x] = colour.packed();
    });
    return map;
}

} // namespace silt::terrain
