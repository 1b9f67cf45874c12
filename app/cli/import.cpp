#include "app/cli/common_options.h"
#include "app/cli/report.h"
#include "app/cli/terminal.h"
#include "app/cli/verb.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"

namespace silt::cli {
namespace {

Imported importOnto(const QString &basePath, const QString &source, const OptionValues &options,
                    const Progress &progress)
{
    const Scene base = loadScene(basePath, allKinds());
    checkKindOptions(options, *base.design.kind, Direction::Import);
    Imported imported =
        base.design.kind->importer.importFile(source, options, base.design.setup.get(), progress);
    std::vector<Layer> &layers = imported.design.layers;
    layers.insert(layers.begin(), base.design.layers.begin(), base.design.layers.end());
    imported.design.seed = base.design.seed;
    imported.design.study = base.design.study;
    imported.design.exports = base.design.exports;
    imported.design.sourceMap = base.design.sourceMap;
    imported.design.solution = base.design.solution;
    const Scenery::Tints tints = imported.design.scenery.tints;
    imported.design.scenery = base.design.scenery;
    if (tints == Scenery::Tints::Exact)
        imported.design.scenery.tints = tints;
    if (std::ssize(layers) > Design::maxLayers)
        throw Error(basePath + ": "
                    + Tr::tr("a scene holds at most %1 layers").arg(Design::maxLayers));
    if (base.run && !base.isAtSolution())
        imported.report.warnings.append(
            Tr::tr("The scene's run is left out, as it does not follow from the new design."));
    return imported;
}

void performImport(const Arguments &arguments)
{
    const QString output = arguments.output();
    const Kind *recognisedKind =
        arguments.options.has("as") ? nullptr : kindForFile(arguments.operands.first(), allKinds());
    const Kind &kind = recognisedKind ? *recognisedKind : kindOf(arguments.options, "as");
    const std::optional<Seed> seed = seedOf(arguments.options);
    checkSavePath(output);

    Report report;
    {
        ProgressBar bar(Tr::tr("Importing"));
        const QString source = arguments.operands.first();
        const Progress progress = bar.progress().part(0, 0.6);
        const std::optional<QString> base = arguments.options.text("onto");
        if (!base)
            checkKindOptions(arguments.options, kind, Direction::Import);
        const Imported imported =
            base ? importOnto(*base, source, arguments.options, progress)
                 : kind.importer.importFile(source, arguments.options, nullptr, progress);
        report = {.scene = {.design = imported.design}, .notes = imported.report};
        report.scene.design.seed = seed.value_or(imported.design.seed);
        saveScene(report.scene, output, bar.progress().part(0.6, 1));
    }
    report.print(arguments.options);
}

} // namespace

Verb importVerb()
{
    return {"import",
            "SOURCE -o SCENE",
            Tr::tr("Turn a picture, a mesh or another program's file into a scene."),
            1,
            1,
            withKindOptions(
                {{"output", "SCENE", Tr::tr("Where to save the scene.")},
                 {"onto", "SCENE", Tr::tr("Add it to this scene's design, as its top layer.")},
                 kindOption("as", Tr::tr("The kind of scene to make.")),
                 seedOption(),
                 jsonOption()},
                Direction::Import),
            performImport};
}

} // namespace silt::cli
