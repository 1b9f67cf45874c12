#include "core/cells/formats/levels/tiled/tilesets.h"

#include "core/io/error.h"

namespace silt::cells {
namespace {

constexpr Gid flipsAcrossBit = 1U << 31;
constexpr Gid flipsDownBit = 1U << 30;
constexpr Gid swapsAxesBit = 1U << 29;
constexpr Gid numberBits = (1U << 28) - 1;
constexpr int maxPictureSide = 1 << 16;

QPointF anchorOf(const QString &alignment)
{
    if (alignment.isEmpty() || alignment == "unspecified")
        return MapTile().anchor;
    return {alignment.endsWith("left") ? 0 : (alignment.endsWith("right") ? 1 : 0.5),
            alignment.startsWith("top") ? 0 : (alignment.startsWith("bottom") ? 1 : 0.5)};
}

/// Returns an empty rectangle if the sheet has no such tile.
QRect placeInSheet(const XmlNode &tileset, QSize sheet, int id)
{
    const QSize size(tileset.whole("tilewidth", 1, maxPictureSide),
                     tileset.whole("tileheight", 1, maxPictureSide));
    const int margin = tileset.whole("margin", 0, maxPictureSide, 0);
    const int spacing = tileset.whole("spacing", 0, maxPictureSide, 0);
    const QSize pitch = size + QSize(spacing, spacing);
    const int columns = (sheet.width() - margin + spacing) / pitch.width();
    if (columns < 1 || id / columns >= (sheet.height() - margin + spacing) / pitch.height())
        return {};
    return {{margin + id % columns * pitch.width(), margin + id / columns * pitch.height()}, size};
}

} // namespace

QImage MapTile::picture() const
{
    const QImage upright = sheet.copy(source);
    return (swapsAxes ? upright.transformed(QTransform(0, 1, 1, 0, 0, 0)) : upright)
        .mirrored(flipsAcross, flipsDown)
        .convertToFormat(QImage::Format_ARGB32);
}

QRectF MapTile::placeIn(const QRectF &box) const
{
    const QSizeF own = source.isEmpty() ? box.size() : source.size();
    const QSizeF size = keepsAspect ? own.scaled(box.size(), Qt::KeepAspectRatio) : box.size();
    QPointF centre = box.center()
                     + QPointF(offset.x() * size.width() / own.width(),
                               offset.y() * size.height() / own.height());
    // A tile that lies on its side still stands on the lower left corner of its box.
    if (swapsAxes)
        centre += QPointF(0.5, 0.5) * (box.height() - box.width());
    QRectF place({}, swapsAxes ? size.transposed() : size);
    place.moveCenter(centre);
    return place;
}

Tilesets::Tilesets(const XmlNode &owner, const QString &path, MapFiles &files)
    : m_files(files)
{
    constexpr std::size_t maxTilesets = 1024;
    const std::vector<XmlNode> nodes = owner.children("tileset");
    if (nodes.size() > maxTilesets)
        owner.fail(Tr::tr("it has more than %1 tilesets").arg(maxTilesets));
    for (const XmlNode &node : nodes) {
        Tileset tileset{node, path};
        if (!node["source"].isEmpty()) {
            const QString source = MapFiles::pathOf(path, node["source"]);
            const std::optional<XmlNode> root = files.tileset(source);
            tileset = {root.value_or(node), source, !root};
        }
        withFileContext(tileset.path, [&] {
            for (const XmlNode &tile : tileset.node.children("tile"))
                tileset.tiles.emplace(tile.whole("id", 0, numberBits), tile);
        });
        m_tilesets.insert_or_assign(node.whole("firstgid", 1, numberBits), std::move(tileset));
    }
}

const MapTile &Tilesets::tileOf(Gid gid)
{
    if (const auto known = m_tiles.find(gid); known != m_tiles.end())
        return known->second;
    const auto later = m_tilesets.upper_bound(gid & numberBits);
    if (later == m_tilesets.begin())
        throw Error(Tr::tr("the tile %1 is in none of its tilesets").arg(gid & numberBits));
    const Tileset &tileset = std::prev(later)->second;
    const auto id = static_cast<int>((gid & numberBits) - std::prev(later)->first);
    MapTile tile = withFileContext(tileset.path, [&] { return read(tileset, id); });
    tile.flipsAcross = (gid & flipsAcrossBit) != 0;
    tile.flipsDown = (gid & flipsDownBit) != 0;
    tile.swapsAxes = (gid & swapsAxesBit) != 0;
    return m_tiles[gid] = std::move(tile);
}

Gid Tilesets::firstFreeGid() const
{
    Gid free = 1;
    if (!m_tilesets.empty()) {
        const auto &[first, last] = *m_tilesets.rbegin();
        const int listed = last.tiles.empty() ? 1 : last.tiles.rbegin()->first + 1;
        free = first + std::clamp<int>(last.node["tilecount"].toInt(), listed, numberBits + 1);
    }
    for (const auto &[gid, tile] : m_tiles)
        free = std::max(free, (gid & numberBits) + 1);
    return free;
}

MapTile Tilesets::read(const Tileset &tileset, int id)
{
    const XmlNode &node = tileset.node;
    MapTile tile{.tileset = node[tileset.isMissing ? "source" : "name"],
                 .anchor = anchorOf(node["objectalignment"]),
                 .takesGridSize = node["tilerendersize"] == "grid",
                 .keepsAspect = node["fillmode"] == "preserve-aspect-fit"};
    if (const std::optional<XmlNode> offset = node.child("tileoffset"))
        tile.offset = {offset->number("x", -maxPictureSide, maxPictureSide, 0),
                       offset->number("y", -maxPictureSide, maxPictureSide, 0)};
    int shownId = id;
    if (const auto own = tileset.tiles.find(id); own != tileset.tiles.end()) {
        tile.type = classOf(own->second);
        tile.properties = propertiesOf(own->second);
        tile.propertyTypes = propertyTypesOf(own->second);
        tile.hasCollisionShapes = own->second.child("objectgroup").has_value();
        const std::optional<XmlNode> animation = own->second.child("animation");
        if (const auto frame = animation ? animation->child("frame") : std::nullopt) {
            shownId = frame->whole("tileid", 0, numberBits);
            tile.isAnimated = true;
        }
    }
    if (!tileset.isMissing)
        findPicture(tileset, shownId, tile);
    return tile;
}

void Tilesets::findPicture(const Tileset &tileset, int id, MapTile &tile)
{
    const auto own = tileset.tiles.find(id);
    const bool isListed = own != tileset.tiles.end();
    if (const auto image = isListed ? own->second.child("image") : std::nullopt) {
        tile.sheet = m_files.picture(*image, tileset.path);
        const auto part = [&](const char *name, int usual) {
            return own->second.whole(name, 0, maxPictureSide, usual);
        };
        tile.source = tile.sheet.rect()
                      & QRect(part("x", 0), part("y", 0), part("width", tile.sheet.width()),
                              part("height", tile.sheet.height()));
    } else if (const std::optional<XmlNode> sheet = tileset.node.child("image")) {
        tile.sheet = m_files.picture(*sheet, tileset.path);
        if (!tile.sheet.isNull())
            tile.source = placeInSheet(tileset.node, tile.sheet.size(), id);
    } else {
        tile.isDeleted = !isListed;
    }
    tile.isDeleted = tile.isDeleted || (!tile.sheet.isNull() && tile.source.isEmpty());
}

} // namespace silt::cells
