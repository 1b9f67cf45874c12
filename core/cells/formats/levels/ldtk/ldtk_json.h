#pragma once

#include "core/io/json_reader.h"

#include <QPointF>

// LDtk writes null for what is unset, and its older versions leave out the newer keys. These
// functions treat the two alike, and throw `Error`.
namespace silt::cells::ldtk {

constexpr int maxDistance = 1 << 24;

inline std::optional<JsonNode> given(const JsonNode &owner, const char *key)
{
    const std::optional<JsonNode> value = owner.find(key);
    return value && !value->isNull() ? value : std::nullopt;
}

inline std::vector<JsonNode> listIn(const JsonNode &owner, const char *key)
{
    const std::optional<JsonNode> list = given(owner, key);
    return list ? list->items() : std::vector<JsonNode>();
}

inline QString textIn(const JsonNode &owner, const char *key)
{
    const std::optional<JsonNode> text = given(owner, key);
    return text ? text->toString() : QString();
}

inline double numberIn(const JsonNode &owner, const char *key, double usual = 0)
{
    const std::optional<JsonNode> number = given(owner, key);
    return number ? number->toNumber(-maxDistance, maxDistance) : usual;
}

inline QPointF pairIn(const JsonNode &owner, const char *key)
{
    const std::vector<JsonNode> pair = owner[key].items(2, 2);
    return {pair[0].toNumber(-maxDistance, maxDistance),
            pair[1].toNumber(-maxDistance, maxDistance)};
}

inline bool isShown(const JsonNode &layer)
{
    const std::optional<JsonNode> visible = given(layer, "visible");
    return !visible || visible->toBool();
}

inline QPointF offsetOf(const JsonNode &layer)
{
    return {numberIn(layer, "__pxTotalOffsetX"), numberIn(layer, "__pxTotalOffsetY")};
}

} // namespace silt::cells::ldtk
