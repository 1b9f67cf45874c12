#include "app/cli/common_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verb.h"

namespace silt::cli {
namespace {

void performMaterials(const Arguments &arguments)
{
    const Kind &kind = kindOf(arguments.options, "kind");
    const SetupPointer setup = kind.defaultSetup();
    if (arguments.options.has("json")) {
        print(kind.reporter.describeMaterials(*setup).toText());
        return;
    }
    std::vector<QStringList> rows;
    for (const Substance &substance : setup->offeredSubstances()) {
        if (!substance.isVoid)
            rows.push_back(
                {substance.id, toText(substance.colours.front()), substance.description});
    }
    printTable(rows);
}

} // namespace

Verb materialsVerb()
{
    return {"materials",
            {},
            Tr::tr("List the built-in materials."),
            0,
            0,
            {kindOption("kind", Tr::tr("The kind of scene that they belong to.")), jsonOption()},
            performMaterials};
}

} // namespace silt::cli
