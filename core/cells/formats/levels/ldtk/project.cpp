#include "core/cells/formats/levels/ldtk/project.h"

#include "core/io/error.h"
#include "core/io/text.h"

namespace silt::cells::ldtk {

Project::Project(const QByteArray &bytes)
    : m_root(JsonNode::parse(bytes))
{
    if (m_root.find("layerInstances"))
        throw Error(Tr::tr("it is one level of LDtk, without its definitions; import its project, "
                           "and choose the level"));
    if (!m_root.find("defs"))
        throw Error(Tr::tr("it is not a project of LDtk"));
    const auto addLevelsOf = [this](const JsonNode &owner, const QString &prefix) {
        for (const JsonNode &level : listIn(owner, "levels"))
            m_levels.push_back({prefix + level["identifier"].toString(), level});
    };
    addLevelsOf(m_root, {});
    const std::vector<JsonNode> worlds = listIn(m_root, "worlds");
    for (const JsonNode &world : worlds)
        addLevelsOf(world, worlds.size() > 1 ? world["identifier"].toString() + '/' : QString());
    if (m_levels.empty())
        throw Error(Tr::tr("the project has no levels"));
}

QStringList Project::levelNames() const
{
    QStringList names;
    for (const Entry &level : m_levels)
        names.append(level.name);
    return names;
}

const Project::Entry &Project::level(const QString &wanted) const
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Entry &level : m_levels) {
            if (level.name.compare(wanted, sensitivity) == 0
                || (!wanted.isEmpty() && textIn(level.node, "iid") == wanted))
                return level;
        }
    }
    if (const std::size_t position = wanted.toUInt(); position >= 1 && position <= m_levels.size())
        return m_levels[position - 1];
    throw Error(Tr::tr("it has no level “%1”; the nearest are %2")
                    .arg(wanted, nearestOf(levelNames(), wanted)));
}

int Project::gridSize() const
{
    const std::optional<JsonNode> size = given(m_root, "defaultGridSize");
    return size ? size->toInt(1, 1024) : 16;
}

std::vector<JsonNode> Project::definitions(const char *list) const
{
    constexpr std::size_t maxDefinitions = 1024;
    const std::optional<JsonNode> found = given(m_root["defs"], list);
    return found ? found->items(0, maxDefinitions) : std::vector<JsonNode>();
}

JsonNode Project::definition(const char *list, const JsonNode &uid) const
{
    const int wanted = uid.toInt(INT_MIN, INT_MAX);
    for (const JsonNode &each : definitions(list)) {
        if (each["uid"].toInt(INT_MIN, INT_MAX) == wanted)
            return each;
    }
    uid.fail(Tr::tr("the project has no definition with this uid"));
}

} // namespace silt::cells::ldtk
