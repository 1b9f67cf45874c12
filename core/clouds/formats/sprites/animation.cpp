#include "core/clouds/formats/sprites/animation.h"

#include "core/formats/palette.h"
#include "core/io/error.h"
#include "core/io/tr.h"

namespace silt::clouds {

QImage PixelGrid::draw(const Drawing &drawing, bool hasOutline) const
{
    QImage picture = spriteOf(drawing, perspective, hasOutline).colours;
    reduceTo(palette, picture);
    return picture;
}

int PixelGrid::scaleIn(Size area) const
{
    const Size size = perspective.viewport;
    return std::max(std::min(area.width / size.width, area.height / size.height), 1);
}

QRect PixelGrid::placeIn(Size area) const
{
    const QSize size =
        QSize(perspective.viewport.width, perspective.viewport.height) * scaleIn(area);
    return {QPoint(area.width - size.width(), area.height - size.height()) / 2, size};
}

Animation Animation::of(Footage &footage, const SpriteSetup &sprite, const Progress &progress)
{
    const Size layout = layoutOf(sprite);
    constexpr int longestPngSide = 1'000'000;
    if (layout.area() * sprite.size.area() > maxPixels
        || std::max(layout.width * sprite.size.width, layout.height * sprite.size.height)
               > longestPngSide)
        throw Error(Tr::tr("a sheet of %1×%2 pixels is too large")
                        .arg(layout.width * sprite.size.width)
                        .arg(layout.height * sprite.size.height));
    const WorldSetup &setup = footage.setup();
    Animation result{sprite, frameFor(footage, sprite, progress.part(0, 0.6))};
    const std::size_t frames = sprite.timing.frames;
    result.pictures.resize(frames * sprite.directions);
    result.normals.resize(sprite.hasNormalMap ? result.pictures.size() : 0);
    std::size_t frame = 0;
    footage.forEach(progress.part(0.6, 1), [&](const Drawing &drawing) {
        for (int direction = 0; direction < sprite.directions; ++direction) {
            const Sprite drawn =
                spriteOf(drawing, perspectiveOf(sprite, result.frame, setup.settings, direction),
                         setup.appearance.hasOutline);
            result.pictures[direction * frames + frame] = drawn.colours;
            if (sprite.hasNormalMap)
                result.normals[direction * frames + frame] = drawn.normals;
        }
        ++frame;
    });
    result.grid = {perspectiveOf(sprite, result.frame, setup.settings),
                   sprite.palette.empty() && sprite.colours
                       ? bestColoursFor(result.pictures, *sprite.colours)
                       : sprite.palette};
    for (QImage &picture : result.pictures)
        reduceTo(result.grid.palette, picture);
    return result;
}

Size layoutOf(const SpriteSetup &sprite)
{
    const int frames = sprite.timing.frames;
    if (sprite.directions > 1)
        return {frames, sprite.directions};
    const int columns = qCeil(std::sqrt(frames));
    return {columns, divideRoundingUp(frames, columns)};
}

} // namespace silt::clouds
