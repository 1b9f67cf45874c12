#include "core/cells/design/material_catalogue.h"

#include "core/cells/design/material_library.h"
#include "core/io/files.h"

#include <QSet>

namespace silt::cells {

void MaterialCatalogue::read(const QString &path)
{
    const JsonNode root = JsonNode::parse(readFile(path));
    for (const JsonNode &node : root["materials"].items())
        addMaterial(node);
    for (const JsonNode &node : listed(root, "reactions", SIZE_MAX))
        m_meetings.push_back({node["between"].texts(), node.texts(), node.toText()});
}

void MaterialCatalogue::addMaterial(const JsonNode &node)
{
    const std::optional<JsonNode> parent = node.find("inherits");
    LibraryEntry entry =
        parent ? m_entries.at(m_indices.value(parent->toString(), -1)) : LibraryEntry();
    entry.id = node["id"].toString();
    for (const auto &[key, text] : {std::pair("name", &entry.name),
                                    {"category", &entry.category},
                                    {"description", &entry.description}}) {
        if (const std::optional<JsonNode> own = node.find(key))
            *text = own->toString().toStdString();
    }
    if (node.find("colours")) {
        entry.colours.clear();
        std::ranges::transform(node["colours"].items(), std::back_inserter(entry.colours),
                               &JsonNode::toColour);
    }
    if (const std::optional<JsonNode> solution = node.find("solution"))
        m_meetings.push_back({solution->texts(), {entry.id}, {}});
    m_indices.insert(entry.id, std::ssize(m_entries));
    m_entries.push_back(std::move(entry));
    m_definitions.push_back({node.toText(), possibleIdsIn(node)});
}

MaterialsPointer MaterialCatalogue::addedTo(const MaterialTable &table,
                                            const QStringList &ids) const
{
    const QStringList oldIds = idsOf(table);
    const QSet<QString> old(oldIds.begin(), oldIds.end());
    QSet<QString> added;
    const auto isNew = [&](const Meeting &meeting) {
        return std::ranges::any_of(meeting.partners,
                                   [&](const QString &id) { return added.contains(id); })
               && std::ranges::all_of(meeting.partners, [&](const QString &id) {
                      return added.contains(id) || old.contains(id);
                  });
    };
    for (QStringList pending = ids; !pending.isEmpty();) {
        const qsizetype before = added.size();
        for (const QString &id : std::exchange(pending, {})) {
            if (m_indices.contains(id) && !old.contains(id) && !added.contains(id)) {
                added.insert(id);
                pending += m_definitions[m_indices[id]].named;
            }
        }
        for (const Meeting &meeting : m_meetings) {
            if (added.size() > before && isNew(meeting))
                pending += meeting.products;
        }
    }
    if (added.isEmpty())
        return std::make_shared<MaterialTable>(table);

    QByteArrayList materials;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        if (added.contains(m_entries[index].id))
            materials.append(m_definitions[index].text);
    }
    QByteArrayList reactions;
    for (const Meeting &meeting : m_meetings) {
        if (!meeting.reaction.isEmpty() && isNew(meeting))
            reactions.append(meeting.reaction);
    }
    const JsonNode file = JsonNode::parse(R"({"materials": [)" + materials.join(',')
                                          + R"(], "reactions": [)" + reactions.join(',') + "]}");
    MaterialsPointer result = readOnTopOf(table, file);
    file.rejectUnknownKeys();
    return result;
}

QStringList MaterialCatalogue::partnersOf(const QString &id) const
{
    QStringList partners;
    for (const Meeting &meeting : m_meetings) {
        if (meeting.partners.contains(id))
            partners += meeting.partners;
    }
    return partners;
}

QStringList idsOf(const MaterialTable &table)
{
    QStringList ids{QString::fromStdString(table[MaterialId::Empty].id)};
    for (const Material &material : table.materials())
        ids.append(QString::fromStdString(material.id));
    return ids;
}

QStringList possibleIdsIn(const JsonNode &node)
{
    // Under these keys a text is prose or a choice, even if it is spelt like a material.
    static constexpr std::array proseKeys{
        "name",  "category",  "description", "title",      "hint",    "text",  "id",     "type",
        "phase", "texture",   "role",        "prefab",     "prefabs", "probe", "inputs", "layer",
        "types", "user_type", "fields",      "properties", "groups",  "tool"};
    return node.texts(proseKeys);
}

} // namespace silt::cells
