#include "app/cli/common_options.h"
#include "app/cli/report.h"
#include "app/cli/verb.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"

namespace silt::cli {
namespace {

void performInfo(const Arguments &arguments)
{
    Report{.scene = loadScene(arguments.operands.first(), allKinds())}.print(arguments.options);
}

} // namespace

Verb infoVerb()
{
    return {"info",         "SCENE",    Tr::tr("Describe a scene's saved state."), 1, 1,
            {jsonOption()}, performInfo};
}

} // namespace silt::cli
