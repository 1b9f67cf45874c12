#include "core/project/project.h"

#include "core/project/archive.h"
#include "core/project/folder.h"
#include "core/project/scene_json.h"
#include "core/scene/files.h"

#include <QBuffer>
#include <QDir>

namespace silt {
namespace {

constexpr auto sceneFileName = "scene.json";
constexpr auto thumbnailName = "thumbnail.png";
constexpr QSize thumbnailBounds(256, 256);

enum class Form { Archive, JsonFile, Folder, Unknown };

Form formOf(const QString &path)
{
    const QFileInfo info(path);
    const QString suffix = info.suffix().toLower();
    if (info.isDir())
        return Form::Folder;
    if (suffix == "silt")
        return Form::Archive;
    if (suffix == "json")
        return Form::JsonFile;
    return suffix.isEmpty() && !info.exists() ? Form::Folder : Form::Unknown;
}

template<typename Convert>
Scene withLinkPaths(Scene scene, const Convert &convert)
{
    for (Layer &layer : scene.design.layers) {
        if (layer.link)
            layer.link->path = convert(layer.link->path);
    }
    for (FileLink &target : scene.design.exports)
        target.path = convert(target.path);
    return scene;
}

Scene readFrom(const QString &file, Kinds kinds, const Progress &progress)
{
    const QByteArray bytes = readFile(file);
    if (formOf(file) == Form::JsonFile) {
        FolderReader folder(QFileInfo(file).dir());
        return readScene(bytes, folder, kinds, progress);
    }
    ArchiveReader archive(bytes);
    const QByteArray json = blaming(sceneFileName, [&] { return archive.read(sceneFileName); });
    return readScene(json, archive, kinds, progress);
}

QByteArray thumbnailOf(const Scene &scene)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    scene.design.kind->thumbnail(*scene.world(), thumbnailBounds).save(&buffer, "png");
    return buffer.data();
}

} // namespace

bool isScenePath(const QString &path)
{
    return formOf(path) != Form::Unknown;
}

void checkSavePath(const QString &path)
{
    blaming(path, [&] {
        if (path.isEmpty() || !isScenePath(path))
            throw Error(Tr::tr("a scene is saved as a .silt file, a .json file or a folder"));
        if (!QFileInfo(QDir::cleanPath(path)).dir().exists())
            throw Error(Tr::tr("the folder to put it in does not exist"));
    });
}

QString mainFileOf(const QString &path)
{
    return !path.isEmpty() && formOf(path) == Form::Folder ? QDir(path).filePath(sceneFileName)
                                                           : path;
}

Scene loadScene(const QString &path, Kinds kinds, const Progress &progress)
{
    const QString file = QFileInfo::exists(path) ? mainFileOf(path) : path;
    const QDir folder = QFileInfo(file).absoluteDir();
    return withLinkPaths(
        blaming(file, [&] { return readFrom(file, kinds, progress); }),
        [&](const QString &link) { return QDir::cleanPath(folder.filePath(link)); });
}

QImage loadThumbnail(const QString &path)
{
    try {
        return QImage::fromData(ArchiveReader(readFile(path)).read(thumbnailName), "png");
    } catch (const Error &) {
        return {};
    }
}

void saveScene(const Scene &scene, const QString &path, const Progress &progress)
{
    checkSavePath(path);
    blaming(path, [&] {
        const bool isArchive = formOf(path) == Form::Archive;
        const QString jsonPath = isArchive ? QString(sceneFileName) : mainFileOf(path);
        const QDir folder = QFileInfo(mainFileOf(path)).absoluteDir();
        const Scene portable = withLinkPaths(
            scene, [&](const QString &link) { return folder.relativeFilePath(link); });
        DataFiles data(jsonPath);
        const QByteArray json = writeScene(portable, data, progress.part(0, 0.9));
        if (!isArchive) {
            writeFolder(jsonPath, json, data);
            return;
        }
        NamedFiles files = data.files();
        files[sceneFileName] = json;
        files[thumbnailName] = thumbnailOf(scene);
        const QByteArray archive = pack(files);
        progress.report(1);
        writeFile(path, archive);
    });
}

} // namespace silt
