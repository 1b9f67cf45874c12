#include "core/project/project_file.h"

#include "core/io/error.h"
#include "core/io/file_writer.h"
#include "core/io/files.h"
#include "core/project/project.h"

#include <QUrl>

namespace silt {
namespace {

constexpr auto projectFormat = "silt-project";
constexpr int projectVersion = 1;
/// A level finds its project by looking in this many folders above its own.
constexpr int maxDepth = 3;

/// A project may come from anyone, so it can name nothing outside its folder.
QString readPathIn(const Project &project, const JsonNode &node)
{
    const QString path = QDir::cleanPath(pathOfData(project.folder(), node.toString()));
    if (!liesWithin(realPathOf(project.folder()), path))
        node.fail(Tr::tr("it lies outside the project's folder"));
    return path;
}

void readExports(const JsonNode &node, Project &project)
{
    if (const std::optional<JsonNode> folder = node.find("folder"))
        project.exports.folder = readPathIn(project, *folder);
    if (const std::optional<JsonNode> page = node.find("page"))
        project.exports.hasPage = page->toBool();
    const std::optional<JsonNode> formats = node.find("formats");
    for (const JsonNode &format : formats ? formats->items() : std::vector<JsonNode>()) {
        project.exports.formats.append(format.toString().trimmed().toLower());
        if (!Project::exportFormats().contains(project.exports.formats.last()))
            format.fail(Tr::tr("expected one of: %1").arg(Project::exportFormats().join(", ")));
    }
    project.exports.formats.removeDuplicates();
}

Project readProject(const QString &path)
{
    const JsonNode root = JsonNode::parse(readFile(path));
    if (const std::optional<JsonNode> format = root.find("format");
        !format || format->toString().trimmed().toLower() != projectFormat)
        throw Error(
            Tr::tr("it is not a Silt project: \"format\" must be \"%1\"").arg(projectFormat));
    if (const int version = root["version"].toInt(1, INT_MAX); version > projectVersion)
        throw Error(Tr::tr("a newer Silt saved it in version %1").arg(version));
    Project project = Project::at(path);
    if (const std::optional<JsonNode> title = root.find("title"))
        project.title = title->toString();
    for (const JsonNode &level : root["levels"].items(0, Project::maxLevels)) {
        project.levels.append(readPathIn(project, level));
        if (project.levels.count(project.levels.last()) > 1)
            level.fail(Tr::tr("it is listed twice"));
        if (QDir(project.folder()).relativeFilePath(mainFileOf(project.levels.last())).count('/')
            > maxDepth)
            level.fail(Tr::tr("it lies more than %1 folders below the project's").arg(maxDepth));
    }
    if (const std::optional<JsonNode> materials = root.find("materials"))
        project.materials = readPathIn(project, *materials);
    if (const std::optional<JsonNode> types = root.find("types"))
        project.types = readPathIn(project, *types);
    if (const std::optional<JsonNode> prefabs = root.find("prefabs"))
        project.prefabs = readPathIn(project, *prefabs);
    if (const std::optional<JsonNode> stamps = root.find("stamps"))
        project.stamps = readPathIn(project, *stamps);
    if (const std::optional<JsonNode> exports = root.find("export"))
        readExports(*exports, project);
    root.rejectUnknownKeys();
    for (const QString &each : {project.materials, project.types, project.stamps, project.prefabs,
                                project.exports.folder}) {
        if (!liesWithin(realPathOf(project.folder()), each))
            throw Error(each + ": " + Tr::tr("it lies outside the project's folder"));
    }
    return project;
}

} // namespace

Project Project::at(const QString &path)
{
    const QFileInfo file(path);
    const QDir folder(QDir::cleanPath(file.absolutePath()));
    return {.path = folder.filePath(file.fileName()),
            .title = file.completeBaseName(),
            .materials = folder.filePath(file.completeBaseName() + "-materials.json"),
            .types = folder.filePath(file.completeBaseName() + "-types.json"),
            .stamps = folder.filePath("stamps"),
            .prefabs = folder.filePath("prefabs"),
            .exports = {folder.filePath("export")}};
}

qsizetype Project::indexOf(const QString &scenePath) const
{
    const QString real = realPathOf(mainFileOf(scenePath));
    const auto found = std::ranges::find_if(
        levels, [&](const QString &level) { return realPathOf(mainFileOf(level)) == real; });
    return found != levels.end() ? found - levels.begin() : -1;
}

void Project::add(const QString &scenePath)
{
    withErrorContext(scenePath, [&] {
        if (!liesWithin(realPathOf(folder()), scenePath))
            throw Error(Tr::tr("it lies outside the project's folder"));
        if (QDir(realPathOf(folder()))
                .relativeFilePath(realPathOf(mainFileOf(scenePath)))
                .count('/')
            > maxDepth)
            throw Error(Tr::tr("it lies more than %1 folders below the project's").arg(maxDepth));
        if (indexOf(scenePath) >= 0)
            throw Error(Tr::tr("it is in the project already"));
        if (levels.size() == maxLevels)
            throw Error(Tr::tr("a project holds at most %1 levels").arg(maxLevels));
    });
    const QString relative = QDir(realPathOf(folder())).relativeFilePath(realPathOf(scenePath));
    levels.append(QDir(folder()).filePath(relative));
}

QByteArray Project::readShared(Shared sort) const
{
    const QString &file = pathOf(sort);
    if (!QFileInfo::exists(file))
        return {};
    return withErrorContext(file, [&] {
        QByteArray bytes = readFile(file);
        if (bytes.isEmpty())
            throw Error(Tr::tr("the file is empty"));
        return bytes;
    });
}

QMap<QString, QString> Project::prefabFiles() const
{
    QMap<QString, QString> files;
    const QString root = realPathOf(folder());
    for (const QFileInfo &file : QDir(prefabs).entryInfoList({"*.silt"}, QDir::Files, QDir::Name)) {
        if (!file.isSymLink() || liesWithin(root, file.filePath()))
            files[nameOfNamedScene(file.filePath())] = file.filePath();
    }
    return files;
}

QString pathOfNamedScene(const QString &folder, const QString &name)
{
    return QDir(folder).filePath(QUrl::toPercentEncoding(name, " ", ".") + ".silt");
}

QString nameOfNamedScene(const QString &path)
{
    return QUrl::fromPercentEncoding(QFileInfo(path).completeBaseName().toUtf8());
}

bool isProjectPath(const QString &path)
{
    return path.endsWith(projectEnding, Qt::CaseInsensitive);
}

QString nameOfLevel(const QString &path)
{
    const QFileInfo file(mainFileOf(path));
    return file.fileName() == "scene.json" ? QDir(file.absolutePath()).dirName()
                                           : file.completeBaseName();
}

Project loadProject(const QString &path)
{
    return withErrorContext(path, [&] { return readProject(path); });
}

void saveProject(const Project &project)
{
    const QDir folder(project.folder());
    const auto relative = [&](const QString &path) { return folder.relativeFilePath(path); };
    const Json json = Json::object(
        {{"format", projectFormat},
         {"version", projectVersion},
         {"title", project.title},
         {"levels", Json::listOf(project.levels, relative)},
         {"materials", relative(project.materials)},
         {"types", relative(project.types)},
         {"stamps", relative(project.stamps)},
         {"prefabs", relative(project.prefabs)},
         {"export",
          Json::object({{"folder", relative(project.exports.folder)},
                        {"page", project.exports.hasPage},
                        {"formats", Json::listOf(project.exports.formats, std::identity())}})}});
    FileWriter writer;
    writer.add(project.path, json.toText(), FileWriter::Role::Update);
    writer.commit();
}

std::optional<Project> projectOf(const QString &scenePath)
{
    if (scenePath.isEmpty() || scenePath.startsWith(':'))
        return std::nullopt;
    const QFileInfo scene(realPathOf(mainFileOf(scenePath)));
    const auto isPrefabOf = [&](const Project &project) {
        return scene.suffix() == "silt" && scene.path() == realPathOf(project.prefabs);
    };
    QDir folder = scene.dir();
    std::optional<Error> damage;
    int height = 0;
    do {
        for (const QFileInfo &file :
             folder.entryInfoList({QString("*") + projectEnding}, QDir::Files, QDir::Name)) {
            try {
                if (Project project = loadProject(file.filePath());
                    project.indexOf(scenePath) >= 0 || isPrefabOf(project))
                    return project;
            } catch (const Error &error) {
                damage = error;
            }
        }
    } while (height++ < maxDepth && folder.cdUp());
    // There is no telling whether a project that cannot be read lists the scene.
    if (damage)
        throw Error(*damage);
    return std::nullopt;
}

} // namespace silt
