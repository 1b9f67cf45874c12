#include "editor/clouds/workbench.h"

namespace silt::clouds {

void Workbench::attach(Document &document)
{
    m_document = &document;
    m_choice.reset();
    connect(&document, &Document::designChanged, this, &Workbench::designChanged);
    connect(&document, &Document::currentSubstanceChanged, this, &Workbench::designChanged);
    Q_EMIT designChanged();
}

TypeId Workbench::type() const
{
    const auto index = static_cast<std::size_t>(m_document->currentSubstance());
    return static_cast<TypeId>(index < world().types.size() ? index : 0);
}

void Workbench::changeWorld(const QString &text, const QString &subject,
                            const std::function<void(WorldSetup &)> &edit) const
{
    WorldSetup after = world();
    edit(after);
    if (after != world())
        m_document->changeSetup(text, std::make_shared<CloudSetup>(std::move(after)), subject);
}

void Workbench::change(const std::function<void(Values &)> &edit)
{
    Values after = m_values;
    edit(after);
    if (std::exchange(m_values, after) != after)
        Q_EMIT changed();
}

std::optional<std::size_t> Workbench::choice() const
{
    return m_choice < world().objects.list.size() ? m_choice : std::nullopt;
}

void Workbench::choose(std::optional<std::size_t> object)
{
    m_choice = object;
    Q_EMIT chosen();
}

} // namespace silt::clouds
