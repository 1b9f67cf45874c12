#pragma once

#include "core/cells/formats/levels/tiled.h"
#include "core/formats/xml.h"
#include "core/io/error.h"

#include <QImage>

namespace silt::cells {

/// Returns the root of a map, tileset or template, from XML or JSON. Throws `Error`.
XmlNode parseTiledFile(const QByteArray &bytes);
/// Returns the XML of such a file, translated if it is JSON.
QByteArray tmxTextOf(const QByteArray &bytes);

/// Works as `withErrorContext()` does, except that an empty path adds no context. That path stands
/// for the map's own file, whose name the caller adds.
template<typename Work>
decltype(auto) withFileContext(const QString &path, const Work &work)
{
    return path.isEmpty() ? work() : withErrorContext(path, work);
}

/// Reads each of the files that a map names once, and warns of those that are missing. Paths are
/// relative to the map's folder. Throws `Error`.
class MapFiles
{
public:
    MapFiles(ReadBeside readBeside, Warnings &warnings);

    /// Returns the path of the file that the file `referrer` calls `name`.
    static QString pathOf(const QString &referrer, const QString &name);

    // Each returns nothing if its file is missing.
    std::optional<XmlNode> tileset(const QString &path);
    std::optional<XmlNode> objectTemplate(const QString &path);
    /// Returns the picture of an `<image>` in the file `referrer`, in ARGB32, with its transparent
    /// colour cleared.
    QImage picture(const XmlNode &image, const QString &referrer);
    /// Returns the picture that the map's own file calls `name`, which may be empty.
    QImage picture(const QString &name);

private:
    std::optional<XmlNode> document(const QString &path, QLatin1String root);
    QImage decode(const QByteArray &bytes, std::optional<Rgb> transparent);

    ReadBeside m_readBeside;
    Warnings &m_warnings;
    std::map<QString, std::optional<XmlNode>> m_documents;
    /// Pictures are cached by their path or embedded text, and by their transparent colour.
    std::map<std::pair<QString, std::optional<Rgb>>, QImage> m_pictures;
    std::int64_t m_pixels = 0;
};

} // namespace silt::cells
