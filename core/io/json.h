#pragma once

#include <QByteArray>
#include <QString>
#include <concepts>
#include <memory>
#include <nlohmann/json_fwd.hpp>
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
        : Json(whole(static_cast<std::int64_t>(value)))
    {
    }
    // NOLINTEND(google-explicit-constructor)

    Json(const Json &other);
    Json(Json &&other) noexcept;
    Json &operator=(Json other);
    ~Json();

    static Json null();
    static Json object(std::initializer_list<Member> members = {});
    static Json list(std::initializer_list<Json> items = {});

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

    /// Returns indented UTF-8, with each list of numbers on one line.
    QByteArray toText() const;

private:
    static Json whole(std::int64_t value);
    static Json of(nlohmann::ordered_json value);
    Json();

    // The pointer keeps the library's large header out of every file that writes JSON.
    std::unique_ptr<nlohmann::ordered_json> m_value;
};

} // namespace silt
