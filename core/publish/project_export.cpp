#include "core/publish/project_export.h"

#include "core/io/error.h"
#include "core/io/file_writer.h"
#include "core/io/files.h"
#include "core/project/project.h"
#include "core/publish/pack_file.h"

#include <QDir>

namespace silt {
namespace {

void checkNames(const Project &project)
{
    std::map<QString, QString> paths;
    for (const QString &level : project.levels) {
        if (const auto [other, isNew] = paths.emplace(nameOfLevel(level).toLower(), level); !isNew)
            throw Error(
                Tr::tr("%1 and %2 have the same name, so one's export would replace the other's")
                    .arg(other->second, level));
    }
}

Warnings exportLevel(const WebGame::Level &level, const QString &path)
{
    const Design &design = level.design;
    if (!path.endsWith(packEnding))
        return design.kind->exporter.exportFile(design, *design.compose(), path, {});
    writeOutput(path, withErrorContext(level.path, [&] { return packFileOf(design); }));
    return {};
}

} // namespace

WebGame gameOf(const Project &project, Kinds kinds, const Progress &progress)
{
    if (project.levels.isEmpty())
        throw Error(project.path + ": " + Tr::tr("it has no levels"));
    WebGame game{.title = project.title};
    for (const QString &path : project.levels) {
        progress.report(static_cast<double>(game.levels.size())
                        / static_cast<double>(project.levels.size()));
        const Scene scene = loadScene(path, kinds);
        if (!scene.damage.isEmpty())
            throw Error(path + ": " + scene.damage.join(' '));
        game.levels.push_back({path, scene.design});
    }
    return game;
}

Warnings exportProject(const Project &project, Kinds kinds, const Progress &progress)
{
    const auto &[folder, hasPage, formats] = project.exports;
    if (!hasPage && formats.isEmpty())
        throw Error(project.path + ": " + Tr::tr("its settings ask for no export"));
    // Silt chooses the files' names, so they must not meet those of the designer's own.
    const auto holdsOwnWork = [&](const QString &path) {
        return QFileInfo(realPathOf(path)).path() == realPathOf(folder);
    };
    if (holdsOwnWork(project.path) || std::ranges::any_of(project.levels, holdsOwnWork, mainFileOf))
        throw WriteError(
            folder,
            Tr::tr("exports need a folder of their own, without the project or a level in it"));
    if (!formats.isEmpty())
        checkNames(project);
    const WebGame game = gameOf(project, kinds, progress.part(0, 0.2));
    const QByteArray page = hasPage ? webPageOf(game, progress.part(0.2, 0.6)) : QByteArray();
    if (!QDir().mkpath(folder))
        throw WriteError(folder, Tr::tr("the folder cannot be made"));
    if (hasPage)
        writeOutput(folder + '/' + QFileInfo(project.path).completeBaseName() + ".html", page);
    Warnings warnings;
    for (double done = 0; const WebGame::Level &level : game.levels) {
        progress.part(0.6, 1).report(done++ / static_cast<double>(game.levels.size()));
        const QString name = nameOfLevel(level.path);
        for (const QString &format : formats) {
            for (const QString &warning : exportLevel(level, folder + '/' + name + '.' + format))
                warnings.append(name + ": " + warning);
        }
    }
    return warnings;
}

} // namespace silt
