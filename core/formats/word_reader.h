#pragma once

#include <QByteArray>
#include <QString>
#include <string_view>

namespace silt {

/// Whether a word is `keyword`, in any case.
bool isKeyword(std::string_view word, std::string_view keyword);

/// Reads text that is lines of words and numbers, with spaces between and comments after `#`.
class WordReader
{
public:
    /// Only ASCII matters, so names and comments may be in any encoding.
    explicit WordReader(const QByteArray &bytes);

    /// Moves to the next line that has words, and tells whether there is one.
    bool nextLine();
    /// Returns the next word, or an empty one at the end of the line.
    std::string_view word();
    /// Returns the next word, from a later line if need be, or an empty one at the end of the text.
    std::string_view wordOfAnyLine();
    /// Returns the bytes after the end of the current line.
    QByteArrayView remainder() const;

    // These throw an `Error` that names the line.

    double toNumber(std::string_view word);
    std::int64_t toInteger(std::string_view word, std::int64_t lowest, std::int64_t highest);
    double number() { return toNumber(word()); }
    [[noreturn]] void fail(const QString &cause) const;
    [[noreturn]] void failExpecting(const QString &expected, std::string_view word) const;

private:
    void skipSpaces();
    void skipLine();

    QByteArray m_text;
    std::string_view m_rest;
    std::int64_t m_line = 0;
    bool m_hasDecimalCommas = false;
};

} // namespace silt
