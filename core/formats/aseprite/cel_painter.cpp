#include "core/formats/aseprite/cel_painter.h"

#include "core/formats/inflate.h"
#include "core/formats/picture_file.h"
#include "core/io/error.h"

namespace silt::aseprite {
namespace {

QByteArray inflatedOrRefused(QByteArrayView packed, std::int64_t size)
{
    const std::optional<QByteArray> bytes = inflateExactly(packed, size);
    if (!bytes)
        refuseDamaged();
    return *bytes;
}

} // namespace

Cel Cel::read(Fields fields)
{
    Cel cel{.layer = fields.word(),
            .corner = {fields.next<qint16>(), fields.next<qint16>()},
            .opacity = fields.byte(),
            .type = static_cast<Type>(fields.word()),
            .zIndex = fields.next<qint16>(),
            .content = fields};
    cel.content.take(5);
    if (cel.type > Type::Tilemap)
        throw Error(Tr::tr("it has a type of cel that Silt does not know; save it as PNG"));
    return cel;
}

CelPainter::CelPainter(const Header &header, std::span<const Chunk> chunks)
    : m_header(header)
{
    const bool hasNewPalette = std::ranges::count(chunks, Chunk::Type::Palette, &Chunk::type) > 0;
    for (const auto &[type, fields] : chunks) {
        if (type == Chunk::Type::Palette)
            readPalette(fields);
        else if (type == Chunk::Type::OldPalette && !hasNewPalette)
            readOldPalette(fields, 255);
        else if (type == Chunk::Type::SixBitPalette && !hasNewPalette)
            readOldPalette(fields, 63);
        else if (type == Chunk::Type::Tileset)
            readTileset(fields);
    }
}

QImage CelPainter::picture(Cel cel, bool isBackground)
{
    const Size size = cel.content.size();
    if (size.area() == 0)
        return {};
    spend(size.area());
    return cel.type == Cel::Type::Raw
               ? converted(cel.content.take(size.area() * bytesAPixel()), size, isBackground)
               : unpacked(cel.content.takeRest(), size, isBackground);
}

QImage CelPainter::tilemap(Cel cel, quint32 tileset)
{
    Fields &fields = cel.content;
    const Size grid = fields.size();
    const int bits = fields.word();
    // These four say which bits of an entry mean what.
    const auto number = fields.next<quint32>();
    const auto across = fields.next<quint32>();
    const auto down = fields.next<quint32>();
    const auto swaps = fields.next<quint32>();
    fields.take(10);
    if (bits != 8 && bits != 16 && bits != 32)
        refuseDamaged();
    if (grid.area() == 0)
        return {};
    const Tileset &set = unpackedTileset(tileset);
    const Size tile = set.tile;
    spend(grid.area() * tile.area());
    const QByteArray bytes = inflatedOrRefused(fields.takeRest(), grid.area() * bits / 8);

    QImage result = blankPicture({grid.width * tile.width, grid.height * tile.height});
    Fields entries(bytes);
    Box{{}, grid}.forEach([&](Point square) {
        const quint32 entry =
            bits == 32 ? entries.next<quint32>() : (bits == 16 ? entries.word() : entries.byte());
        const quint32 index = entry & number;
        if (index >= set.count || (index == 0 && set.startsWithBlank))
            return;
        Box{{}, tile}.forEach([&](Point pixel) {
            Point from{(entry & across) != 0 ? tile.width - 1 - pixel.x : pixel.x,
                       (entry & down) != 0 ? tile.height - 1 - pixel.y : pixel.y};
            if ((entry & swaps) != 0)
                std::swap(from.x, from.y);
            if (tile.contains(from))
                result.setPixel(
                    square.x * tile.width + pixel.x, square.y * tile.height + pixel.y,
                    set.sheet.pixel(from.x, static_cast<int>(index) * tile.height + from.y));
        });
    });
    return result;
}

void CelPainter::readPalette(Fields fields)
{
    fields.take(4);
    const auto first = fields.next<quint32>();
    const auto last = fields.next<quint32>();
    fields.take(8);
    for (quint32 index = first; index <= last && index < m_palette.size(); ++index) {
        const bool hasName = (fields.word() & 1) != 0;
        const Rgb colour{fields.next<quint8>(), fields.next<quint8>(), fields.next<quint8>()};
        m_palette[index] = colour.packed(fields.next<quint8>());
        if (hasName)
            fields.text();
    }
}

void CelPainter::readOldPalette(Fields fields, int brightest)
{
    const auto channel = [&] {
        return static_cast<std::uint8_t>(std::min(fields.byte(), brightest) * 255 / brightest);
    };
    std::size_t index = 0;
    for (int packets = fields.word(); packets > 0; --packets) {
        index += fields.byte();
        const int stated = fields.byte();
        for (int count = stated == 0 ? 256 : stated; count > 0 && index < m_palette.size(); --count)
            m_palette[index++] = Rgb{channel(), channel(), channel()}.packed();
    }
}

void CelPainter::readTileset(Fields fields)
{
    Tileset &set = m_tilesets[fields.next<quint32>()];
    const auto flags = fields.next<quint32>();
    set = {.isInFile = (flags & 2) != 0, .startsWithBlank = (flags & 4) != 0};
    set.count = fields.next<quint32>();
    set.tile = fields.size();
    fields.take(16);
    fields.text();
    if ((flags & 1) != 0)
        fields.take(8);
    if (set.isInFile)
        set.packed = fields.take(fields.next<quint32>());
}

const CelPainter::Tileset &CelPainter::unpackedTileset(quint32 id)
{
    Tileset &set = m_tilesets[id];
    if (set.tile.area() == 0 || set.tile.area() > maxPixels)
        refuseDamaged();
    if (!set.isInFile)
        throw Error(Tr::tr("a tileset of it lies in another file; save it with its tiles"));
    if (set.sheet.isNull() && set.count > 0) {
        spend(set.tile.area() * set.count);
        set.sheet = unpacked(
            set.packed, {set.tile.width, set.tile.height * static_cast<int>(set.count)}, false);
    }
    return set;
}

void CelPainter::spend(std::int64_t pixels)
{
    if (m_pixels += pixels; m_pixels > maxPixels)
        throw Error(Tr::tr("its layers are beyond the limit of %1 megapixels in all")
                        .arg(maxPixels / 1'000'000));
}

QImage CelPainter::unpacked(QByteArrayView packed, Size size, bool isBackground) const
{
    return converted(inflatedOrRefused(packed, size.area() * bytesAPixel()), size, isBackground);
}

QImage CelPainter::converted(QByteArrayView pixels, Size size, bool isBackground) const
{
    QImage result = blankPicture(size);
    const auto *from = reinterpret_cast<const quint8 *>(pixels.data());
    for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(result.bits()), size.area())) {
        if (m_header.colours == Header::Colours::Rgba)
            pixel = qRgba(from[0], from[1], from[2], from[3]);
        else if (m_header.colours == Header::Colours::Grey)
            pixel = qRgba(from[0], from[0], from[0], from[1]);
        else if (isBackground || *from != m_header.transparentIndex)
            pixel = m_palette[*from];
        from += bytesAPixel();
    }
    return result;
}

} // namespace silt::aseprite
