#include "core/formats/heights/plain_heights.h"

#include "core/formats/picture_file.h"
#include "core/formats/word_reader.h"
#include "core/io/error.h"

#include <QMap>
#include <QtEndian>
#include <cmath>

namespace silt {
namespace {

using GridHeader = QMap<std::string_view, double>;

std::optional<std::string_view> gridKeyOf(std::string_view word)
{
    for (const std::string_view key :
         {"ncols", "nrows", "xllcorner", "yllcorner", "xllcenter", "yllcenter", "cellsize", "dx",
          "dy", "nodata_value", "nodata"}) {
        if (isKeyword(word, key))
            return key;
    }
    return std::nullopt;
}

Size gridSizeOf(const GridHeader &header)
{
    const auto side = [&](const char *key) {
        const double count = header.value(key);
        if (!(count >= 1 && count <= INT32_MAX) || count != std::floor(count))
            throw Error(Tr::tr("its header needs “%1”, with a whole number from 1").arg(key));
        return static_cast<int>(count);
    };
    return {side("ncols"), side("nrows")};
}

void placeGrid(const GridHeader &header, HeightGrid &grid)
{
    const double across = header.value("dx", header.value("cellsize"));
    const double down = header.value("dy", header.value("cellsize"));
    if (!(across > 0 && down > 0 && std::isfinite(across + down)))
        throw Error(Tr::tr("its header needs “cellsize”, with a number above 0"));
    const double west = header.value("xllcorner", header.value("xllcenter"));
    const double south = header.value("yllcorner", header.value("yllcenter"));
    const double north = south + down * grid.size.height;
    // The format has no unit. The spacing is taken for degrees if, in metres, it would make the
    // terrain higher than it is wide.
    const auto [lowest, highest] = grid.range();
    const double extent = std::max(across * grid.size.width, down * grid.size.height);
    const bool isInDegrees = down < 0.1 && highest - lowest > extent && std::abs(west) <= 360
                             && south > -91 && north < 91;
    grid.spacing =
        isInDegrees ? Spacing::ofDegrees(across, down, (south + north) / 2) : Spacing{across, down};
    if (isInDegrees)
        grid.warnings.append(Tr::tr("Its cell size of %1 is taken for degrees.").arg(down));
}

} // namespace

bool isAsciiGrid(const QByteArray &bytes)
{
    WordReader text(bytes);
    return text.nextLine() && gridKeyOf(text.word());
}

HeightGrid readAsciiGrid(const QByteArray &bytes)
{
    WordReader text(bytes);
    text.nextLine();
    GridHeader header;
    std::string_view word = text.word();
    for (; const std::optional<std::string_view> key = gridKeyOf(word); word = text.wordOfAnyLine())
        header[*key == "nodata" ? "nodata_value" : *key] = text.number();
    if (!word.empty() && (!header.contains("ncols") || !header.contains("nrows")))
        text.failExpecting("ncols, nrows", word);

    HeightGrid grid{gridSizeOf(header)};
    checkPixelCount(grid.size);
    for (; !word.empty(); word = text.wordOfAnyLine())
        grid.values.push_back(static_cast<float>(text.toNumber(word)));
    if (std::ssize(grid.values) != grid.size.area()) {
        throw Error(Tr::tr("its header promises %1×%2 heights, but %3 follow")
                        .arg(grid.size.width)
                        .arg(grid.size.height)
                        .arg(grid.values.size()));
    }
    grid.markNoData(header.contains("nodata_value") ? std::optional<float>(header["nodata_value"])
                                                    : std::nullopt);
    placeGrid(header, grid);
    return grid;
}

HeightGrid readR16(const QByteArray &bytes, std::optional<Size> size)
{
    if (!size || 2 * size->area() != bytes.size()) {
        const int side = qRound(std::sqrt(static_cast<double>(bytes.size()) / 2));
        size = Size{side, side};
    }
    if (bytes.isEmpty() || 2 * size->area() != bytes.size()) {
        throw Error(Tr::tr("its %1 bytes make no square of 16-bit heights; if it has another "
                           "shape, give that to silt-cli import as --size")
                        .arg(bytes.size()));
    }
    checkPixelCount(*size);
    HeightGrid grid{.size = *size, .isInMetres = false, .white = UINT16_MAX};
    for (qsizetype at = 0; at < bytes.size(); at += 2)
        grid.values.push_back(qFromLittleEndian<quint16>(bytes.constData() + at));
    return grid;
}

} // namespace silt
