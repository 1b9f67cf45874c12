#include "core/formats/palette.h"

#include "core/io/error.h"
#include "core/io/text.h"
#include "core/io/tr.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <libimagequant.h>
#include <set>

namespace silt {
namespace {

/// Returns nothing for a heading or a comment. Throws `Error` for a line that is neither.
std::optional<Rgb> colourOfLine(const QString &line, qsizetype number)
{
    static const QRegularExpression hexadecimal("^#?(?:[0-9a-f]{2})?([0-9a-f]{6})$",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression decimal(R"(^(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(\s|$))");
    static const QRegularExpression other(
        R"(^($|[#;]|GIMP Palette$|(Name|Columns|Channels):|JASC-PAL$|0100$|\d{1,3}$))",
        QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = hexadecimal.match(line); match.hasMatch())
        return Rgb::unpack(match.captured(1).toUInt(nullptr, 16));
    if (const QRegularExpressionMatch match = decimal.match(line); match.hasMatch()) {
        const std::array channels{match.captured(1).toInt(), match.captured(2).toInt(),
                                  match.captured(3).toInt()};
        if (std::ranges::max(channels) <= 255)
            return Rgb::unpack(qRgb(channels[0], channels[1], channels[2]));
    }
    if (!other.match(line).hasMatch())
        throw Error(Tr::tr("line %1 is not a colour such as “ff8800” or “255 136 0”").arg(number));
    return std::nullopt;
}

std::vector<Rgb> coloursInText(const QString &text)
{
    static const QRegularExpression lineEnd("\r\n?|\n");
    std::vector<Rgb> colours;
    for (qsizetype number = 1; const QString &line : text.split(lineEnd)) {
        if (const std::optional<Rgb> colour = colourOfLine(line.trimmed(), number++);
            colour && std::ranges::count(colours, *colour) == 0
            && colours.size() <= maxPaletteColours)
            colours.push_back(*colour);
    }
    return colours;
}

} // namespace

std::vector<Rgb> coloursIn(std::span<const QImage> pictures, std::size_t most)
{
    std::vector<Rgb> colours;
    std::set<Rgb> known;
    for (const QImage &picture : pictures) {
        Box{{}, sizeOf(picture)}.forEach([&](Point place) {
            if (const std::optional<Rgb> colour = colourAt(picture, place);
                colour && colours.size() <= most && known.insert(*colour).second)
                colours.push_back(*colour);
        });
    }
    return colours;
}

std::vector<Rgb> bestColoursFor(std::span<const QImage> pictures, int most)
{
    if (std::vector<Rgb> own = coloursIn(pictures, most); std::ssize(own) <= most)
        return own;
    std::vector<liq_color> pixels;
    for (const QImage &picture : pictures) {
        Box{{}, sizeOf(picture)}.forEach([&](Point place) {
            if (const std::optional<Rgb> colour = colourAt(picture, place))
                pixels.push_back({colour->red, colour->green, colour->blue, 255});
        });
    }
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

void reduceTo(std::span<const Rgb> colours, QImage &picture)
{
    if (colours.empty())
        return;
    Box{{}, sizeOf(picture)}.forEach([&](Point place) {
        if (const std::optional<Rgb> colour = colourAt(picture, place))
            setColourAt(picture, place, colours[positionOfNearest(colours, *colour)]);
    });
}

std::vector<Rgb> decodePalette(const QByteArray &bytes)
{
    const std::vector<Rgb> colours =
        isPicture(bytes) ? coloursIn(std::array{decodePicture(bytes)}, maxPaletteColours)
                         : coloursInText(decodeText(bytes));
    if (colours.empty() || colours.size() > maxPaletteColours)
        throw Error(Tr::tr("a palette has from 1 to %1 colours").arg(maxPaletteColours));
    return colours;
}

} // namespace silt
