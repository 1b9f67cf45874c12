#include "core/project/group_json.h"

namespace silt {
namespace {

LayerGroup readGroup(const JsonNode &node)
{
    const auto flag = [&](const char *key, bool usual) {
        const std::optional<JsonNode> value = node.find(key);
        return value ? value->toBool() : usual;
    };
    const std::optional<JsonNode> opacity = node.find("opacity");
    return {.name = node["name"].toString(),
            .isVisible = flag("visible", true),
            .isLocked = flag("locked", false),
            .isSolo = flag("solo", false),
            .isFolded = flag("folded", false),
            .opacity = opacity ? opacity->toNumber(0, 1) : 1};
}

Json writeGroup(const LayerGroup &group)
{
    Json json = Json::object(
        {{"name", group.name}, {"visible", group.isVisible}, {"locked", group.isLocked}});
    if (group.isSolo)
        json.add("solo", true);
    if (group.isFolded)
        json.add("folded", true);
    if (group.opacity < 1)
        json.add("opacity", group.opacity);
    return json;
}

} // namespace

GroupReader::GroupReader(const JsonNode &scene)
{
    const std::optional<JsonNode> groups = scene.find("groups");
    if (!groups)
        return;
    for (const JsonNode &node : groups->items(0, Design::maxLayers * LayerGroup::maxDepth)) {
        std::vector<LayerGroup> path = groupsAround(node);
        if (path.size() == LayerGroup::maxDepth)
            node.fail(Tr::tr("groups go at most %1 deep").arg(LayerGroup::maxDepth));
        path.push_back(readGroup(node));
        m_paths.push_back(std::move(path));
    }
}

std::vector<LayerGroup> GroupReader::groupsAround(const JsonNode &member) const
{
    const std::optional<JsonNode> node = member.find("group");
    if (!node)
        return {};
    const int position = node->toInt(0, INT_MAX);
    if (position >= std::ssize(m_paths)) {
        node->fail(Tr::tr("group %1 has to be listed in \"groups\", before any group that is in it")
                       .arg(position));
    }
    return m_paths[position];
}

void GroupWriter::noteGroupsOf(const Layer &layer, Json &json)
{
    m_positions.resize(m_previous ? sharedDepth(*m_previous, layer) : 0);
    m_previous = &layer;
    for (const LayerGroup &group : std::span(layer.groups).subspan(m_positions.size())) {
        Json &added = m_groups.emplace_back(writeGroup(group));
        if (!m_positions.empty())
            added.add("group", m_positions.back());
        m_positions.push_back(static_cast<int>(m_groups.size()) - 1);
    }
    if (!m_positions.empty())
        json.add("group", m_positions.back());
}

void GroupWriter::write(Json &scene) const
{
    if (!m_groups.empty())
        scene.add("groups", Json::listOf(m_groups, std::identity()));
}

} // namespace silt
