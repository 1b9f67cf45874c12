#include "core/formats/heights/tiff_heights.h"

#include "core/formats/binary_number.h"
#include "core/formats/heights/geo_tags.h"
#include "core/formats/picture_file.h"
#include "core/io/error.h"
#include "core/io/files.h"

#include <cmath>

namespace silt {
namespace {

[[noreturn]] void refuseDamagedTiff()
{
    throw Error(Tr::tr("the height map is damaged or cut short"));
}

Size tiffSizeOf(const TiffFile &file, std::uint32_t widthTag, std::uint32_t heightTag)
{
    const auto side = [&](std::uint32_t tag) {
        return static_cast<int>(
            std::min<std::uint32_t>(file.field<std::uint32_t>(tag, INT32_MAX), INT32_MAX));
    };
    return {side(widthTag), side(heightTag)};
}

NumberType sampleTypeOf(const TiffFile &file)
{
    const int bits = file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE, 1);
    const int format = file.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    if (format > SAMPLEFORMAT_IEEEFP)
        throw Error(Tr::tr("its samples are not real numbers, and so no heights"));
    if (bits != 16 && bits != 32 && bits != 64 && (bits != 8 || format == SAMPLEFORMAT_IEEEFP))
        throw Error(Tr::tr("Silt does not read heights of %1 bits; save them with 32").arg(bits));
    return {format == SAMPLEFORMAT_IEEEFP ? NumberType::Float
            : format == SAMPLEFORMAT_INT  ? NumberType::Signed
                                          : NumberType::Unsigned,
            bits / 8};
}

/// A file is cut into blocks, which are either tiles or strips of whole rows.
std::vector<float> readBand(const TiffFile &file, Size size, std::uint16_t band)
{
    TIFF *tiff = file.handle();
    const NumberType type = sampleTypeOf(file);
    const bool isTiled = TIFFIsTiled(tiff) != 0;
    const Size block =
        isTiled ? tiffSizeOf(file, TIFFTAG_TILEWIDTH, TIFFTAG_TILELENGTH)
                : Size{size.width,
                       std::min(tiffSizeOf(file, TIFFTAG_IMAGEWIDTH, TIFFTAG_ROWSPERSTRIP).height,
                                size.height)};
    const bool isInterleaved =
        file.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) != PLANARCONFIG_SEPARATE;
    const qsizetype stride =
        qsizetype{type.bytes}
        * (isInterleaved ? file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1) : 1);
    const qsizetype first = isInterleaved ? qsizetype{band} * type.bytes : 0;
    checkPixelCount(block);
    checkFileSize(block.area() * stride);

    std::vector<float> values(size.area(), NAN);
    QByteArray data(block.area() * stride, Qt::Uninitialized);
    const Box whole{{}, size};
    for (int top = 0; top < size.height; top += block.height) {
        for (int left = 0; left < size.width; left += block.width) {
            const std::uint32_t index = isTiled ? TIFFComputeTile(tiff, left, top, 0, band)
                                                : TIFFComputeStrip(tiff, top, band);
            // A sparse file leaves out the blocks that have no data.
            if (int failed = 0; TIFFGetStrileByteCountWithErr(tiff, index, &failed) == 0 && !failed)
                continue;
            const Box area{{left, top}, block};
            if ((isTiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff, index, data.data(),
                                                                       data.size())
                < (area & whole).size.height * stride * block.width)
                refuseDamagedTiff();
            (area & whole).forEach([&](Point place) {
                values[whole.indexOf(place)] = static_cast<float>(type.read(
                    data.constData() + area.indexOf(place) * stride + first, QSysInfo::ByteOrder));
            });
        }
    }
    return values;
}

/// The second band may be a mask. Any others are left out.
void applyOtherBands(const TiffFile &file, HeightGrid &grid)
{
    const int bands = file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1);
    std::uint16_t count = 0;
    const std::uint16_t *meanings = nullptr;
    TIFFGetField(file.handle(), TIFFTAG_EXTRASAMPLES, &count, &meanings);
    if (bands == 2 && count == 1 && *meanings != EXTRASAMPLE_UNSPECIFIED) {
        for (std::size_t index = 0; const float opacity : readBand(file, grid.size, 1)) {
            if (opacity == 0)
                grid.values[index] = NAN;
            ++index;
        }
    } else if (bands > 1) {
        grid.warnings.append(Tr::tr("Of its %1 bands, the first is taken for height.").arg(bands));
    }
}

