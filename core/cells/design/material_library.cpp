#include "core/cells/design/material_library.h"

#include "core/cells/design/definition_texts.h"
#include "core/cells/design/material_edits.h"
#include "core/io/error.h"
#include "core/io/files.h"

namespace silt::cells {
namespace {

constexpr auto libraryFormat = "silt-materials";
constexpr int libraryVersion = 1;
constexpr std::array<Spelling<bool>, 2> baseSpellings{{{true, "built-in"}, {false, "nothing"}}};

/// Reads definitions on top of a table, each after the one that it inherits from.
class LibraryEntries
{
public:
    LibraryEntries(const MaterialTable &base, const std::vector<JsonNode> &nodes)
        : m_base(base)
        , m_ids(base.materials())
        , m_materials(base.materials().begin(), base.materials().end())
    {
        for (const JsonNode &node : nodes) {
            const MaterialId id = m_ids.declare(node["id"]);
            if (id == MaterialId::Empty || !m_unread.emplace(id, node).second)
                node["id"].fail(Tr::tr("the id “%1” is already taken").arg(node["id"].toString()));
        }
        m_materials.resize(m_ids.count() - 1);
        for (const auto &[id, node] : m_unread)
            m_isDefined.set(indexOf(id));
        while (!m_unread.empty())
            read(m_unread.begin()->first);
    }

    const MaterialIds &ids() const { return m_ids; }
    std::vector<Material> take() { return std::move(m_materials); }

private:
    Material &at(MaterialId id) { return m_materials[indexOf(id) - 1]; }

    void read(MaterialId id)
    {
        const JsonNode node = m_unread.extract(id).mapped();
        const std::string name = node["id"].toString().toStdString();
        Material start{.name = name};
        if (const std::optional<JsonNode> inherits = node.find("inherits")) {
            const MaterialId parent = m_ids.read(*inherits);
            if (parent == MaterialId::Empty)
                inherits->fail(Tr::tr("nothing can inherit from empty space"));
            // Inheriting from its own id changes a material that is there already.
            const bool isAmended = parent == id && m_base.contains(id);
            if (!isAmended)
                descend(id, parent, *inherits);
            start = at(parent);
            if (!isAmended) {
                start.parent = parent;
                start.name = name;
            }
        }
        start.id = name;
        at(id) = readMaterial(node, std::move(start), m_ids);
        passOn(id, node);
    }

    /// Passes a material's changes on to its heirs in the base table that have no new definition.
    void passOn(MaterialId id, const JsonNode &node)
    {
        for (const MaterialId heir : m_base.ids()) {
            if (m_base[heir].parent != id || m_isDefined[indexOf(heir)])
                continue;
            at(heir) = withParentChanged(m_base[heir], m_base[id], at(id));
            if (const std::optional<QString> fault = faultOf(at(heir)))
                node.fail(QString::fromStdString(at(heir).id) + ": " + *fault);
            passOn(heir, node);
        }
    }

    void descend(MaterialId id, MaterialId parent, const JsonNode &inherits)
    {
        at(id).parent = parent;
        for (std::optional ancestor = parent; ancestor; ancestor = at(*ancestor).parent) {
            if (*ancestor == id)
                inherits.fail(Tr::tr("the material would inherit from itself"));
            if (m_unread.contains(*ancestor))
                read(*ancestor);
        }
    }

