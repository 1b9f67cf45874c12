#include "core/cells/formats/levels/tiled/tile_grid.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/levels/tiled/properties.h"
#include "core/formats/inflate.h"
#include "core/io/error.h"

#include <QXmlStreamWriter>
#include <QtEndian>
#include <zstd.h>

namespace silt::cells {
namespace {

std::optional<QByteArray> unpackZstd(const QByteArray &packed, qsizetype size)
{
    QByteArray plain(size, Qt::Uninitialized);
    const std::size_t made = ZSTD_decompress(plain.data(), size, packed.data(), packed.size());
    return std::cmp_equal(made, size) ? std::optional(plain) : std::nullopt;
}

std::vector<Gid> fromBase64(const XmlNode &data, const XmlNode &holder, std::size_t count)
{
    QByteArray bytes = QByteArray::fromBase64(holder.text().toByteArray());
    if (const QString compression = data["compression"]; !compression.isEmpty()) {
        if (!QStringList{"zlib", "gzip", "zstd"}.contains(compression))
            data.fail(Tr::tr("the compression “%1” is unknown").arg(compression));
        const auto size = static_cast<qsizetype>(count) * qsizetype{sizeof(Gid)};
        const std::optional<QByteArray> plain =
            compression == "zstd" ? unpackZstd(bytes, size) : inflateExactly(bytes, size);
        if (!plain)
            holder.fail(Tr::tr("the tiles are damaged, or do not fill the layer"));
        bytes = *plain;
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

void startData(QXmlStreamWriter &xml, TileGrid::Encoding encoding)
{
    xml.writeStartElement("data");
    xml.writeAttribute("encoding", encoding == TileGrid::Encoding::Csv ? "csv" : "base64");
    if (encoding == TileGrid::Encoding::Zlib)
        xml.writeAttribute("compression", "zlib");
}

QString encodedGids(const TileGrid &grid, TileGrid::Encoding encoding)
{
    if (encoding == TileGrid::Encoding::Zlib) {
        const std::vector<quint32_le> gids(grid.gids.begin(), grid.gids.end());
        // Qt puts the length in front of what zlib makes.
        return qCompress(reinterpret_cast<const uchar *>(gids.data()), std::ssize(gids) * 4)
            .sliced(4)
            .toBase64();
    }
    QString text;
    for (int index = 0; const Gid gid : grid.gids)
        text += (index++ % grid.tiles.size.width == 0 ? "\n" : "") + QString::number(gid) + ',';
    return text.left(text.size() - 1) + '\n';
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

Box TileGrid::usedPart() const
{
    Box used;
    tiles.forEach([&](Point square) {
        if (at(square) != 0)
            used = used | Box{square, {1, 1}};
    });
    return used;
}

TileGrid TileGrid::within(const Box &box) const
{
    WorkBudget().spend(box.size.area() * std::int64_t{sizeof(Gid)});
    TileGrid grid{box, std::vector<Gid>(box.size.area())};
    (box & tiles).forEach([&](Point square) { grid.gids[box.indexOf(square)] = at(square); });
    return grid;
}

void TileGrid::write(QXmlStreamWriter &xml, Encoding encoding) const
{
    startData(xml, encoding);
    xml.writeCharacters(encodedGids(*this, encoding));
    xml.writeEndElement();
}

void TileGrid::writeChunks(QXmlStreamWriter &xml, Encoding encoding) const
{
    constexpr int side = 16;
    startData(xml, encoding);
    for (int y = tiles.corner.y & -side; y < tiles.end().y; y += side) {
        for (int x = tiles.corner.x & -side; x < tiles.end().x; x += side) {
            const TileGrid chunk = within({{x, y}, {side, side}});
            if (chunk.usedPart().isEmpty())
                continue;
            xml.writeStartElement("chunk");
            writeNumbers(xml, {{"x", x}, {"y", y}, {"width", side}, {"height", side}});
            xml.writeCharacters(encodedGids(chunk, encoding));
            xml.writeEndElement();
        }
    }
    xml.writeEndElement();
}

} // namespace silt::cells
