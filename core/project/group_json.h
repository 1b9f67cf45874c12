#pragma once

#include "core/io/json.h"
#include "core/io/json_reader.h"
#include "core/scene/scene.h"

// The file lists the groups apart from the layers. A layer or a group names the group that it is in
// by its position in that list.

namespace silt {

class GroupReader
{
public:
    explicit GroupReader(const JsonNode &scene);

    /// Returns the groups around a layer or a group, the outermost first.
    std::vector<LayerGroup> groupsAround(const JsonNode &member) const;

private:
    std::vector<std::vector<LayerGroup>> m_paths; ///< each ends with the group at that position
};

class GroupWriter
{
public:
    /// Call it for each layer in turn, the lowest first.
    void noteGroupsOf(const Layer &layer, Json &json);
    void write(Json &scene) const;

private:
    const Layer *m_previous = nullptr;
    std::vector<int> m_positions; ///< of the previous layer's groups
    std::vector<Json> m_groups;
};

} // namespace silt
