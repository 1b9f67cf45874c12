#include "app/cli/common_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verb.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"

namespace silt::cli {
namespace {

void performExport(const Arguments &arguments)
{
    const QString output = arguments.output();
    const Scene scene = loadScene(arguments.operands.first(), allKinds());
    checkKindOptions(arguments.options, *scene.design.kind, Direction::Export);
    const SnapshotPointer world =
        arguments.options.has("design") ? scene.design.compose() : scene.world();
    warn(scene.damage
         + scene.design.kind->exporter.exportFile(scene.design, *world, output, arguments.options));
}

} // namespace

Verb exportVerb()
{
    return {
        "export",
        "SCENE -o FILE",
        Tr::tr("Write a scene's saved state as a picture, a table, a map or a mesh."),
        1,
        1,
        withKindOptions(
            {{"output", "FILE", Tr::tr("The file to write.")},
             {"design", {}, Tr::tr("Write the design, also of a scene that was saved in a run.")}},
            Direction::Export),
        performExport};
}

} // namespace silt::cli