    const MaterialTable &m_base;
    MaterialIds m_ids;
    std::vector<Material> m_materials;
    std::map<MaterialId, JsonNode> m_unread;
    std::bitset<materialIdCount> m_isDefined;
};

/// Returns `file` with those definitions of `table` added whose text does not appear in `other`.
Json differences(const MaterialTable &table, const MaterialTable &other, Json file)
{
    const DefinitionTexts known(other);
    Json materials = Json::list();
    for (const Material &material : table.materials()) {
        if (!known.contains(material, table))
            materials.append(writeMaterial(material, table, Inherited::Omitted));
    }
    // An unchanged reaction is written too if a changed one would otherwise replace it when the
    // file is read.
    Json reactions = Json::list();
    for (const Reaction &reaction : table.reactions()) {
        if (known.lacksRareMaterialOf(reaction, table)
            || std::ranges::any_of(table.reactions(), [&](const Reaction &each) {
                   return takesThePlaceOf(each, reaction) && !known.contains(each, table);
               }))
            reactions.append(writeReaction(reaction, table));
    }
    file.add("materials", std::move(materials));
    file.add("reactions", std::move(reactions));
    return file;
}

void checkLibraryFormat(const JsonNode &root)
{
    if (const std::optional<JsonNode> format = root.find("format");
        format && format->toString() != libraryFormat)
        throw Error(Tr::tr("it is not a library of materials: \"format\" must be \"%1\"")
                        .arg(libraryFormat));
    if (const std::optional<JsonNode> version = root.find("version");
        version && version->toInt(1, INT_MAX) > libraryVersion)
        throw Error(Tr::tr("a newer Silt saved it in version %1").arg(version->toInt(1, INT_MAX)));
    if (!root.find("materials") && !root.find("reactions"))
        throw Error(Tr::tr("it has neither \"materials\" nor \"reactions\""));
}

} // namespace

std::vector<JsonNode> listed(const JsonNode &owner, const char *key, std::size_t maximum)
{
    const std::optional<JsonNode> list = owner.find(key);
    return list ? list->items(0, maximum) : std::vector<JsonNode>();
}

bool takesThePlaceOf(const Reaction &one, const Reaction &other)
{
    return std::ranges::is_permutation(one.between, other.between) && one.from == other.from
           && one.to == other.to;
}

std::optional<Reaction> reactionIn(const MaterialTable &table, Reaction reaction,
                                   const MaterialTable &other)
{
    for (MaterialId *id : idsIn(reaction)) {
        const std::optional<MaterialId> own = table.find(other[*id].id);
        if (!own)
            return std::nullopt;
        *id = *own;
    }
    return reaction;
}

std::vector<Material> readDefinitions(const std::vector<JsonNode> &nodes)
{
    const MaterialTable none({}, {});
    return LibraryEntries(none, nodes).take();
}

MaterialsPointer readOnTopOf(const MaterialTable &base, const JsonNode &owner)
{
    LibraryEntries definitions(base, listed(owner, "materials", MaterialTable::maxMaterials));
    std::vector<Reaction> added;
    for (const JsonNode &node : listed(owner, "reactions", Reaction::maxPerScene))
        added.push_back(readReaction(node, definitions.ids()));

    std::vector<Reaction> reactions(base.reactions().begin(), base.reactions().end());
    std::erase_if(reactions, [&](const Reaction &old) {
        return std::ranges::any_of(
            added, [&](const Reaction &each) { return takesThePlaceOf(each, old); });
    });
    reactions.insert(reactions.end(), added.begin(), added.end());
    if (reactions.size() > Reaction::maxPerScene)
        owner.fail(Tr::tr("a scene holds at most %1 reactions").arg(Reaction::maxPerScene));
    return std::make_shared<MaterialTable>(definitions.take(), std::move(reactions));
}

MaterialsPointer readMaterials(const JsonNode &owner)
{
    const std::optional<JsonNode> extends = owner.find("extends");
    const MaterialTable none({}, {});
    if (extends ? !extends->toEnum(baseSpellings) : owner.find("materials").has_value())
        return readOnTopOf(none, owner);
    // A file with many materials of its own does without the common ones that it does not name.
    const bool hasRoom = listed(owner, "materials", MaterialTable::maxMaterials).size()
                             + builtInMaterials()->materials().size()
                         <= MaterialTable::maxMaterials;
    return readOnTopOf(*withBuiltIn(hasRoom ? *builtInMaterials() : none, idsNamedIn(owner)),
                       owner);
}

void writeMaterials(const MaterialTable &materials, Json &owner)
{
    owner = differences(materials, MaterialTable({}, {}), std::move(owner));
}

MaterialsPointer withLibrary(const MaterialTable &materials, const JsonNode &root)
{
    checkLibraryFormat(root);
    const std::optional<JsonNode> extends = root.find("extends");
    const MaterialsPointer base = extends && extends->toEnum(baseSpellings)
                                      ? withMissingOf(materials, *builtInMaterials())
                                      : std::make_shared<MaterialTable>(materials);
    MaterialsPointer result = readOnTopOf(*withBuiltIn(*base, idsNamedIn(root)), root);
    root.rejectUnknownKeys();
    return result;
}

MaterialsPointer withLibrary(const MaterialTable &materials, const QString &path)
{
    return withErrorContext(
        path, [&] { return withLibrary(materials, JsonNode::parse(readFile(path))); });
}

Json emptyLibrary()
{
    return Json::object({{"format", libraryFormat}, {"version", libraryVersion}});
}

Definitions definitionsBeyond(const MaterialTable &materials, const MaterialTable &other)
{
    const auto isMissing = [&](MaterialId id) { return !materials.find(other[id].id); };
    Definitions missing;
    for (const MaterialId id : other.ids()) {
        if (isMissing(id))
            missing.materials.push_back(writeMaterial(other[id], other, Inherited::Omitted));
    }
    for (const Reaction &reaction : other.reactions()) {
        if (std::ranges::any_of(reaction.between, isMissing))
            missing.reactions.push_back(writeReaction(reaction, other));
    }
    return missing;
}

MaterialsPointer withMissingOf(const MaterialTable &materials, const MaterialTable &other)
{
    const Definitions missing = definitionsBeyond(materials, other);
    const Json file =
        Json::object({{"materials", Json::listOf(missing.materials, std::identity())},
                      {"reactions", Json::listOf(missing.reactions, std::identity())}});
    return readOnTopOf(materials, JsonNode::parse(file.toText()));
}

bool hasOwnDefinitions(const MaterialTable &materials)
{
    const MaterialsPointer twins = builtInTwinsOf(materials);
    return materials.reactions().size() != twins->reactions().size()
           || libraryOf(materials) != libraryOf(*twins);
}

QByteArray libraryOf(const MaterialTable &materials)
{
    Json header = emptyLibrary();
    header.add("extends", spell(baseSpellings, true));
    return differences(materials, *builtInTwinsOf(materials), header).toText();
}

} // namespace silt::cells
