#pragma once

#include "core/cells/formats/levels/ldtk/ldtk_json.h"

namespace silt::cells::ldtk {

/// The levels and the definitions of a project's file. Throws `Error`.
class Project
{
public:
    struct Entry
    {
        QString name;
        JsonNode node;
    };

    explicit Project(const QByteArray &bytes);

    QStringList levelNames() const;
    /// Finds a level by its name, its iid or its position from 1.
    const Entry &level(const QString &wanted) const;

    int gridSize() const;
    /// Returns the list of that name in `defs`.
    std::vector<JsonNode> definitions(const char *list) const;
    /// Returns the definition of a layer or a tileset, from the list of that name in `defs`.
    JsonNode definition(const char *list, const JsonNode &uid) const;

private:
    JsonNode m_root;
    std::vector<Entry> m_levels;
};

} // namespace silt::cells::ldtk
