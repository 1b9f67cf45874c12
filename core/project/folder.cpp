#include "core/project/folder.h"

#include "core/io/error.h"
#include "core/io/files.h"
#include "core/io/scene_files.h"

#include <QDir>
#include <QRegularExpression>

namespace silt {
namespace {

/// Any other JSON file beside the scene may be a copy of it, which still needs the old data.
QStringList unusedData(const QFileInfo &realJson, const DataFiles &data)
{
    const InputScope unnoted(nullptr);
    QStringList unused = QDir(realJson.path() + '/' + data.folder()).entryList(QDir::Files);
    unused.removeIf([&](const QString &name) {
        return !DataFiles::isGenerated(name) || data.files().contains(data.folder() + '/' + name);
    });
    try {
        for (const QFileInfo &file :
             realJson.dir().entryInfoList({"*.json"}, QDir::Files | QDir::Hidden)) {
            if (unused.isEmpty() || file == realJson)
                continue;
            QByteArray text = readFile(file.filePath()).replace('\0', ""); // for UTF-16
            // A copy from Save As has data of the same names, but in a folder of its own.
            if (const QString own = DataFiles(file.filePath()).folder(); own != data.folder())
                text = QString::fromUtf8(text)
                           .remove(QRegularExpression('"' + QRegularExpression::escape(own)
                                                      + "/[^/\"]+\""))
                           .toUtf8();
            unused.removeIf([&](const QString &name) { return text.contains(name.toLatin1()); });
        }
    } catch (const Error &) {
        return {}; // There is no telling which data an unreadable file needs.
    }
    return unused;
}

} // namespace

FolderReader::FolderReader(const QString &jsonPath)
    : m_folder(realPathOf(QFileInfo(jsonPath).path()))
    , m_realFolder(QFileInfo(realPathOf(jsonPath)).path())
{
}

QByteArray FolderReader::read(const QString &name)
{
    const QString &folder = QFileInfo::exists(pathOfData(m_folder, name)) ? m_folder : m_realFolder;
    const QString path = pathOfData(folder, name);
    if (!liesWithin(folder, path))
        throw Error(Tr::tr("it lies outside the scene's folder"));
    return readFile(path);
}

void addSceneFolder(FileWriter &writer, const QString &jsonPath, const QByteArray &json,
                    const DataFiles &data)
{
    const QFileInfo realJson(realPathOf(jsonPath));
    const QString root = realJson.path();
    const auto pathOf = [&](const QString &name) {
        if (!liesWithin(root, root + '/' + name))
            throw Error(Tr::tr("%1 is a link that leads out of the scene's folder").arg(name));
        return root + '/' + name;
    };
    writer.addFolder(root);
    if (!data.files().empty())
        writer.addFolder(pathOf(data.folder()));
    for (const auto &[name, bytes] : data.files()) {
        // The file of a prefab is a scene itself.
        writer.add(pathOf(name), bytes,
                   isSceneFile(pathOf(name)) ? FileWriter::Role::Scene : FileWriter::Role::Update);
    }
    writer.add(jsonPath, json, FileWriter::Role::Scene);
    for (const QString &name : unusedData(realJson, data))
        writer.removeOldData(pathOf(data.folder()) + '/' + name, jsonPath);
}

} // namespace silt
