#include "core/cells/formats/pattern_import.h"

#include "core/cells/engine/state/cell.h"
#include "core/formats/palette.h"
#include "core/io/error.h"
#include "core/io/tr.h"

namespace silt::cells {
namespace {

bool hasAtMost(int most, const QImage &picture)
{
    return std::ssize(coloursIn({&picture, 1}, most)) <= most;
}

QImage shrunkToAPattern(const QImage &picture)
{
    const QSize size = picture.size()
                           .scaled(Pattern::maxSide, Pattern::maxSide, Qt::KeepAspectRatio)
                           .expandedTo({1, 1});
    // Blending would add colours to a picture whose own could all be kept.
    QImage result = picture
                        .scaled(size, Qt::IgnoreAspectRatio,
                                hasAtMost(marks::shadeCount, picture) ? Qt::FastTransformation
                                                                      : Qt::SmoothTransformation)
                        .convertToFormat(QImage::Format_ARGB32);
    if (result.isNull())
        throw std::bad_alloc();
    return result;
}

} // namespace

ImportedPattern importPattern(const QImage &picture)
{
    const bool isTooLarge = std::max(picture.width(), picture.height()) > Pattern::maxSide;
    const QImage source = isTooLarge ? shrunkToAPattern(picture) : picture;
    std::vector<Rgb> colours = bestColoursFor({&source, 1}, marks::shadeCount);
    if (colours.empty())
        throw Error(Tr::tr("it is wholly transparent"));
    std::ranges::stable_sort(colours, std::greater(),
                             [](Rgb colour) { return qGray(colour.packed()); });

    std::vector<std::uint8_t> pixels;
    Box{{}, sizeOf(source)}.forEach([&](Point place) {
        pixels.push_back(
            positionOfNearest(colours, colourAt(source, place).value_or(colours.back())));
    });
    return {{sizeOf(source), std::move(pixels)},
            std::move(colours),
            isTooLarge,
            !hasAtMost(marks::shadeCount, source)};
}

QImage pictureOf(const Pattern &pattern, std::span<const Rgb> colours)
{
    QImage picture = blankPicture(pattern.size());
    Box{{}, pattern.size()}.forEach([&](Point place) {
        const std::size_t position = pattern.row(place.y)[place.x];
        setColourAt(picture, place, colours[std::min(position, colours.size() - 1)]);
    });
    return picture;
}

ImportedSprite importSprite(const QImage &picture, const SpriteSheet &model)
{
    const Size size = sizeOf(picture);
    // Scaling it down would blur the frames into each other.
    if (std::max(size.width, size.height) > Pattern::maxSide)
        throw Error(Tr::tr("a sprite sheet has at most %1×%1 pixels").arg(Pattern::maxSide));
    constexpr int most = marks::shadeCount - 1;
    const std::vector<Rgb> colours = bestColoursFor({&picture, 1}, most);
    if (colours.empty())
        throw Error(Tr::tr("it is wholly transparent"));

    std::vector<std::uint8_t> pixels;
    Box{{}, size}.forEach([&](Point place) {
        const std::optional<Rgb> colour = colourAt(picture, place);
        pixels.push_back(
            static_cast<std::uint8_t>(colour ? positionOfNearest(colours, *colour) + 1 : 0));
    });
    SpriteSheet sprite{.pixels = {size, std::move(pixels)}};
    sprite.colours.insert(sprite.colours.end(), colours.begin(), colours.end());
    const Size known = model.pixels.size();
    if (size.width * known.height == size.height * known.width && size.width % model.frames == 0
        && size.height % model.rows == 0) {
        sprite.frames = model.frames;
        sprite.rows = model.rows;
    } else if (size.width % size.height == 0
               && size.width / size.height <= SpriteSheet::maxFrames) {
        sprite.frames = size.width / size.height;
    }
    return {std::move(sprite), !hasAtMost(most, picture)};
}

QImage pictureOf(const SpriteSheet &sprite)
{
    QImage picture = pictureOf(sprite.pixels, sprite.colours);
    Box{{}, sprite.pixels.size()}.forEach([&](Point place) {
        const std::size_t position = sprite.pixels.row(place.y)[place.x];
        if (position == 0 || position >= sprite.colours.size())
            setColourAt(picture, place, {}, 0);
    });
    return picture;
}

} // namespace silt::cells
