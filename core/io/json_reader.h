#pragma once

#include "core/base/colour.h"

#include <QStringList>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <vector>

namespace silt {

/// How an enumerator is spelt in a file or on the command line.
template<typename Enum>
struct Spelling
{
    Enum value;
    const char *text;
};

template<typename Spellings, typename Enum>
const char *spell(const Spellings &spellings, Enum value)
{
    return std::ranges::find(spellings, value, &Spelling<Enum>::value)->text;
}

template<typename Spellings>
QStringList textsOf(const Spellings &spellings)
{
    QStringList texts;
    for (const auto &spelling : spellings)
        texts.append(spelling.text);
    return texts;
}

/// Formats a colour as "#rrggbb".
QString toText(Rgb colour);
std::optional<Rgb> colourFromText(const QString &text);

/// A value in a JSON file. Asking it for something that it does not hold throws an `Error` that
/// says where the value is and what was expected there.
class JsonNode
{
public:
    /// Takes UTF-8 or UTF-16, comments and trailing commas.
    static JsonNode parse(const QByteArray &bytes);

    // Both look-ups ignore the letter case of the key.
    JsonNode operator[](const char *key) const;
    std::optional<JsonNode> find(const char *key) const;
    std::vector<std::pair<QString, JsonNode>> members() const;
    std::vector<JsonNode> items(std::size_t minimum, std::size_t maximum) const;
    std::vector<JsonNode> items() const { return items(0, SIZE_MAX); }

    /// Returns every text at or below this value, except under some keys. None counts as read.
    QStringList texts(std::span<const char *const> skippedKeys = {}) const;
    /// Returns this value as JSON.
    QByteArray toText() const;

    bool isNull() const;
    bool toBool() const;
    QString toString() const;
    Rgb toColour() const;
    double toNumber(double lowest, double highest) const;
    std::int64_t toInteger(std::int64_t lowest, std::int64_t highest) const;
    int toInt(int lowest, int highest) const
    {
        return static_cast<int>(toInteger(lowest, highest));
    }

    template<typename Spellings>
    auto toEnum(const Spellings &spellings) const
    {
        return spellings[indexAmong(textsOf(spellings))].value;
    }

    /// Fails on any key at or below this value that was never read, as it is most likely misspelt.
    void rejectUnknownKeys() const;

    /// Marks all keys below this value as read, so that `rejectUnknownKeys()` accepts them.
    void ignore() const;

    [[noreturn]] void fail(const QString &problem) const;

private:
    struct File;

    JsonNode(std::shared_ptr<File> file, const nlohmann::ordered_json &value);
    qsizetype indexAmong(const QStringList &texts) const;
    [[noreturn]] void failAt(const nlohmann::ordered_json &culprit, const QString &problem) const;
    [[noreturn]] void failExpecting(const QString &expected) const;

    std::shared_ptr<File> m_file;
    const nlohmann::ordered_json *m_value;
};

} // namespace silt
