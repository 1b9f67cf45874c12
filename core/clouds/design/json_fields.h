#pragma once

#include "core/clouds/design/limits.h"
#include "core/clouds/engine/particle_type.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

// The reader and the writer have the same functions, so that one list of a struct's fields serves
// both to read and to write it.
namespace silt::clouds {

/// Leaves a value as it is if its key is missing.
class FieldReader
{
public:
    /// `ids` are those of the scene's types.
    FieldReader(JsonNode node, QStringList ids);

    void require(const char *key) const { static_cast<void>(m_node[key]); }
    void operator()(const char *key, double &value, Range range) const;
    void operator()(const char *key, int &value, Range range) const;
    void operator()(const char *key, glm::dvec3 &value, Range range) const;
    void operator()(const char *key, bool &value) const;
    void operator()(const char *key, std::string &value) const;
    void operator()(const char *key, Rgb &value) const;
    void operator()(const char *key, TypeId &value) const;
    void operator()(const char *key, std::vector<Rgb> &value, Range counts) const;
    void operator()(const char *key, Curve &value, Range range) const;
    void operator()(const char *key, Gradient &value) const;

    template<typename Enum, std::size_t Count>
    void operator()(const char *key, Enum &value,
                    const std::array<Spelling<Enum>, Count> &spellings) const
    {
        if (const std::optional<JsonNode> node = m_node.find(key))
            value = node->toEnum(spellings);
    }

    /// A JSON null clears the value.
    template<typename Value, typename... Rest>
    void operator()(const char *key, std::optional<Value> &value, const Rest &...rest) const
    {
        if (const std::optional<JsonNode> node = m_node.find(key); node && node->isNull())
            value.reset();
        else if (node)
            (*this)(key, value ? *value : value.emplace(), rest...);
    }

    /// Reads a nested JSON object, whose fields are listed by `list(fields, value)`.
    template<typename Value, typename List>
    void group(const char *key, std::optional<Value> &value, const List &list) const
    {
        if (const std::optional<JsonNode> node = m_node.find(key); node && node->isNull())
            value.reset();
        else if (node)
            list(FieldReader(*node, m_ids), value ? *value : value.emplace());
    }

private:
    JsonNode m_node;
    QStringList m_ids;
};

class FieldWriter
{
public:
    FieldWriter(Json &node, QStringList ids);

    void require(const char * /*key*/) const {}
    void operator()(const char *key, double value, Range /*range*/) const
    {
        m_node.add(key, value);
    }
    void operator()(const char *key, glm::dvec3 value, Range /*range*/) const
    {
        m_node.add(key, Json::list({value.x, value.y, value.z}));
    }
    void operator()(const char *key, bool value) const { m_node.add(key, value); }
    void operator()(const char *key, const std::string &value) const { m_node.add(key, value); }
    void operator()(const char *key, Rgb value) const { m_node.add(key, toText(value)); }
    void operator()(const char *key, TypeId value) const
    {
        m_node.add(key, m_ids[static_cast<int>(value)]);
    }
    void operator()(const char *key, const std::vector<Rgb> &value, Range counts) const;
    void operator()(const char *key, const Curve &value, Range range) const;
    void operator()(const char *key, const Gradient &value) const;

    template<typename Enum, std::size_t Count>
    void operator()(const char *key, Enum value,
                    const std::array<Spelling<Enum>, Count> &spellings) const
    {
        m_node.add(key, spell(spellings, value));
    }

    template<typename Value, typename... Rest>
    void operator()(const char *key, const std::optional<Value> &value, const Rest &...rest) const
    {
        if (value)
            (*this)(key, *value, rest...);
        else
            m_node.add(key, Json::null());
    }

    template<typename Value, typename List>
    void group(const char *key, const std::optional<Value> &value, const List &list) const
    {
        Json node = value ? Json::object() : Json::null();
        if (value)
            list(FieldWriter(node, m_ids), *value);
        m_node.add(key, std::move(node));
    }

private:
    Json &m_node;
    QStringList m_ids;
};

} // namespace silt::clouds
