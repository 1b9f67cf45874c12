#include "core/io/json_append.h"

#include "core/io/json_text.h"
#include "core/io/text.h"

namespace silt {

JsonAppender::JsonAppender(const QByteArray &bytes)
    : m_text(decodeText(bytes).toUtf8())
    , m_lineBreak(m_text.contains("\r\n") ? "\r\n" : "\n")
{
}

void JsonAppender::addMember(const QString &key, const Json &value)
{
    insertBefore(static_cast<qsizetype>(toStrictJson(m_text).rfind('}')),
                 Json(key).toText().trimmed() + ": " + value.toText().trimmed(), "  ");
}

void JsonAppender::addItem(const QString &key, const Json &item)
{
    if (const std::optional<std::size_t> bracket = endOfMember(toStrictJson(m_text), key))
        insertBefore(static_cast<qsizetype>(*bracket), item.toText().trimmed(), "    ");
    else
        addMember(key, Json::list({item}));
}

void JsonAppender::insertBefore(qsizetype bracket, const QByteArray &entry,
                                const QByteArray &indent)
{
    constexpr auto blanks = " \t\r\n";
    // The new entry goes after any comment on the last entry, but the comma goes before that
    // comment.
    const std::string withComments = m_text.left(bracket).toStdString();
    const std::string without = toStrictJson(m_text.left(bracket));
    const auto endOfComments = static_cast<qsizetype>(withComments.find_last_not_of(blanks)) + 1;
    const auto endOfValues = static_cast<qsizetype>(without.find_last_not_of(blanks)) + 1;
    m_text.insert(endOfComments, QByteArray('\n' + entry).replace('\n', m_lineBreak + indent));
    if (!QByteArray("{[,").contains(m_text[endOfValues - 1]))
        m_text.insert(endOfValues, ',');
}

} // namespace silt
