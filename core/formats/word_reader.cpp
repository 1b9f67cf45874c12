#include "core/formats/word_reader.h"

#include "core/io/error.h"
#include "core/io/text.h"

#include <QRegularExpression>
#include <QStringConverter>
#include <charconv>
#include <cmath>

namespace silt {
namespace {

bool isLineEnd(char character)
{
    return character == '\n' || character == '\r';
}

bool isBlank(char character)
{
    return static_cast<uchar>(character) <= ' ';
}

std::optional<double> parseNumber(std::string_view word)
{
    if (word.starts_with('+'))
        word.remove_prefix(1);
    double value = 0;
    const char *end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

} // namespace

bool isKeyword(std::string_view word, std::string_view keyword)
{
    return word.size() == keyword.size()
           && qstrnicmp(word.data(), keyword.data(), word.size()) == 0;
}

WordReader::WordReader(const QByteArray &bytes)
    : m_text(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)
                     == QStringConverter::Utf8
                 ? bytes
                 : decodeText(bytes).toUtf8())
    , m_rest(m_text.constData(), m_text.size())
{
    if (constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
        m_rest.starts_with(byteOrderMark))
        m_rest.remove_prefix(byteOrderMark.size());
}

bool WordReader::nextLine()
{
    do {
        if (m_line == 0)
            m_line = 1;
        else
            skipLine();
        skipSpaces();
    } while (!m_rest.empty() && (isLineEnd(m_rest.front()) || m_rest.front() == '#'));
    return !m_rest.empty();
}

std::string_view WordReader::word()
{
    skipSpaces();
    const auto end = std::ranges::find_if(
        m_rest, [](char character) { return isBlank(character) || character == '#'; });
    const std::string_view found(m_rest.begin(), end);
    m_rest.remove_prefix(found.size());
    return found;
}

std::string_view WordReader::wordOfAnyLine()
{
    const std::string_view found = word();
    return found.empty() && nextLine() ? word() : found;
}

QByteArrayView WordReader::remainder() const
{
    const std::size_t end = m_rest.find('\n');
    return end == std::string_view::npos ? QByteArrayView()
                                         : QByteArrayView(m_rest.substr(end + 1));
}

double WordReader::toNumber(std::string_view word)
{
    if (const std::optional<double> value = parseNumber(word))
        return *value;
    std::string pointed(word);
    std::ranges::replace(pointed, ',', '.');
    const std::optional<double> value = parseNumber(pointed);
    if (!value)
        failExpecting(Tr::tr("a number"), word);
    static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2}\.\d{3}$)");
    if (!m_hasDecimalCommas && thousands.match(QString::fromStdString(pointed)).hasMatch())
        fail(Tr::tr("the comma in “%1” may mark decimals or thousands; write a point, or nothing")
                 .arg(QString::fromUtf8(word)));
    m_hasDecimalCommas = true;
    return *value;
}

std::int64_t WordReader::toInteger(std::string_view word, std::int64_t lowest, std::int64_t highest)
{
    const double value = toNumber(word);
    if (value != std::floor(value) || value < static_cast<double>(lowest)
        || value > static_cast<double>(highest))
        failExpecting(Tr::tr("a whole number from %1 to %2").arg(lowest).arg(highest), word);
    return static_cast<std::int64_t>(value);
}

void WordReader::fail(const QString &cause) const
{
    throw Error(Tr::tr("line %1").arg(m_line) + ": " + cause);
}

void WordReader::failExpecting(const QString &expected, std::string_view word) const
{
    constexpr std::size_t maxShown = 40;
    fail(word.empty() ? Tr::tr("it ends where %1 should follow").arg(expected)
                      : Tr::tr("expected %1, but found “%2”")
                            .arg(expected, QString::fromUtf8(word.substr(0, maxShown))));
}

void WordReader::skipSpaces()
{
    while (!m_rest.empty()) {
        // A backslash at the end of a line joins it to the next.
        if (m_rest.size() > 1 && m_rest[0] == '\\' && isLineEnd(m_rest[1]))
            skipLine();
        else if (isBlank(m_rest.front()) && !isLineEnd(m_rest.front()))
            m_rest.remove_prefix(1);
        else
            return;
    }
}

void WordReader::skipLine()
{
    m_rest = {std::ranges::find_if(m_rest, isLineEnd), m_rest.end()};
    if (m_rest.empty())
        return;
    m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : 1);
    ++m_line;
}

} // namespace silt
