#include "app/cli/common_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verb.h"
#include "core/io/file_writer.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/publish/pack_file.h"
#include "core/publish/project_export.h"

namespace silt::cli {
namespace {

void refuseOptions(const OptionValues &given, const std::vector<Option> &options)
{
    for (const Option &option : options) {
        if (given.has(option.name))
            throw UsageError(Tr::tr("--%1 does not apply to this export").arg(option.name));
    }
}

std::vector<Option> pageOptions()
{
    return {{"title", "TEXT", Tr::tr("Web page: the name of the game.")},
            {"sandbox", {}, Tr::tr("Web page: give a palette and a brush, also in a level.")},
            {"palette", "IDS",
             Tr::tr("Web page: the materials that a sandbox offers, separated by commas.")}};
}

void exportPage(const Arguments &arguments)
{
    const OptionValues &options = arguments.options;
    const QString &first = arguments.operands.first();
    const bool isProject = arguments.operands.size() == 1 && isProjectPath(first);
    WebGame game = isProject ? gameOf(loadProject(first), allKinds()) : WebGame();
    game.title = options.text("title").value_or(game.title);
    game.isSandbox = options.has("sandbox");
    for (const QString &id :
         options.text("palette").value_or(QString()).split(',', Qt::SkipEmptyParts))
        game.palette.append(id.trimmed());
    for (const QString &path : isProject ? QStringList() : arguments.operands) {
        const Scene scene = loadScene(path, allKinds());
        warn(scene.damage);
        game.levels.push_back({path, scene.design});
    }
    writeOutput(arguments.output(), webPageOf(game));
}

void performExport(const Arguments &arguments)
{
    const bool isProject = isProjectPath(arguments.operands.first());
    if (isProject && arguments.operands.size() == 1 && !arguments.options.has("output")) {
        refuseOptions(arguments.options, withKindOptions(pageOptions(), Direction::Export));
        warn(exportProject(loadProject(arguments.operands.first()), allKinds()));
        return;
    }
    const QString output = arguments.output();
    const bool isPage = output.endsWith(".html", Qt::CaseInsensitive);
    const bool isPack = output.endsWith(packEnding, Qt::CaseInsensitive);
    if (isPage || isPack)
        refuseOptions(arguments.options, withKindOptions({}, Direction::Export));
    if (isPage) {
        exportPage(arguments);
        return;
    }
    if (isProject)
        throw UsageError(
            Tr::tr("a project is exported to an .html file, or without -o as its settings say"));
    refuseOptions(arguments.options, pageOptions());
    if (arguments.operands.size() > 1)
        throw UsageError(Tr::tr("only a web page (.html) takes several scenes"));
    const Scene scene = loadScene(arguments.operands.first(), allKinds());
    if (isPack) {
        warn(scene.damage);
        writeOutput(output, withErrorContext(arguments.operands.first(),
                                             [&] { return packFileOf(scene.design); }));
        return;
    }
    checkKindOptions(arguments.options, *scene.design.kind, Direction::Export);
    const SnapshotPointer world =
        arguments.options.has("design") ? scene.design.compose() : scene.world();
    warn(scene.damage
         + scene.design.kind->exporter.exportFile(scene.design, *world, output, arguments.options));
}

} // namespace

Verb exportVerb()
{
    std::vector<Option> options{
        {"output", "FILE", Tr::tr("The file to write.")},
        {"design", {}, Tr::tr("Write the design, also of a scene that was saved in a run.")}};
    std::ranges::copy(pageOptions(), std::back_inserter(options));
    return {"export",
            "SCENE... -o FILE",
            Tr::tr("Write a scene as a picture, a table, a map, a mesh, a web page or a pack."),
            1,
            std::numeric_limits<qsizetype>::max(),
            withKindOptions(std::move(options), Direction::Export),
            performExport};
}

} // namespace silt::cli
