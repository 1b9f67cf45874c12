#include "core/scene/json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace silt {
namespace {

QByteArray quoted(const QString &text)
{
    const QByteArray inBrackets = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return inBrackets.mid(1, inBrackets.size() - 2);
}

} // namespace

Json::Json(bool value)
    : m_literal(value ? "true" : "false")
{
}

Json::Json(double value)
    : m_literal(QByteArray::number(value, 'g', QLocale::FloatingPointShortest))
{
}

Json::Json(const QString &text)
    : m_literal(quoted(text))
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

Json::Json(Type type)
    : m_type(type)
{
}

Json Json::null()
{
    Json json(Type::Literal);
    json.m_literal = "null";
    return json;
}

Json Json::object(std::initializer_list<Member> members)
{
    Json result(Type::Object);
    for (const auto &[key, value] : members)
        result.add(key, value);
    return result;
}

Json Json::list(std::initializer_list<Json> items)
{
    Json result(Type::List);
    result.m_values = items;
    return result;
}

Json Json::integers(std::span<const int> values)
{
    Json result(Type::Literal);
    for (const int value : values)
        result.m_literal += QByteArray::number(value) + ',';
    result.m_literal = '[' + result.m_literal.chopped(values.empty() ? 0 : 1) + ']';
    return result;
}

void Json::add(const QString &key, Json value)
{
    Q_ASSERT(m_type == Type::Object);
    m_keys.push_back(key);
    m_values.push_back(std::move(value));
}

void Json::append(Json item)
{
    Q_ASSERT(m_type == Type::List);
    m_values.push_back(std::move(item));
}

QByteArray Json::toText() const
{
    QByteArray text;
    write(text, 0);
    return text + '\n';
}

void Json::write(QByteArray &text, int depth) const
{
    if (m_type == Type::Literal) {
        text += m_literal;
        return;
    }
    const bool isObject = m_type == Type::Object;
    const bool isFlat = std::ranges::all_of(
        m_values, [&](const Json &value) { return !isObject && value.m_type == Type::Literal; });
    const auto newLine = [&](qsizetype indent) { text.append('\n').append(2 * indent, ' '); };
    text += isObject ? '{' : '[';
    for (std::size_t index = 0; index < m_values.size(); ++index) {
        if (index > 0)
            text += isFlat ? ", " : ",";
        if (!isFlat)
            newLine(depth + 1);
        if (isObject)
            text += quoted(m_keys[index]) + ": ";
        m_values[index].write(text, depth + 1);
    }
    if (!isFlat)
        newLine(depth);
    text += isObject ? '}' : ']';
}

} // namespace silt
