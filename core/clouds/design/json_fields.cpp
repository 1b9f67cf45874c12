#include "core/clouds/design/json_fields.h"

#include "core/io/substance_ids.h"
#include "core/io/tr.h"

namespace silt::clouds {
namespace {

template<typename Value>
void readStops(const std::optional<JsonNode> &list, std::vector<Stop<Value>> &stops,
               const auto &readValue)
{
    if (!list)
        return;
    stops.clear();
    for (const JsonNode &node : list->items(0, maxStops)) {
        const double at = node["at"].toNumber(0, 1);
        if (!stops.empty() && at < stops.back().at)
            node["at"].fail(Tr::tr("it is less than that of the stop before"));
        stops.push_back({at, readValue(node)});
    }
}

} // namespace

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

void FieldReader::operator()(const char *key, std::vector<Rgb> &value, Range counts) const
{
    if (const std::optional<JsonNode> node = m_node.find(key)) {
        value.clear();
        for (const JsonNode &item : node->items(0, qRound(counts.highest)))
            value.push_back(item.toColour());
    }
}

void FieldReader::operator()(const char *key, Curve &value, Range range) const
{
    readStops(m_node.find(key), value, [range](const JsonNode &stop) {
        return stop["value"].toNumber(range.lowest, range.highest);
    });
}

void FieldReader::operator()(const char *key, Gradient &value) const
{
    readStops(m_node.find(key), value,
              [](const JsonNode &stop) { return stop["colour"].toColour(); });
}

FieldWriter::FieldWriter(Json &node, QStringList ids)
    : m_node(node)
    , m_ids(std::move(ids))
{
}

void FieldWriter::operator()(const char *key, const std::vector<Rgb> &value, Range /*counts*/) const
{
    m_node.add(key, Json::listOf(value, [](Rgb colour) { return toText(colour); }));
}

void FieldWriter::operator()(const char *key, const Curve &value, Range /*range*/) const
{
    m_node.add(key, Json::listOf(value, [](const Stop<double> &stop) {
                   return Json::object({{"at", stop.at}, {"value", stop.value}});
               }));
}

void FieldWriter::operator()(const char *key, const Gradient &value) const
{
    m_node.add(key, Json::listOf(value, [](const Stop<Rgb> &stop) {
                   return Json::object({{"at", stop.at}, {"colour", toText(stop.value)}});
               }));
}

} // namespace silt::clouds
