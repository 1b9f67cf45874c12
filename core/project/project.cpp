#include "core/project/project.h"

#include "core/io/files.h"
#include "core/io/scene_files.h"
#include "core/project/archive.h"
#include "core/project/folder.h"
#include "core/project/prefab_file.h"
#include "core/project/project_file.h"
#include "core/project/scene_json.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

namespace silt {
namespace {

constexpr auto thumbnailName = "thumbnail.png";
constexpr QSize thumbnailBounds(256, 256);

enum class Form { Archive, JsonFile, Folder, Unknown };

Form formByNameOf(const QString &path)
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

/// A link has the form of the file that it leads to, whatever its own suffix.
Form formOf(const QString &path)
{
    const Form real = formByNameOf(realPathOf(path));
    return real == Form::Archive || real == Form::JsonFile ? real : formByNameOf(path);
}

/// Returns the folder that the paths in a scene are relative to.
QDir folderOf(const QString &mainFile)
{
    const QFileInfo file(mainFile);
    return file.isSymLink() ? QFileInfo(realPathOf(mainFile)).dir() : file.absoluteDir();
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
    if (scene.design.sourceMap)
        scene.design.sourceMap->path = convert(scene.design.sourceMap->path);
    return scene;
}

Scene readFrom(const QString &file, Kinds kinds, const Progress &progress)
{
    const QByteArray bytes = readFile(file);
    if (formOf(file) == Form::JsonFile) {
        FolderReader folder(file);
        return readScene(bytes, folder, kinds, progress);
    }
    ArchiveReader archive(bytes);
    const QByteArray json =
        withErrorContext(sceneFileName, [&] { return archive.read(sceneFileName); });
    return readScene(json, archive, kinds, progress);
}

/// The prefabs of the `saved` design get the project's types too, or a renamed field would look
/// like an override in their copies.
void takeSharedDefinitions(const QString &file, Scene &scene, Design &saved)
{
    Design &design = scene.design;
    try {
        const std::optional<Project> project = projectOf(file);
        if (!project)
            return;
        SetupPointer setup = design.setup;
        for (const Shared sort : allShared) {
            const QByteArray shared = project->readShared(sort);
            setup = withErrorContext(project->pathOf(sort), [&] {
                return design.kind->format.withShared(setup, sort, shared);
            });
        }
        design.setup = setup;
        scene.damage += takeSharedPrefabs(design, *project);
        const QByteArray types = project->readShared(Shared::ObjectTypes);
        for (Design *each : {&design, &saved}) {
            for (PrefabPointer &prefab : each->prefabs)
                prefab = withTypesFrom(prefab, types);
        }
    } catch (const Error &error) {
        scene.damage.append(Tr::tr("It opens as it was saved, as its project cannot be read: %1.")
                                .arg(error.message()));
    }
}

/// `saved` is the design as its file has it.
void updateSavedCopies(Scene &scene, const Design &saved)
{
    for (const QString &name : scene.design.setup->prefabsInUse()) {
        if (!prefabCalled(scene.design.prefabs, name))
            scene.damage.append(
                Tr::tr("There is no prefab “%1”, so its copies are plain cells and objects now.")
                    .arg(name));
    }
    try {
        Design design = scene.design;
        scene.design.setup->updateCopies(design, saved);
        design.setup->applyRules(design, saved);
        scene.design = std::move(design);
    } catch (const Error &error) {
        scene.design.prefabs = saved.prefabs;
        scene.damage.append(Tr::tr("The copies of prefabs stay as they were saved.") + ' '
                            + error.message());
    }
}

void bringUpToDate(const QString &file, Scene &scene)
{
    Design saved = scene.design;
    takeSharedDefinitions(file, scene, saved);
    if (!scene.design.setup->prefabsInUse().isEmpty())
        updateSavedCopies(scene, saved);
    if (!scene.run || !scene.run->state)
        return;
    // A saved run goes on with the definitions that it was played with.
    if (!scene.run->firstSetup && scene.design.setup != saved.setup)
        scene.run->firstSetup = saved.setup;
    if (scene.design.shownLayers() != saved.shownLayers())
        scene.run->engineRevision = Run::unrepeatable;
}

QByteArray thumbnailOf(const Scene &scene)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    scene.design.kind->painter.thumbnail(scene.design, *scene.world(), thumbnailBounds)
        .save(&buffer, "png");
    return buffer.data();
}

} // namespace

