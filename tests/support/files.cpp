#include "tests/support/files.h"

#include <QDirIterator>
#include <QSaveFile>

namespace silt::test {

void writeFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        qFatal("Cannot write %s.", qPrintable(path));
}

QStringList filesIn(const QString &folder)
{
    QStringList names;
    QDirIterator entries(folder,
                         QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext())
        names.append(entries.next().mid(folder.size() + 1));
    names.sort();
    return names;
}

QFileInfoList exampleFolders()
{
    QFileInfoList folders = QDir(SILT_SOURCE_DIR "/resources/examples")
                                .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    folders.removeIf([](const QFileInfo &folder) { return folder.fileName() == "prefabs"; });
    return folders;
}

} // namespace silt::test
