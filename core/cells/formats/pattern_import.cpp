#include "core/cells/formats/pattern_import.h"

#include "core/cells/engine/state/cell.h"
#include "core/formats/picture_file.h"
#include "core/io/error.h"
#include "core/io/tr.h"

#include <QScopeGuard>
#include <libimagequant.h>

namespace silt::cells {
namespace {

/// Returns nothing if there are more colours than `most`.
std::optional<std::vector<Rgb>> fewColoursIn(const QImage &picture, int most = marks::shadeCount)
{
    std::vector<Rgb> colours;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const std::optional<Rgb> colour = colourAt(picture, {x, y});
            if (!colour || std::ranges::count(colours, *colour) > 0)
                continue;
            if (std::ssize(colours) == most)
                return std::nullopt;
            colours.push_back(*colour);
        }
    }
    return colours;
}

std::vector<Rgb> bestColoursFor(const QImage &picture, int most = marks::shadeCount)
{
    std::vector<liq_color> pixels;
    Box{{}, sizeOf(picture)}.forEach([&](Point place) {
        if (const std::optional<Rgb> colour = colourAt(picture, place))
            pixels.push_back({colour->red, colour->green, colour->blue, 255});
    });
    liq_attr *settings = liq_attr_create();
    if (!settings)
        throw std::bad_alloc();
    liq_set_max_colors(settings, most);
    liq_image *image =
        liq_image_create_rgba(settings, pixels.data(), static_cast<int>(pixels.size()), 1, 0);
    liq_result *result = nullptr;
    const auto release = qScopeGuard([&] {
        if (result)
            liq_result_destroy(result);
        if (image)
            liq_image_destroy(image);
        liq_attr_destroy(settings);
    });
    if (!image || liq_image_quantize(image, settings, &result) != LIQ_OK)
        throw std::bad_alloc();
    const liq_palette &palette = *liq_get_palette(result);
    std::vector<Rgb> colours;
    for (const liq_color colour : std::span(palette.entries, palette.count))
        colours.push_back({colour.r, colour.g, colour.b});
    return colours;
}

std::uint8_t positionOfNearest(std::span<const Rgb> colours, Rgb wanted)
{
    const auto distanceTo = [wanted](Rgb colour) {
        const int red = colour.red - wanted.red;
        const int green = colour.green - wanted.green;
        const int blue = colour.blue - wanted.blue;
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    };
    return static_cast<std::uint8_t>(std::ranges::min_element(colours, {}, distanceTo)
                                     - colours.begin());
}

QImage shrunkToAPattern(const QImage &picture)
{
    const QSize size = picture.size()
                           .scaled(Pattern::maxSide, Pattern::maxSide, Qt::KeepAspectRatio)
                           .expandedTo({1, 1});
    // Blending would add colours to a picture whose own could all be kept.
    QImage result =
        picture
            .scaled(size, Qt::IgnoreAspectRatio,
                    fewColoursIn(picture) ? Qt::FastTransformation : Qt::SmoothTransformation)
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
    const std::optional<std::vector<Rgb>> exact = fewColoursIn(source);
    std::vector<Rgb> colours = exact ? *exact : bestColoursFor(source);
    if (colours.empty())
        throw Error(Tr::tr("it is wholly transparent"));
    std::ranges::stable_sort(colours, std::greater(),
                             [](Rgb colour) { return qGray(colour.packed()); });

    std::vector<std::uint8_t> pixels;
    Box{{}, sizeOf(source)}.forEach([&](Point place) {
        pixels.push_back(
            positionOfNearest(colours, colourAt(source, place).value_or(colours.back())));
    });
    return {{sizeOf(source), std::move(pixels)}, std::move(colours), isTooLarge, !exact};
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
    const std::optional<std::vector<Rgb>> exact = fewColoursIn(picture, most);
    const std::vector<Rgb> colours = exact ? *exact : bestColoursFor(picture, most);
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
    return {std::move(sprite), !exact};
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
