#include "core/clouds/design/json_fields.h"

#include "core/io/substance_ids.h"

namespace silt::clouds {

FieldReader::FieldReader(JsonNode node, QStringList ids)
    : m_node(std::move(node))
    , m_ids(std::move(ids))
{
}

void FieldReader::operator()(const char *key, double &value, Range range) const
{
    if (const std::optional<JsonNode> node = m_node.find(key))
        value = node->toNumber(range.lowest, range.highest);
}

void FieldReader::operator()(const char *key, int &value, Range range) const
{
    if (const std::optional<JsonNode> node = m_node.find(key))
        value = node->toInt(qRound(range.lowest), qRound(range.highest));
}

void FieldReader::operator()(const char *key, glm::dvec3 &value, Range range) const
{
    if (const std::optional<JsonNode> node = m_node.find(key)) {
        for (int axis = 0; const JsonNode &item : node->items(3, 3))
            value[axis++] = item.toNumber(range.lowest, range.highest);
    }
}

void FieldReader::operator()(const char *key, bool &value) const
{
    if (const std::optional<JsonNode> node = m_node.find(key))
        value = node->toBool();
}

void FieldReader::operator()(const char *key, std::string &value) const
{
    if (const std::optional<JsonNode> node = m_node.find(key))
        value = node->toString().toStdString();
}

void FieldReader::operator()(const char *key, Rgb &value) const
{
    if (const std::optional<JsonNode> node = m_node.find(key))
        value = node->toColour();
}

void FieldReader::operator()(const char *key, TypeId &value) const
{
    if (const std::optional<JsonNode> node = m_node.find(key))
        value = static_cast<TypeId>(readKnownId(*node, m_ids));
}

FieldWriter::FieldWriter(Json &node, QStringList ids)
    : m_node(node)
    , m_ids(std::move(ids))
{
}

} // namespace silt::clouds
