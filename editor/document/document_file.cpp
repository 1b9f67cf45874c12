#include "editor/document/document_file.h"

#include "core/io/files.h"
#include "core/project/project.h"

#include <QDir>

namespace silt {

DocumentFile::DocumentFile(const Design &design, QString title)
    : m_title(std::move(title))
{
    for (const Layer &layer : design.layers) {
        if (layer.link)
            setTrust(Use::Follow, *layer.link, Trust::Unasked);
    }
    for (const FileLink &target : design.exports)
        setTrust(Use::Export, target, Trust::Unasked);
}

void DocumentFile::setPath(const QString &path)
{
    const QFileInfo file(path);
    m_path = file.absoluteFilePath();
    m_title = file.fileName() == "scene.json" ? file.absoluteDir().dirName() : file.fileName();
    m_stamp = stampOf(mainFileOf(m_path));
}

bool DocumentFile::isChangedOnDisk() const
{
    return stampOf(mainFileOf(m_path)) != m_stamp;
}

bool DocumentFile::noticeChangeOnDisk()
{
    const QString stamp = stampOf(mainFileOf(m_path));
    return std::exchange(m_stamp, stamp) != stamp;
}

DocumentFile::Trust DocumentFile::trustIn(Use use, const FileLink &link) const
{
    const auto found = m_trust.find({use, link.files()});
    return found != m_trust.end() ? found->second : Trust::Given;
}

} // namespace silt