bool isScenePath(const QString &path)
{
    return formOf(path) != Form::Unknown;
}

void checkSavePath(const QString &path)
{
    withErrorContext(path, [&] {
        if (path.isEmpty() || !isScenePath(path))
            throw Error(Tr::tr("a scene is saved as a .silt file, a .json file or a folder"));
        if (!QFileInfo(QDir::cleanPath(path)).dir().exists())
            throw Error(Tr::tr("the folder to put it in does not exist"));
    });
    const QString file = mainFileOf(path);
    if (QFileInfo::exists(path))
        FileWriter().check(file, FileWriter::Role::Scene);
    // In a folder Silt chooses the file's name, so another program's file may already have it.
    if (file != path && QFileInfo(file).size() > 0 && !isSceneFile(file))
        throw WriteError(file, Tr::tr("this output would replace it, but Silt did not write it; "
                                      "move it, or choose another name"));
}

QString mainFileOf(const QString &path)
{
    return !path.isEmpty() && formOf(path) == Form::Folder ? QDir(path).filePath(sceneFileName)
                                                           : path;
}

Scene loadScene(const QString &path, Kinds kinds, const Progress &progress)
{
    if (isProjectPath(path))
        throw Error(path + ": " + Tr::tr("it is a project, and this takes one scene"));
    const QString file = QFileInfo::exists(path) ? mainFileOf(path) : path;
    const QDir folder = folderOf(file);
    Scene scene =
        withLinkPaths(withErrorContext(file, [&] { return readFrom(file, kinds, progress); }),
                      [&](const QString &link) { return QDir::cleanPath(folder.filePath(link)); });
    // Linked files count as inputs. The studio reads them later, and they are the layers'
    // originals, which the command line must not replace either.
    for (const Layer &layer : scene.design.layers) {
        for (const QString &followed : layer.link ? layer.link->files() : QStringList())
            InputScope::note(followed);
    }
    bringUpToDate(file, scene);
    return scene;
}

QImage loadThumbnail(const QString &path)
{
    try {
        return thumbnailInArchive(readFile(path));
    } catch (const Error &) {
        return {};
    }
}

QImage thumbnailInArchive(const QByteArray &archive)
{
    try {
        QBuffer buffer;
        buffer.setData(ArchiveReader(archive).read(thumbnailName));
        QImageReader reader(&buffer, "png");
        // Otherwise Qt would offer a file that is not a PNG to every decoder that is installed.
        reader.setAutoDetectImageFormat(false);
        return reader.read();
    } catch (const Error &) {
        return {};
    }
}

QByteArray archiveOf(const Scene &scene, const Progress &progress)
{
    DataFiles data(sceneFileName);
    const QByteArray json = writeScene(scene, data, progress);
    NamedFiles files = data.files();
    files[sceneFileName] = json;
    files[thumbnailName] = thumbnailOf(scene);
    return pack(files);
}

void addScene(FileWriter &writer, const Scene &scene, const QString &path, const Progress &progress)
{
    checkSavePath(path);
    withErrorContext(path, [&] {
        const bool isArchive = formOf(path) == Form::Archive;
        const QString file = mainFileOf(path);
        const QDir folder = folderOf(file);
        const Scene portable = withLinkPaths(
            scene, [&](const QString &link) { return folder.relativeFilePath(link); });
        if (isArchive) {
            writer.add(file, archiveOf(portable, progress.part(0, 0.9)), FileWriter::Role::Scene);
        } else {
            DataFiles data(realPathOf(file));
            const QByteArray json = writeScene(portable, data, progress.part(0, 0.9));
            addSceneFolder(writer, file, json, data);
        }
        progress.report(1);
    });
}

void saveScene(const Scene &scene, const QString &path, const Progress &progress)
{
    FileWriter writer;
    addScene(writer, scene, path, progress);
    writer.commit();
}

} // namespace silt
