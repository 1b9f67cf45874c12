#pragma once

#include "core/cells/formats/levels/tiled.h"
#include "core/formats/xml.h"
#include "core/scene/error.h"

#include <QImage>

namespace silt::cells {

/// The root of a map, tileset or template, from XML or JSON. Throws `Error`.
XmlNode parseTiledFile(const QByteArray &bytes);

/// As `blaming()`, but for the map's own file, whose path is empty and whose name the caller adds.
template<typename Work>
decltype(auto) blamingFile(const QString &path, const Work &work)
{
    return path.isEmpty() ? work() : blaming(path, work);
}

/// Reads each of the files that a map names once, and warns of those that are missing. A path leads
/// from the map's folder. Throws `Error`.
class MapFiles
{
public:
    MapFiles(ReadBeside readBeside, Warnings &warnings);

    /// The path of the file that another file calls `name`.
    static QString pathOf(const QString &referrer, const QString &name);

    // Each gives nothing if its file is missing.
    std::optional<XmlNode> tileset(const QString &path);
    std::optional<XmlNode> objectTemplate(const QString &path);
    /// Of an `<image>` in the file `referrer`, in ARGB32, without its transparent colour.
    QImage picture(const XmlNode &image, const QString &referrer);

private:
    std::optional<XmlNode> document(const QString &path, QLatin1String root);
    QImage decode(const QByteArray &bytes, std::optional<Rgb> transparent);

    ReadBeside m_readBeside;
    Warnings &m_warnings;
    std::map<QString, std::optional<XmlNode>> m_documents;
    /// By the path or the embedded text, and by the transparent colour.
    std::map<std::pair<QString, std::optional<Rgb>>, QImage> m_pictures;
    std::int64_t m_pixels = 0;
};

} // namespace silt::cells
