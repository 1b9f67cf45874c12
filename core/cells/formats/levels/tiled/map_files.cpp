#include "core/cells/formats/levels/tiled/map_files.h"

#include "core/cells/formats/levels/tiled/json_to_tmx.h"
#include "core/formats/picture_file.h"
#include "core/io/error.h"
#include "core/io/json_reader.h"
#include "core/io/text.h"

#include <QDir>

namespace silt::cells {

XmlNode parseTiledFile(const QByteArray &bytes)
{
    const QString start = decodeText(bytes).trimmed().left(1);
    if (start == "<")
        return XmlNode::parse(bytes);
    if (start == "{" || start == "/")
        return XmlNode::parse(translateTiledJson(bytes), jsonPathAttribute);
    throw Error(start.isEmpty() ? Tr::tr("it is empty") : Tr::tr("it is neither XML nor JSON"));
}

QByteArray tmxTextOf(const QByteArray &bytes)
{
    return decodeText(bytes).trimmed().startsWith('<') ? bytes : translateTiledJson(bytes);
}

MapFiles::MapFiles(ReadBeside readBeside, Warnings &warnings)
    : m_readBeside(std::move(readBeside))
    , m_warnings(warnings)
{
}

QString MapFiles::pathOf(const QString &referrer, const QString &name)
{
    return QDir::cleanPath(
        QDir(QFileInfo(referrer).path()).filePath(QString(name).replace('\\', '/')));
}

std::optional<XmlNode> MapFiles::tileset(const QString &path)
{
    std::optional<XmlNode> root = document(path, QLatin1String("tileset"));
    if (!root)
        m_warnings.append(Tr::tr("%1 is missing, so its tiles are plain blocks.").arg(path));
    return root;
}

std::optional<XmlNode> MapFiles::objectTemplate(const QString &path)
{
    std::optional<XmlNode> root = document(path, QLatin1String("template"));
    if (!root)
        m_warnings.append(
            Tr::tr("%1 is missing, so its objects lack what it would give them.").arg(path));
    return root;
}

QImage MapFiles::picture(const XmlNode &image, const QString &referrer)
{
    const std::optional<XmlNode> embedded = image.child("data");
    if (!embedded && image["source"].isEmpty())
        return {};
    const QString source =
        embedded ? QString::fromLatin1(embedded->text()) : pathOf(referrer, image["source"]);
    // Tiled writes the colour with or without a # and an alpha.
    const std::optional<Rgb> transparent = colourFromText('#' + image["trans"].right(6));
    const auto [entry, isNew] = m_pictures.try_emplace({source, transparent});
    if (!isNew)
        return entry->second;
    return entry->second = withErrorContext(embedded ? Tr::tr("an embedded picture") : source, [&] {
               const std::optional<QByteArray> bytes =
                   embedded ? QByteArray::fromBase64(source.toLatin1()) : m_readBeside(source);
               if (!bytes)
                   m_warnings.append(Tr::tr("%1 is missing, so its tiles are plain blocks, and a "
                                            "layer of it is left out.")
                                         .arg(source));
               return bytes ? decode(*bytes, transparent) : QImage();
           });
}

QImage MapFiles::picture(const QString &name)
{
    if (name.isEmpty())
        return {};
    const QString path = pathOf({}, name);
    const auto [entry, isNew] = m_pictures.try_emplace({path, std::nullopt});
    if (!isNew)
        return entry->second;
    return entry->second = withErrorContext(path, [&] {
               const std::optional<QByteArray> bytes = m_readBeside(path);
               if (!bytes)
                   m_warnings.append(Tr::tr("%1 is missing, so it is left out.").arg(path));
               return bytes ? decode(*bytes, std::nullopt) : QImage();
           });
}

std::optional<XmlNode> MapFiles::document(const QString &path, QLatin1String root)
{
    return withErrorContext(path, [&] {
        const auto [entry, isNew] = m_documents.try_emplace(path);
        if (const std::optional<QByteArray> bytes = isNew ? m_readBeside(path) : std::nullopt)
            entry->second = parseTiledFile(*bytes);
        if (entry->second && entry->second->name() != root)
            throw Error(root == u"tileset" ? Tr::tr("it is not a tileset of Tiled")
                                           : Tr::tr("it is not a template of Tiled"));
        return entry->second;
    });
}

QImage MapFiles::decode(const QByteArray &bytes, std::optional<Rgb> transparent)
{
    QImage picture = decodePicture(bytes);
    if (m_pixels += sizeOf(picture).area(); m_pixels > maxPixels)
        throw Error(Tr::tr("the map's pictures are beyond the limit of %1 megapixels")
                        .arg(maxPixels / 1'000'000));
    if (transparent) {
        Box{{}, sizeOf(picture)}.forEach([&](Point pixel) {
            if (colourAt(picture, pixel) == transparent)
                picture.setPixel(pixel.x, pixel.y, 0);
        });
    }
    return picture;
}

} // namespace silt::cells
