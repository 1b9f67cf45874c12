#pragma once

#include "core/formats/aseprite/chunks.h"

#include <QImage>
#include <array>
#include <map>
#include <span>

namespace silt::aseprite {

/// What one layer has in one frame.
struct Cel
{
    enum class Type : quint16 { Raw, Linked, Compressed, Tilemap };

    static Cel read(Fields fields);

    int layer = 0;
    Point corner;
    int opacity = 255;
    Type type = Type::Raw;
    int zIndex = 0; ///< by how many layers it is drawn later than its own
    Fields content;
};

/// Turns cels into ARGB32 pictures, by a file's palette and tilesets. Throws `Error`.
class CelPainter
{
public:
    /// The chunks are those of the first frame.
    CelPainter(const Header &header, std::span<const Chunk> chunks);

    /// A background has no transparent index.
    QImage picture(Cel cel, bool isBackground);
    QImage tilemap(Cel cel, quint32 tileset);
    /// Counts pixels toward the limit of one file.
    void spend(std::int64_t pixels);

private:
    struct Tileset
    {
        Size tile;
        quint32 count = 0;
        bool isInFile = false;
        bool startsWithBlank = false;
        QByteArrayView packed;
        QImage sheet; ///< one column of tiles; null until a layer uses it
    };

    void readPalette(Fields fields);
    void readOldPalette(Fields fields, int brightest);
    void readTileset(Fields fields);
    const Tileset &unpackedTileset(quint32 id);

    QImage unpacked(QByteArrayView packed, Size size, bool isBackground) const;
    QImage converted(QByteArrayView pixels, Size size, bool isBackground) const;
    int bytesAPixel() const { return static_cast<int>(m_header.colours) / 8; }

    Header m_header;
    std::array<QRgb, 256> m_palette{};
    std::map<quint32, Tileset> m_tilesets;
    std::int64_t m_pixels = 0;
};

} // namespace silt::aseprite
