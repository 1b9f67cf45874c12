#include "core/cells/design/definition_texts.h"

#include "core/cells/design/built_in_library.h"
#include "core/cells/design/material_json.h"

namespace silt::cells {

DefinitionTexts::DefinitionTexts(const MaterialTable &table)
{
    for (const Material &material : table.materials())
        m_texts.insert(writeMaterial(material, table, Inherited::Omitted).toText());
    for (const Reaction &reaction : table.reactions())
        m_texts.insert(writeReaction(reaction, table).toText());
}

bool DefinitionTexts::contains(const Material &material, const MaterialTable &table) const
{
    return m_texts.contains(writeMaterial(material, table, Inherited::Omitted).toText());
}

bool DefinitionTexts::contains(const Reaction &reaction, const MaterialTable &table) const
{
    return m_texts.contains(writeReaction(reaction, table).toText());
}

bool DefinitionTexts::lacksRareMaterialOf(const Reaction &reaction,
                                          const MaterialTable &table) const
{
    return std::ranges::any_of(reaction.between, [&](MaterialId id) {
        return !builtInMaterials()->find(table[id].id) && !contains(table[id], table);
    });
}

} // namespace silt::cells
