#include "core/cells/formats/levels/tilesets.h"

#include "core/formats/picture_file.h"

#include <QDir>

namespace silt::cells {
namespace {

constexpr Gid flipsAcross = 1U << 31;
constexpr Gid flipsDown = 1U << 30;
constexpr Gid swapsAxes = 1U << 29;
constexpr Gid numberBits = (1U << 28) - 1;
constexpr int longestPicture = 1 << 16;

} // namespace

Tilesets::Tilesets(const XmlNode &map, ReadBeside readBeside, Warnings &warnings)
    : m_readBeside(std::move(readBeside))
    , m_warnings(warnings)
{
    constexpr std::size_t mostTilesets = 1024;
    const std::vector<XmlNode> nodes = map.children("tileset");
    if (nodes.size() > mostTilesets)
        map.fail(Tr::tr("it has more than %1 tilesets").arg(mostTilesets));
    for (const XmlNode &node : nodes) {
        Tileset tileset{node};
        if (const QString source = node["source"]; !source.isEmpty()) {
            blaming(source, [&] {
                const std::optional<QByteArray> bytes = m_readBeside(source);
                tileset = {bytes ? XmlNode::parse(*bytes) : node, QFileInfo(source).path(), !bytes};
            });
            if (tileset.isMissing)
                m_warnings.append(
                    Tr::tr("%1 is missing, so its tiles are plain blocks.").arg(source));
        }
        for (const XmlNode &tile : tileset.node.children("tile"))
            tileset.tiles.emplace(tile.whole("id", 0, numberBits), tile);
        m_tilesets.insert_or_assign(node.whole("firstgid", 1, numberBits), std::move(tileset));
    }
}

Tilesets::Tile Tilesets::tileOf(Gid gid)
{
    const auto later = m_tilesets.upper_bound(gid & numberBits);
    if (later == m_tilesets.begin())
        throw Error(Tr::tr("the tile %1 is in none of its tilesets").arg(gid & numberBits));
    const auto &[first, tileset] = *std::prev(later);
    const auto id = static_cast<int>((gid & numberBits) - first);

    Tile tile{tileset.node[tileset.isMissing ? "source" : "name"], cut(tileset, id)};
    if (const auto own = tileset.tiles.find(id); own != tileset.tiles.end()) {
        tile.type = own->second[own->second.has("class") ? "class" : "type"];
        tile.properties = propertiesOf(own->second);
    }
    if (const std::optional<XmlNode> offset = tileset.node.child("tileoffset"))
        tile.offset = {offset->number("x", -longestPicture, longestPicture, 0),
                       offset->number("y", -longestPicture, longestPicture, 0)};
    if ((gid & swapsAxes) != 0)
        tile.picture = tile.picture.transformed(QTransform(0, 1, 1, 0, 0, 0));
    tile.picture = tile.picture.mirrored((gid & flipsAcross) != 0, (gid & flipsDown) != 0)
                       .convertToFormat(QImage::Format_ARGB32);
    return tile;
}

QImage Tilesets::pictureOf(const XmlNode &image, const QString &folder)
{
    const QString name = QDir::cleanPath(QDir(folder).filePath(image["source"]));
    if (const auto known = m_pictures.find(name); known != m_pictures.end())
        return known->second;
    QImage picture = blaming(name, [&] {
        const std::optional<QByteArray> bytes =
            image.has("source") ? m_readBeside(name) : std::nullopt;
        return bytes ? decodePicture(*bytes) : QImage();
    });
    if (picture.isNull())
        m_warnings.append(Tr::tr("%1 is missing, so its tiles are plain blocks.").arg(name));
    if (m_pixels += sizeOf(picture).area(); m_pixels > mostPixels)
        throw Error(Tr::tr("its tilesets are beyond the limit of %1 megapixels")
                        .arg(mostPixels / 1'000'000));
    if (const std::optional<Rgb> clear = colourFromText('#' + image["trans"].remove('#'))) {
        Box{{}, sizeOf(picture)}.forEach([&](Point pixel) {
            if (colourAt(picture, pixel) == clear)
                picture.setPixel(pixel.x, pixel.y, 0);
        });
    }
    return m_pictures[name] = picture;
}

QImage Tilesets::cut(const Tileset &tileset, int id)
{
    if (const auto own = tileset.tiles.find(id); own != tileset.tiles.end()) {
        if (const std::optional<XmlNode> image = own->second.child("image")) {
            const QImage whole = pictureOf(*image, tileset.folder);
            const auto part = [&](const char *name, int usual) {
                return own->second.whole(name, 0, longestPicture, usual);
            };
            return whole.copy(whole.rect()
                              & QRect(part("x", 0), part("y", 0), part("width", whole.width()),
                                      part("height", whole.height())));
        }
    }
    const XmlNode &node = tileset.node;
    const std::optional<XmlNode> image = node.child("image");
    const QImage sheet = image ? pictureOf(*image, tileset.folder) : QImage();
    if (sheet.isNull())
        return {};
    const QSize size(node.whole("tilewidth", 1, longestPicture),
                     node.whole("tileheight", 1, longestPicture));
    const int margin = node.whole("margin", 0, longestPicture, 0);
    const int spacing = node.whole("spacing", 0, longestPicture, 0);
    const QSize pitch = size + QSize(spacing, spacing);
    const int columns = (sheet.width() - margin + spacing) / pitch.width();
    if (columns < 1 || id / columns >= (sheet.height() - margin + spacing) / pitch.height())
        node.fail(Tr::tr("the map uses its tile %1, which lies outside its picture").arg(id));
    return sheet.copy(
        {{margin + id % columns * pitch.width(), margin + id / columns * pitch.height()}, size});
}

} // namespace silt::cells
