#include "core/cells/design/scene_materials.h"

#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_library.h"
#include "core/io/error.h"
#include "core/io/substance_ids.h"

namespace silt::cells {
namespace {

bool isAmong(const Reaction &reaction, const MaterialSet &set)
{
    return set[indexOf(reaction.between[0])] && set[indexOf(reaction.between[1])];
}

/// Returns the built-in reactions that a table has the materials for, with its ids.
std::vector<Reaction> builtInReactionsFor(const MaterialTable &table, const MaterialTable &library)
{
    std::vector<Reaction> reactions;
    for (const Reaction &reaction : library.reactions()) {
        if (const std::optional<Reaction> own = reactionIn(table, reaction, library))
            reactions.push_back(*own);
    }
    return reactions;
}

/// Puts the built-in reactions of the materials that are not `defined` among the file's own, which
/// keep their order.
std::vector<Reaction> withBuiltInReactions(std::span<const Reaction> own,
                                           std::span<const Reaction> builtIns,
                                           const MaterialSet &defined)
{
    std::vector<Reaction> all;
    for (const Reaction &builtIn : builtIns) {
        const auto replaces = [&](const Reaction &each) { return takesThePlaceOf(each, builtIn); };
        if (const auto twin = std::ranges::find_if(own, replaces); twin != own.end()) {
            all.insert(all.end(), own.begin(), twin + 1);
            own = {twin + 1, own.end()};
        } else if (!isAmong(builtIn, defined) && std::ranges::none_of(all, replaces)) {
            all.push_back(builtIn);
        }
    }
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

/// Returns the materials whose definition or whose reactions are not the built-in ones.
MaterialSet changedIn(const MaterialTable &table)
{
    const MaterialsPointer twins = builtInTwinsOf(table);
    const MaterialTable &library = *twins;
    MaterialSet changed;
    for (const MaterialId id : table.ids()) {
        const std::optional<MaterialId> twin = library.find(table[id].id);
        changed[indexOf(id)] =
            !twin
            || writeMaterial(table[id], table, Inherited::Omitted).toText()
                   != writeMaterial(library[*twin], library, Inherited::Omitted).toText();
    }
    const std::vector<Reaction> builtIn = builtInReactionsFor(table, library);
    const auto markUnmatched = [&](std::span<const Reaction> list,
                                   std::span<const Reaction> other) {
        for (const Reaction &reaction : list) {
            if (std::ranges::count(other, reaction) == 0)
                changed.set(indexOf(reaction.between[0])).set(indexOf(reaction.between[1]));
        }
    };
    markUnmatched(table.reactions(), builtIn);
    markUnmatched(builtIn, table.reactions());
    return changed;
}

bool behavesAlike(const MaterialTable &first, const MaterialTable &second)
{
    return std::ranges::equal(first.materials(), second.materials())
           && std::ranges::all_of(first.ids(), [&](MaterialId id) {
                  return std::ranges::equal(first.reactionsOf(id), second.reactionsOf(id));
              });
}

void writeOnly(const MaterialTable &table, const MaterialSet &defined, Json &scene)
{
    Json materials = Json::list();
    for (const MaterialId id : table.ids()) {
        if (defined[indexOf(id)])
            materials.append(writeMaterial(table[id], table, Inherited::Omitted));
    }
    Json reactions = Json::list();
    for (const Reaction &reaction : table.reactions()) {
        if (isAmong(reaction, defined))
            reactions.append(writeReaction(reaction, table));
    }
    scene.add("materials", std::move(materials));
    scene.add("reactions", std::move(reactions));
    scene.add("palette",
              Json::listOf(table.materials(), [](const Material &each) { return each.id; }));
}

} // namespace

void writeUsedMaterials(const MaterialTable &table, const MaterialSet &named, Json &scene)
{
    const MaterialSet defined = withAllProducts(named | changedIn(table), table);
    Json trial = Json::object();
    writeOnly(table, defined, trial);
    // Reactions that were put into another order are more than the short form can say.
    if (behavesAlike(table, *readSceneMaterials(JsonNode::parse(trial.toText()))))
        writeOnly(table, defined, scene);
    else
        writeMaterials(table, scene);
}

MaterialsPointer readSceneMaterials(const JsonNode &scene)
{
    const std::optional<JsonNode> palette = scene.find("palette");
    if (!palette)
        return readMaterials(scene);
    if (const std::optional<JsonNode> extends = scene.find("extends"))
        extends->fail(Tr::tr("a scene with a “palette” extends nothing"));
    const std::vector<JsonNode> own = listed(scene, "materials", MaterialTable::maxMaterials);
    QStringList ownIds;
    for (const JsonNode &node : own)
        ownIds.append(readNewId(node["id"]));
    QStringList ids;
    for (const JsonNode &node : palette->items(0, MaterialTable::maxMaterials))
        ids.append(readNewId(node));
    ids += ownIds;
    ids.removeDuplicates();
    const MaterialsPointer twins = withBuiltIn(MaterialTable({}, {}), ids);
    const MaterialTable &library = *twins;

    std::vector<JsonNode> nodes;
    MaterialSet defined = MaterialSet().set(indexOf(MaterialId::Empty));
    // The list grows where a later library's material makes one that the scene has not heard of.
    for (qsizetype index = 0; index < ids.size() && nodes.size() < MaterialTable::maxMaterials;
         ++index) {
        if (const qsizetype place = ownIds.indexOf(ids[index]); place >= 0) {
            if (ownIds.count(ids[index]) > 1)
                own[place]["id"].fail(Tr::tr("the id “%1” is already taken").arg(ids[index]));
            nodes.push_back(own[place]);
            defined.set(nodes.size());
        } else if (const std::optional<MaterialId> id = library.find(ids[index].toStdString());
                   id && id != MaterialId::Empty) {
            nodes.push_back(
                JsonNode::parse(writeMaterial(library[*id], library, Inherited::Omitted).toText()));
            std::vector<MaterialId> needed = productsOf(library[*id]);
            needed.push_back(library[*id].parent.value_or(*id));
            for (const MaterialId other : needed)
                ids.append(QString::fromStdString(library[other].id));
            ids.removeDuplicates();
        }
    }
    if (defined.count() <= own.size())
        palette->fail(
            Tr::tr("a scene holds at most %1 materials").arg(MaterialTable::maxMaterials));
    const std::vector<Material> materials = readDefinitions(nodes);
    const MaterialIds known(materials);
    std::vector<Reaction> reactions;
    for (const JsonNode &node : listed(scene, "reactions", Reaction::maxPerScene))
        reactions.push_back(readReaction(node, known));
    reactions = withBuiltInReactions(
        reactions, builtInReactionsFor(MaterialTable(materials, {}), library), defined);
    if (reactions.size() > Reaction::maxPerScene)
        scene.fail(Tr::tr("a scene holds at most %1 reactions").arg(Reaction::maxPerScene));
    return withBuiltIn(MaterialTable(materials, std::move(reactions)), idsNamedIn(scene));
}

} // namespace silt::cells