/// Undoes a TIFF orientation, so that the first row is at the top and the first column on the left.
void turnUpright(HeightGrid &grid, int orientation)
{
    const bool swapsAxes = orientation >= ORIENTATION_LEFTTOP;
    const int corner = (orientation - ORIENTATION_TOPLEFT) % 4; // clockwise from the upper left
    const Box stored{{}, grid.size};
    if (swapsAxes)
        std::swap(grid.size.width, grid.size.height);
    const std::vector<float> values = std::exchange(grid.values, {});
    Box{{}, grid.size}.forEach([&](Point place) {
        const int x = corner == 1 || corner == 2 ? grid.size.width - 1 - place.x : place.x;
        const int y = corner >= 2 ? grid.size.height - 1 - place.y : place.y;
        grid.values.push_back(values[stored.indexOf(swapsAxes ? Point{y, x} : Point{x, y})]);
    });
}

/// A file without map tags may come from a terrain generator, whose heights are relative, not
/// metres.
void findScale(const NumberType &type, const GeoTags &tags, HeightGrid &grid)
{
    const auto [lowest, highest] = grid.range();
    const bool isRescaled = tags.scale != 1 || tags.offset != 0;
    constexpr float aboveAnyMountain = 100'000;
    if (type.kind == NumberType::Unsigned && type.bytes <= 2 && !isRescaled)
        grid.white = type.highest();
    else if (type.kind == NumberType::Float && !tags.spacing && lowest >= 0 && highest <= 1)
        grid.white = 1;
    grid.isInMetres = tags.spacing || (!grid.white && highest < aboveAnyMountain);
}

} // namespace

TiffContent tiffContentOf(const QByteArray &bytes)
{
    const TiffFile file(bytes);
    if (!file.handle()
        || file.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK)
               > PHOTOMETRIC_MINISBLACK)
        return TiffContent::Other;
    const int bits = file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE, 1);
    if (bits > 16
        || file.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT) != SAMPLEFORMAT_UINT)
        return TiffContent::Numbers;
    const GeoTags tags = GeoTags::of(file);
    return bits >= 8 && (tags.spacing || tags.noData) ? TiffContent::GreyMap : TiffContent::Other;
}

HeightGrid readTiffHeights(const QByteArray &bytes)
{
    const TiffFile file(bytes);
    if (!file.handle())
        refuseDamagedTiff();
    if (const auto code = file.field<std::uint16_t>(TIFFTAG_COMPRESSION, COMPRESSION_NONE);
        TIFFIsCODECConfigured(code) == 0)
        throw Error(
            Tr::tr("Silt does not read TIFF compression %1; save it with Deflate").arg(code));
    const GeoTags tags = GeoTags::of(file);
    HeightGrid grid{.size = tiffSizeOf(file, TIFFTAG_IMAGEWIDTH, TIFFTAG_IMAGELENGTH),
                    .spacing = tags.spacing,
                    .warnings = tags.warnings};
    checkPixelCount(grid.size);
    grid.values = readBand(file, grid.size, 0);
    applyOtherBands(file, grid);
    grid.markNoData(tags.noData);
    for (float &value : grid.values)
        value = static_cast<float>(value * tags.scale + tags.offset);
    // In a georeferenced file, only the GeoTIFF tags decide the orientation.
    const int onMap = tags.isSouthUp ? ORIENTATION_BOTLEFT : ORIENTATION_TOPLEFT;
    if (const int orientation =
            tags.spacing ? onMap : file.field<std::uint16_t>(TIFFTAG_ORIENTATION);
        orientation > ORIENTATION_TOPLEFT)
        turnUpright(grid, orientation);
    findScale(sampleTypeOf(file), tags, grid);
    return grid;
}

} // namespace silt
