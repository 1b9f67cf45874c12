#include "core/cells/formats/levels/named_files.h"

#include "core/io/error.h"
#include "core/io/files.h"

#include <QDir>

namespace silt::cells {

NamedFiles::NamedFiles(const QString &path, Reach reach)
    : m_path(path)
    , m_reach(reach)
{
}

QByteArray NamedFiles::readMain()
{
    return read(m_path);
}

ReadBeside NamedFiles::reader()
{
    return [this, folder = QFileInfo(m_path).absoluteDir()](const QString &name) {
        const QString file = folder.filePath(name);
        if (m_reach == Reach::OwnFolder && !liesWithin(folder.path(), file))
            throw Error(Tr::tr("it lies outside the map's folder, and is read only if you allow "
                               "that (--outside)"));
        m_paths.append(file);
        return QFileInfo::exists(file) ? std::optional(read(file)) : std::nullopt;
    };
}

QString NamedFiles::fingerprint() const
{
    return fingerprintOf(m_fingerprints.toLatin1());
}

QByteArray NamedFiles::read(const QString &path)
{
    QByteArray bytes = readFile(path);
    m_fingerprints += fingerprintOf(bytes);
    return bytes;
}

} // namespace silt::cells
