#include "core/io/json_text.h"

#include "core/io/error.h"
#include "core/io/text.h"

#include <set>

namespace silt {
namespace {

constexpr std::size_t maxNesting = 64;
constexpr std::size_t maxKeys = 4096;

/// Tracks the brackets and keys of a text, to refuse deep nesting and repeated or excess keys.
class Outline
{
public:
    void open()
    {
        if (m_keys.size() == maxNesting)
            throw Error(Tr::tr("it is nested more than %1 levels deep").arg(maxNesting));
        m_keys.emplace_back();
    }

    void close()
    {
        if (!m_keys.empty())
            m_keys.pop_back();
    }

    void addKey(std::string_view key)
    {
        if (m_keys.empty())
            return;
        if (!m_keys.back().insert(key).second)
            throw Error(
                Tr::tr("the key “%1” appears twice").arg(QString::fromStdString(std::string(key))));
        if (m_keys.back().size() > maxKeys)
            throw Error(Tr::tr("an object has more than %1 keys").arg(maxKeys));
    }

private:
    std::vector<std::set<std::string_view>> m_keys;
};

/// The position after the string that opens at `start`.
std::size_t endOfString(const std::string &text, std::size_t start)
{
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return at + 1;
}

/// Returns the position after the comment that opens at `start`, or `start` if none opens there.
std::size_t endOfComment(const std::string &text, std::size_t start)
{
    if (text.compare(start, 2, "//") == 0)
        return std::min(text.find_first_of("\r\n", start), text.size());
    if (text.compare(start, 2, "/*") != 0)
        return start;
    const std::size_t close = text.find("*/", start + 2);
    if (close == std::string::npos)
        throw Error(Tr::tr("it is not valid JSON: a comment is never closed"));
    return close + 2;
}

QString withLine(const QString &message, std::string_view text, std::size_t at)
{
    return Tr::tr("%1 (line %2)")
        .arg(message, QString::number(std::ranges::count(text.substr(0, at), '\n') + 1));
}

} // namespace

QString withLineOfValue(const QString &message, const std::string &text, std::size_t value)
{
    if (text.find('\n') == std::string::npos)
        return message;
    constexpr auto punctuation = " \t\r\n,:]}";
    std::size_t at = text.find_first_not_of(punctuation);
    while (at < text.size()) {
        std::size_t end = at + 1;
        if (text[at] == '"')
            end = endOfString(text, at);
        else if (text[at] != '[' && text[at] != '{')
            end = text.find_first_of(punctuation, at);
        const std::size_t next = text.find_first_not_of(" \t\r\n", end);
        if (const bool isKey = next < text.size() && text[next] == ':'; !isKey && value-- == 0)
            break;
        at = text.find_first_not_of(punctuation, end);
    }
    return withLine(message, text, at);
}

std::optional<std::size_t> endOfMember(const std::string &text, const QString &key)
{
    int depth = 0;
    bool isMember = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            const std::size_t end = endOfString(text, at);
            const QString word = QString::fromStdString(text.substr(at + 1, end - at - 2));
            isMember = depth == 1 ? word.compare(key, Qt::CaseInsensitive) == 0 : isMember;
            at = end - 1;
        } else if (text[at] == '[' || text[at] == '{') {
            ++depth;
        } else if ((text[at] == ']' || text[at] == '}') && --depth == 1 && isMember) {
            return at;
        }
    }
    return std::nullopt;
}

std::string toStrictJson(const QByteArray &bytes)
{
    std::string text = decodeText(bytes).toStdString();
    Outline outline;
    std::size_t previous = 0; // the last character outside blanks and comments
    for (std::size_t at = 0; at < text.size();) {
        const char character = text[at];
        if (const std::size_t end = character == '/' ? endOfComment(text, at) : at; end > at) {
            for (; at < end; ++at)
                text[at] = text[at] == '\n' ? '\n' : ' ';
            continue;
        }
        if (character == '[' || character == '{') {
            outline.open();
        } else if (character == ']' || character == '}') {
            outline.close();
            if (text[previous] == ',')
                text[previous] = ' ';
        } else if (character == ':' && text[previous] == '"') {
            try {
                outline.addKey(std::string_view(text).substr(
                    previous + 1, endOfString(text, previous) - previous - 2));
            } catch (const Error &error) {
                throw Error(withLine(error.message(), text, at));
            }
        }
        if (!QChar::isSpace(static_cast<unsigned char>(character)))
            previous = at;
        at = character == '"' ? endOfString(text, at) : at + 1;
    }
    return text;
}

} // namespace silt
