#include "editor/clouds/cloud_tool_context.h"

namespace silt::clouds {

void CloudToolContext::attach(Document &document)
{
    ToolContext::attach(document);
    connect(&document, &Document::currentSubstanceChanged, this, &ToolContext::designChanged);
}

TypeId CloudToolContext::type() const
{
    const auto index = static_cast<std::size_t>(document().currentSubstance());
    return static_cast<TypeId>(index < world().types.size() ? index : 0);
}

void CloudToolContext::changeWorld(const QString &text, const QString &subject,
                                   const std::function<void(WorldSetup &)> &edit) const
{
    WorldSetup after = world();
    edit(after);
    if (after != world())
        document().changeSetup(text, std::make_shared<CloudSetup>(std::move(after)), subject);
}

std::optional<std::size_t> CloudToolContext::choice() const
{
    return lastChoice() < world().objects.list.size() ? lastChoice() : std::nullopt;
}

} // namespace silt::clouds
