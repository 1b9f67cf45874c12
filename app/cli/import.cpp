#include "app/cli/common_options.h"
#include "app/cli/report.h"
#include "app/cli/terminal.h"
#include "app/cli/verb.h"
#include "core/project/project.h"

namespace silt::cli {
namespace {

void perform(const Arguments &arguments)
{
    const QString output = arguments.output();
    const Kind &kind = kindOf(arguments.options, "as");
    const std::optional<Seed> seed = seedOf(arguments.options);
    checkSavePath(output);

    Report report;
    {
        ProgressBar bar(Tr::tr("Importing"));
        const Imported imported = kind.importFile(arguments.operands.first(), arguments.options,
                                                  bar.progress().part(0, 0.6));
        report = {.scene = {.design = imported.design}, .warnings = imported.warnings};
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
            Tr::tr("Turn a picture into a scene."),
            1,
            1,
            withKindOptions({{"output", "SCENE", Tr::tr("Where to save the scene.")},
                             kindOption("as", Tr::tr("The kind of scene to make.")),
                             seedOption(),
                             jsonOption()},
                            &Kind::importOptions),
            perform};
}

} // namespace silt::cli
