#include "core/io/text.h"

#include "core/io/error.h"

#include <QStringDecoder>
#include <QStringList>

namespace silt {
namespace {

/// Scores two names by the pairs of adjacent letters that they share, which tolerates most typos.
qsizetype likeness(const QString &first, const QString &second)
{
    const QString padded = ' ' + first + ' ';
    const QString other = ' ' + second + ' ';
    qsizetype shared = 0;
    for (qsizetype index = 0; index + 1 < padded.size(); ++index)
        shared += other.contains(padded.mid(index, 2)) ? 1 : 0;
    return 4 * shared - std::abs(first.size() - second.size());
}

} // namespace

QString decodeText(const QByteArray &bytes)
{
    // The manual allows UTF-16 without a byte-order mark, which Qt tells by a known first letter.
    const auto expectedFirst =
        static_cast<char16_t>(bytes.left(4).replace('\0', "").leftJustified(1).front() & 0x7f);
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes, expectedFirst).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError())
        throw Error(Tr::tr("it is not text in UTF-8 or UTF-16 (line %1)")
                        .arg(text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1));
    return text;
}

QString nearestOf(QStringList names, const QString &misspelt)
{
    constexpr qsizetype maxNameLength = 64;
    constexpr qsizetype suggestions = 3;
    std::ranges::stable_sort(names, std::greater(),
                             [start = misspelt.left(maxNameLength)](const QString &each) {
                                 return likeness(start, each);
                             });
    return names.mid(0, suggestions).join(", ");
}

} // namespace silt
