#include "tests/support/geotiff.h"

#include "core/io/files.h"

#include <QTemporaryDir>
#include <tiffio.h>

namespace silt::test {
namespace {

void appendSample(QByteArray &bytes, double value, NumberType type)
{
    const auto append = [&](auto number) {
        bytes.append(reinterpret_cast<const char *>(&number), sizeof number);
    };
    if (type.kind == NumberType::Float)
        type.bytes == 4 ? append(static_cast<float>(value)) : append(value);
    else if (const auto whole = static_cast<std::int64_t>(value); type.bytes == 2)
        append(static_cast<std::uint16_t>(whole));
    else
        append(static_cast<std::uint32_t>(whole));
}

template<typename List>
void setListTag(TIFF *tiff, std::uint32_t tag, TIFFDataType type, const List &list)
{
    if (std::size(list) == 0)
        return;
    static std::string name = "GeoTIFF";
    const TIFFFieldInfo field{tag, TIFF_VARIABLE2, TIFF_VARIABLE2, type, FIELD_CUSTOM, 1,
                              1,   name.data()};
    TIFFMergeFieldInfo(tiff, &field, 1);
    TIFFSetField(tiff, tag, static_cast<std::uint32_t>(std::size(list)), std::data(list));
}

void setGeoTags(TIFF *tiff, const GeoTiff &file)
{
    if (!file.pixel.empty()) {
        setListTag(tiff, 33550, TIFF_DOUBLE, std::vector{file.pixel[0], file.pixel[1], 0.0});
        setListTag(tiff, 33922, TIFF_DOUBLE, std::vector<double>{0, 0, 0, 0, file.north, 0});
    }
    std::vector<std::uint16_t> directory{1, 1, 0, static_cast<std::uint16_t>(file.keys.size())};
    for (const auto &[key, value] : file.keys)
        directory.insert(directory.end(), {key, 0, 1, value});
    if (!file.keys.empty())
        setListTag(tiff, 34735, TIFF_SHORT, directory);
    for (const auto &[tag, text] : {std::pair(42112, file.metadata), {42113, file.noData}})
        setListTag(tiff, tag, TIFF_ASCII, text.isEmpty() ? text : text + '\0');
}

} // namespace

QByteArray GeoTiff::bytes() const
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.tif");
    TIFF *tiff = TIFFOpen(qPrintable(path), "wb");
    const bool isFloat = type.kind == NumberType::Float;
    const Size block = isTiled ? Size{16, 16} : Size{size.width, 3};
    for (const auto &[tag, value] : std::initializer_list<std::pair<int, int>>{
             {TIFFTAG_IMAGEWIDTH, size.width},
             {TIFFTAG_IMAGELENGTH, size.height},
             {TIFFTAG_ORIENTATION, orientation},
             {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
             {TIFFTAG_BITSPERSAMPLE, 8 * type.bytes},
             {TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT + type.kind},
             {TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE},
             {TIFFTAG_PREDICTOR, isFloat ? PREDICTOR_NONE : PREDICTOR_HORIZONTAL},
             {isTiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.height}})
        TIFFSetField(tiff, tag, value);
    if (isTiled)
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, block.width);
    setGeoTags(tiff, *this);

    const Box whole{{}, size};
    for (int top = 0, index = 0; top < size.height; top += block.height) {
        for (int left = 0; left < size.width; left += block.width) {
            const Box area{{left, top}, block};
            QByteArray data;
            (isTiled ? area : area & whole).forEach([&](Point place) {
                appendSample(data, whole.contains(place) ? values[whole.indexOf(place)] : 0, type);
            });
            (isTiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, index++, data.data(),
                                                                     data.size());
        }
    }
    TIFFClose(tiff);
    return readFile(path);
}

} // namespace silt::test
