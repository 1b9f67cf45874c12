#include "core/cells/formats/levels/tiled_data.h"

#include "core/scene/tr.h"

#include <QtEndian>
#include <zlib.h>
#include <zstd.h>

namespace silt::cells {
namespace {

/// Returns whether it filled the room exactly.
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

} // namespace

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

QMap<QString, QString> propertiesOf(const XmlNode &owner)
{
    QMap<QString, QString> properties;
    for (const XmlNode &list : owner.children("properties")) {
        for (const XmlNode &property : list.children("property"))
            properties[property["name"]] =
                property.has("value") ? property["value"] : QString::fromUtf8(property.text());
    }
    return properties;
}

} // namespace silt::cells
