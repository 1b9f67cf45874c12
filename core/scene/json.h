#pragma once

#include <QByteArray>
#include <QString>
#include <concepts>
#include <span>
#include <vector>

namespace silt {

/// A JSON value to be written. Members keep their order, so equal values give equal bytes.
class Json
{
public:
    using Member = std::pair<QString, Json>;

    // NOLINTBEGIN(google-explicit-constructor): a value should read like the JSON it becomes
    Json(bool value);
    Json(double value);
    Json(const QString &text);
    Json(const std::string &text);
    Json(const char *text);
    template<std::integral Integer>
    Json(Integer value)
        : m_literal(QByteArray::number(static_cast<qint64>(value)))
    {
    }
    // NOLINTEND(google-explicit-constructor)

    static Json null();
    static Json object(std::initializer_list<Member> members = {});
    static Json list(std::initializer_list<Json> items = {});

    /// A list that takes no more memory than its text.
    static Json integers(std::span<const int> values);

    template<typename Range, typename Convert>
    static Json listOf(const Range &range, const Convert &convert)
    {
        Json result = list();
        for (const auto &item : range)
            result.append(convert(item));
        return result;
    }

    void add(const QString &key, Json value);
    void append(Json item);

    /// Indented UTF-8, with a list of plain values on one line.
    QByteArray toText() const;

private:
    enum class Type { Literal, List, Object };

    explicit Json(Type type);
    void write(QByteArray &text, int depth) const;

    Type m_type = Type::Literal;
    QByteArray m_literal;
    std::vector<QString> m_keys;
    std::vector<Json> m_values;
};

} // namespace silt
