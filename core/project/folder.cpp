#include "core/project/folder.h"

#include "core/scene/error.h"
#include "core/scene/files.h"

#include <QScopeGuard>

namespace silt {
namespace {

/// Any JSON file beside the scene may be a copy of it, which still needs the old data.
void removeUnused(const QDir &root, const QDir &dataFolder)
{
    QStringList unused = dataFolder.entryList(QDir::Files);
    unused.removeIf([](const QString &name) { return !DataFiles::isGenerated(name); });
    try {
        for (const QFileInfo &file : root.entryInfoList({"*.json"}, QDir::Files)) {
            const QByteArray text = readFile(file.filePath()).replace('\0', ""); // UTF-16 too
            unused.removeIf([&](const QString &name) { return text.contains(name.toLatin1()); });
        }
    } catch (const Error &) {
        return; // there is no telling what that file needs
    }
    for (const QString &name : std::as_const(unused))
        QFile::remove(dataFolder.filePath(name));
}

} // namespace

FolderReader::FolderReader(const QDir &folder)
    : m_folder(folder.canonicalPath())
{
}

QByteArray FolderReader::read(const QString &name)
{
    // Backslashes are how a path gets typed on Windows.
    const QString path = m_folder.filePath(QString(name).replace('\\', '/'));
    if (!liesWithin(m_folder.path(), path))
        throw Error(Tr::tr("it lies outside the scene's folder"));
    return readFile(path);
}

void writeFolder(const QString &jsonPath, const QByteArray &json, const DataFiles &data)
{
    const QDir root = QFileInfo(jsonPath).absoluteDir();
    const QDir dataFolder(root.filePath(data.folder()));
    QStringList names{data.folder()};
    for (const auto &[name, bytes] : data.files())
        names.append(name);
    for (const QString &name : std::as_const(names)) {
        if (!liesWithin(root.path(), root.filePath(name)))
            throw Error(Tr::tr("%1 is a link that leads out of the scene's folder").arg(name));
    }

    QStringList created;
    auto undo = qScopeGuard([&] {
        for (auto path = created.crbegin(); path != created.crend(); ++path) {
            if (!QFile::remove(*path))
                QDir().rmdir(*path);
        }
    });
    for (const QDir &folder : {root, dataFolder}) {
        if (folder.exists())
            continue;
        if (!QDir().mkdir(folder.path()))
            throw Error(Tr::tr("cannot create the folder %1").arg(folder.path()));
        created.append(folder.path());
    }
    for (const auto &[name, bytes] : data.files()) {
        if (!root.exists(name))
            created.append(root.filePath(name));
        writeFile(root.filePath(name), bytes);
    }
    writeFile(jsonPath, json);
    undo.dismiss();

    removeUnused(root, dataFolder);
}

} // namespace silt
