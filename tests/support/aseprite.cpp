#include "tests/support/aseprite.h"

namespace silt::test::ase {
namespace {

QByteArray numbers(int bytesEach, std::initializer_list<qint64> values)
{
    QByteArray bytes;
    for (const qint64 value : values) {
        for (int byte = 0; byte < bytesEach; ++byte)
            bytes += static_cast<char>(value >> 8 * byte);
    }
    return bytes;
}

QByteArray zeros(int count)
{
    return {count, '\0'};
}

QByteArray measured(int mark, const QByteArray &body)
{
    return numbers(4, {body.size() + 6}) + numbers(2, {mark}) + body;
}

QByteArray deflated(const QByteArray &bytes)
{
    return qCompress(bytes).sliced(4);
}

QByteArray celOf(const CelChunk &cel, int type, const QByteArray &content)
{
    return measured(0x2005, numbers(2, {cel.layer, cel.corner.x, cel.corner.y})
                                + numbers(1, {cel.opacity}) + numbers(2, {type, cel.zIndex})
                                + zeros(5) + content);
}

} // namespace

QByteArray LayerChunk::bytes() const
{
    return measured(0x2004, numbers(2, {flags, static_cast<int>(type), depth, 0, 0, blendMode})
                                + numbers(4, {opacity}) + numbers(2, {name.size()}) + name
                                + zeros(type == Type::Tilemap ? 4 : 0));
}

QByteArray CelChunk::raw(Size size, const QByteArray &pixels) const
{
    return celOf(*this, 0, numbers(2, {size.width, size.height}) + pixels);
}

QByteArray CelChunk::compressed(Size size, const QByteArray &pixels) const
{
    return celOf(*this, 2, numbers(2, {size.width, size.height}) + deflated(pixels));
}

QByteArray CelChunk::linked(int frame) const
{
    return celOf(*this, 1, numbers(2, {frame}));
}

QByteArray CelChunk::tilemap(Size size, const std::vector<quint32> &tiles) const
{
    QByteArray entries;
    for (const quint32 tile : tiles)
        entries += numbers(4, {tile});
    return celOf(*this, 3,
                 numbers(2, {size.width, size.height, 32})
                     + numbers(4, {0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) + zeros(10)
                     + deflated(entries));
}

QByteArray rgba(const std::vector<QRgb> &colours)
{
    QByteArray bytes;
    for (const QRgb colour : colours)
        bytes += numbers(1, {qRed(colour), qGreen(colour), qBlue(colour), qAlpha(colour)});
    return bytes;
}

QByteArray palette(const std::vector<QRgb> &colours)
{
    QByteArray body = numbers(4, {std::ssize(colours), 0, std::ssize(colours) - 1}) + zeros(8);
    for (const QRgb colour : colours)
        body += numbers(2, {1}) + rgba({colour}) + numbers(2, {4}) + "name";
    return measured(0x2019, body);
}

QByteArray oldPalette(const std::vector<QRgb> &colours)
{
    QByteArray body = numbers(2, {1}) + numbers(1, {0, std::ssize(colours)});
    for (const QRgb colour : colours)
        body += rgba({colour}).first(3);
    return measured(0x0004, body);
}

QByteArray tileset(Size tile, int count, const QByteArray &pixels)
{
    const QByteArray packed = deflated(pixels);
    return measured(0x2023, numbers(4, {0, 6, count}) + numbers(2, {tile.width, tile.height})
                                + zeros(18) + numbers(4, {packed.size()}) + packed);
}

QByteArray file(Size size, const std::vector<QByteArrayList> &frames, int depth)
{
    QByteArray body =
        (numbers(2, {std::ssize(frames), size.width, size.height, depth}) + numbers(4, {3}))
            .leftJustified(122, '\0');
    for (const QByteArrayList &chunks : frames)
        body += measured(0xf1fa, numbers(2, {chunks.size(), 100, 0}) + numbers(4, {chunks.size()})
                                     + chunks.join());
    return measured(0xa5e0, body);
}

QByteArrayList samples()
{
    const QByteArray square = rgba({0xffff0000, 0x8000ff00, 0, 0xff0000ff});
    return {file({3, 2}, {{LayerChunk{.name = "G", .type = Type::Group, .opacity = 99}.bytes(),
                           LayerChunk{.name = "A", .depth = 1, .blendMode = 12}.bytes(),
                           LayerChunk{.name = "B", .flags = Visible | Reference}.bytes(),
                           CelChunk{1, {-1, 1}}.linked(1), CelChunk{2}.raw({2, 2}, square),
                           measured(0x2006, numbers(4, {1, 0, 0, 3 << 16, 2 << 16}))},
                          {CelChunk{1}.compressed({2, 2}, square)}}),
            file({4, 2},
                 {{palette({0, 0xffff0000}), tileset({2, 2}, 2, QByteArray("\0\0\0\0\1\0\1\1", 8)),
                   LayerChunk{.name = "T", .type = Type::Tilemap}.bytes(),
                   CelChunk().tilemap({2, 1}, {1, 0xa0000001})}},
                 8),
            file({1, 1},
                 {{oldPalette({0xff102030}), LayerChunk{"A"}.bytes(),
                   CelChunk().raw({1, 1}, "\x40\xff")}},
                 16)};
}

} // namespace silt::test::ase
