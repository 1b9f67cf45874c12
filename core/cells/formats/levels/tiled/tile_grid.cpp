#include "core/cells/formats/levels/tiled/tile_grid.h"

#include "core/cells/design/cell_setup.h"
#include "core/io/error.h"

#include <QtEndian>
#include <zlib.h>
#include <zstd.h>

namespace silt::cells {
namespace {

/// Returns whether the unpacked data filled `room` exactly.
bool inflateInto(QByteArray packed, QByteArray &room)
{
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef *>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef *>(room.data());
    stream.avail_out = static_cast<uInt>(room.size());
    const bool isWhole =
        inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return isWhole && stream.avail_out == 0;
}

std::vector<Gid> fromBase64(const XmlNode &data, const XmlNode &holder, std::size_t count)
{
    QByteArray bytes = QByteArray::fromBase64(holder.text().toByteArray());
    if (const QString compression = data["compression"]; !compression.isEmpty()) {
        if (!QStringList{"zlib", "gzip", "zstd"}.contains(compression))
            data.fail(Tr::tr("the compression “%1” is unknown").arg(compression));
        QByteArray room(static_cast<qsizetype>(count * sizeof(Gid)), Qt::Uninitialized);
        if (compression == "zstd"
                ? std::cmp_not_equal(
                      ZSTD_decompress(room.data(), room.size(), bytes.constData(), bytes.size()),
                      room.size())
                : !inflateInto(bytes, room))
            holder.fail(Tr::tr("the tiles are damaged, or do not fill the layer"));
        bytes = room;
    }
    std::vector<Gid> gids(bytes.size() / sizeof(Gid));
    for (std::size_t index = 0; index < gids.size(); ++index)
        gids[index] = qFromLittleEndian<Gid>(bytes.constData() + index * sizeof(Gid));
    return gids;
}

std::vector<Gid> fromCsv(const XmlNode &holder)
{
    std::vector<Gid> gids;
    for (const QLatin1String field : QLatin1String(holder.text()).tokenize(u',')) {
        bool isNumber = false;
        if (!field.trimmed().isEmpty())
            gids.push_back(field.trimmed().toUInt(&isNumber));
        if (!isNumber && !field.trimmed().isEmpty())
            holder.fail(Tr::tr("“%1” is no tile's number").arg(field.trimmed().left(40)));
    }
    return gids;
}

/// Reads the tile numbers of a `<data>` element, or of one of its chunks. Throws `Error` unless
/// there are exactly `count`.
std::vector<Gid> readGids(const XmlNode &data, const XmlNode &holder, std::size_t count)
{
    const QString encoding = data["encoding"];
    std::vector<Gid> gids;
    if (encoding == "base64") {
        gids = fromBase64(data, holder, count);
    } else if (encoding == "csv") {
        gids = fromCsv(holder);
    } else if (encoding.isEmpty()) {
        for (const XmlNode &tile : holder.children("tile"))
            gids.push_back(static_cast<Gid>(tile.number("gid", 0, UINT32_MAX, 0)));
    } else {
        data.fail(Tr::tr("the encoding “%1” is unknown").arg(encoding));
    }
    if (gids.size() != count)
        holder.fail(
            Tr::tr("it has %1 tiles, but its size calls for %2").arg(gids.size()).arg(count));
    return gids;
}

/// A whole layer, or in an infinite map a chunk of one.
struct TileBlock
{
    XmlNode holder;
    Box tiles;
};

std::vector<TileBlock> blocksOf(const XmlNode &layer)
{
    const auto boxOf = [](const XmlNode &node) {
        return Box{{node.whole("x", -maxTileDistance, maxTileDistance, 0),
                    node.whole("y", -maxTileDistance, maxTileDistance, 0)},
                   {node.whole("width", 0, maxSide), node.whole("height", 0, maxSide)}};
    };
    const std::optional<XmlNode> data = layer.child("data");
    if (!data)
        return {};
    std::vector<TileBlock> blocks;
    for (const XmlNode &chunk : data->children("chunk"))
        blocks.push_back({chunk, boxOf(chunk)});
    if (blocks.empty() && (!data->text().trimmed().isEmpty() || data->child("tile")))
        blocks.push_back({*data, boxOf(layer)});
    return blocks;
}

} // namespace

void WorkBudget::spend(std::int64_t cells)
{
    constexpr std::int64_t maxCells = std::int64_t{1} << 30;
    if (m_cells += cells; m_cells > maxCells)
        throw Error(
            Tr::tr("its tiles come to more than %1 million cells").arg(maxCells / 1'000'000));
}

Box TileGrid::extentOf(const XmlNode &layer)
{
    Box extent;
    for (const TileBlock &block : blocksOf(layer))
        extent = extent | block.tiles;
    return extent;
}

TileGrid TileGrid::read(const XmlNode &layer, WorkBudget &budget)
{
    TileGrid grid{extentOf(layer)};
    if (grid.tiles.isEmpty())
        return {};
    checkSize(grid.tiles.size);
    const std::vector<TileBlock> blocks = blocksOf(layer);
    const auto gidsOf = [&, data = layer.children("data").front()](const TileBlock &block) {
        budget.spend(block.tiles.size.area());
        return readGids(data, block.holder, block.tiles.size.area());
    };
    if (blocks.size() == 1)
        return {grid.tiles, gidsOf(blocks.front())};
    budget.spend(grid.tiles.size.area());
    grid.gids.resize(grid.tiles.size.area());
    for (const TileBlock &block : blocks) {
        const std::vector<Gid> gids = gidsOf(block);
        block.tiles.forEach([&](Point place) {
            grid.gids[grid.tiles.indexOf(place)] = gids[block.tiles.indexOf(place)];
        });
    }
    return grid;
}

} // namespace silt::cells
