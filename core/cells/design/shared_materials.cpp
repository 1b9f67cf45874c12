#include "core/cells/design/shared_materials.h"

#include "core/cells/design/definition_texts.h"
#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_library.h"

namespace silt::cells {
namespace {

bool hasTwinIn(const Reaction &reaction, std::span<const Reaction> others)
{
    return std::ranges::any_of(
        others, [&](const Reaction &other) { return takesThePlaceOf(reaction, other); });
}

/// A library as it is read on top of one level's table, whose ids it has.
class SharedLibrary
{
public:
    SharedLibrary(const QByteArray &shared, const MaterialTable &level)
        : m_table(shared.isEmpty() ? std::make_shared<MaterialTable>(level)
                                   : withLibrary(level, JsonNode::parse(shared)))
    {
        if (shared.isEmpty())
            return;
        const JsonNode root = JsonNode::parse(shared);
        for (const JsonNode &node : listed(root, "materials", SIZE_MAX))
            m_materials.push_back(readMaterialId(node["id"], *m_table));
        for (const JsonNode &node : listed(root, "reactions", SIZE_MAX))
            m_reactions.push_back(readReaction(node, MaterialIds(m_table->materials())));
    }

    const MaterialTable &table() const { return *m_table; }

    void put(MaterialId id, const Material &material)
    {
        m_table = withChanged(*m_table, id, material);
        if (std::ranges::count(m_materials, id) == 0)
            m_materials.push_back(id);
    }

    void remove(MaterialId id)
    {
        std::erase(m_materials, id);
        std::erase_if(m_reactions, [=](const Reaction &each) {
            return std::ranges::count(each.between, id) > 0;
        });
    }

    /// Reactions that take each other's place are shared together. A library cannot remove the last
    /// of them, but can replace it with one that never happens.
    void replaceTwinsOf(Reaction reaction, std::span<const Reaction> all)
    {
        const auto isTwin = [&](const Reaction &each) { return takesThePlaceOf(each, reaction); };
        std::erase_if(m_reactions, isTwin);
        std::ranges::copy_if(all, std::back_inserter(m_reactions), isTwin);
        reaction.chance = 0;
        if (!hasTwinIn(reaction, all))
            m_reactions.push_back(reaction);
    }

    QByteArray bytes() const
    {
        Json file = emptyLibrary();
        file.add("materials", Json::listOf(materialsWithTheirNeeds(), [this](MaterialId id) {
                     return writeMaterial(table()[id], table(), Inherited::Omitted);
                 }));
        file.add("reactions", Json::listOf(m_reactions, [this](const Reaction &reaction) {
                     return writeReaction(reaction, table());
                 }));
        return file.toText();
    }

private:
    std::vector<MaterialId> materialsWithTheirNeeds() const
    {
        std::vector<MaterialId> all = m_materials;
        const MaterialsPointer builtIn = builtInTwinsOf(table());
        const auto need = [&](MaterialId id) {
            if (!builtIn->find(table()[id].id) && std::ranges::count(all, id) == 0)
                all.push_back(id);
        };
        for (Reaction reaction : m_reactions) {
            for (const MaterialId *id : idsIn(reaction))
                need(*id);
        }
        for (std::size_t index = 0; index < all.size(); ++index) {
            const Material &material = table()[all[index]];
            need(material.parent.value_or(MaterialId::Empty));
            std::ranges::for_each(productsOf(material), need);
        }
        return all;
    }

    MaterialsPointer m_table;
    std::vector<MaterialId> m_materials;
    std::vector<Reaction> m_reactions;
};

/// Returns the shared material with the properties that a level has changed.
Material mergedOf(const Material &shared, const Material &before, const Material &after)
{
    const Material merged = withParentChanged(after, before, shared);
    return faultOf(merged) ? after : merged;
}

} // namespace

MaterialsPointer withSharedMaterials(const MaterialsPointer &table, const QByteArray &shared)
{
    if (shared.isEmpty())
        return table;
    const MaterialsPointer read = withLibrary(*table, JsonNode::parse(shared));
    std::vector reactions(read->reactions().begin(), read->reactions().end());
    std::erase_if(reactions, [&](const Reaction &each) {
        return each.chance == 0 && std::ranges::count(table->reactions(), each) == 0;
    });
    const MaterialsPointer result = withReactions(*read, std::move(reactions));
    return DefinitionTexts(*result) == DefinitionTexts(*table) ? table : result;
}

QByteArray sharedMaterialsAfter(const QByteArray &shared, const MaterialTable &before,
                                const MaterialTable &after)
{
    // A built-in material that a level has merely begun to use is no change.
    const DefinitionTexts earlier(*withBuiltIn(before, idsOf(after)));
    const DefinitionTexts later(after);
    if (earlier == later)
        return shared;
    SharedLibrary library(shared, after);
    for (const MaterialId id : after.ids()) {
        if (earlier.contains(after[id], after))
            continue;
        // The properties of two tables can be compared only if their ids agree.
        const bool isComparable = after.beginsWith(before) && before.contains(id);
        library.put(id, isComparable ? mergedOf(library.table()[id], before[id], after[id])
                                     : after[id]);
    }
    for (const Material &material : before.materials()) {
        if (const std::optional<MaterialId> id = library.table().find(material.id);
            id && !after.find(material.id))
            library.remove(*id);
    }
    for (const Reaction &reaction : before.reactions()) {
        if (const std::optional<Reaction> gone = reactionIn(after, reaction, before);
            gone && !later.contains(reaction, before))
            library.replaceTwinsOf(*gone, after.reactions());
    }
    for (const Reaction &reaction : after.reactions()) {
        if (!earlier.contains(reaction, after) || earlier.lacksRareMaterialOf(reaction, after))
            library.replaceTwinsOf(reaction, after.reactions());
    }
    return library.bytes();
}

QStringList ownMaterialsReplacedBy(const QByteArray &shared, const MaterialsPointer &table)
{
    const DefinitionTexts kept(*withSharedMaterials(table, shared));
    const DefinitionTexts builtIn(*builtInTwinsOf(*table));
    QStringList names;
    for (const Material &material : table->materials()) {
        if (!kept.contains(material, *table) && !builtIn.contains(material, *table))
            names.append(QString::fromStdString(material.name));
    }
    return names;
}

} // namespace silt::cells
