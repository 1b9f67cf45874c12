#include "core/io/json.h"

#include "core/base/assert.h"

#include <QRegularExpression>
#include <cmath>
#include <nlohmann/json.hpp>

namespace silt {

Json::Json()
    : m_value(std::make_unique<nlohmann::ordered_json>())
{
}

Json::Json(bool value)
    : Json(of(value))
{
}

// A whole number is written without a point, so that scripts read a count as an integer.
Json::Json(double value)
    : Json(std::abs(value) < 0x1p53 && std::trunc(value) == value
               ? whole(static_cast<std::int64_t>(value))
               : of(value))
{
}

Json::Json(const QString &text)
    : Json(of(text.toStdString()))
{
}

Json::Json(const std::string &text)
    : Json(QString::fromStdString(text))
{
}

Json::Json(const char *text)
    : Json(QString::fromUtf8(text))
{
}

Json::Json(const Json &other)
    : Json(of(*other.m_value))
{
}

Json::Json(Json &&other) noexcept = default;
Json::~Json() = default;

Json &Json::operator=(Json other)
{
    m_value = std::move(other.m_value);
    return *this;
}

Json Json::null()
{
    return {};
}

Json Json::object(std::initializer_list<Member> members)
{
    Json result = of(nlohmann::ordered_json::object());
    for (const auto &[key, value] : members)
        result.add(key, value);
    return result;
}

Json Json::list(std::initializer_list<Json> items)
{
    Json result = of(nlohmann::ordered_json::array());
    for (const Json &item : items)
        result.append(item);
    return result;
}

Json Json::integers(std::span<const int> values)
{
    return of(nlohmann::ordered_json::array_t(values.begin(), values.end()));
}

void Json::add(const QString &key, Json value)
{
    SILT_ASSERT(m_value->is_object());
    (*m_value)[key.toStdString()] = std::move(*value.m_value);
}

void Json::append(Json item)
{
    SILT_ASSERT(m_value->is_array());
    m_value->push_back(std::move(*item.m_value));
}

QByteArray Json::toText() const
{
    // The library gives each number a line, which would make a stroke thousands of lines long.
    static const QRegularExpression breakInNumbers(R"(\n *+(?=[-\d])|(?<=\d)\n *+(?=\]))");
    return QString::fromStdString(m_value->dump(2)).replace(breakInNumbers, QString()).toUtf8()
           + '\n';
}

Json Json::whole(std::int64_t value)
{
    return of(value);
}

Json Json::of(nlohmann::ordered_json value)
{
    Json json;
    *json.m_value = std::move(value);
    return json;
}

} // namespace silt
