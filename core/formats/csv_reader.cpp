#include "core/formats/csv_reader.h"

#include "core/io/error.h"
#include "core/io/text.h"

#include <QRegularExpression>

namespace silt {
namespace {

/// Returns nothing if the line has only one field.
std::optional<QChar> separatorIn(QStringView line)
{
    for (const QChar separator : {u';', u',', u'\t'}) {
        if (line.contains(separator))
            return separator;
    }
    return std::nullopt;
}

/// A spreadsheet writes a failed formula as #N/A, #REF! or #NV, depending on its language. Such a
/// value is a field, not a comment.
bool isComment(QStringView line)
{
    static const QRegularExpression errorValue(
        R"(^#[¡¿]?\p{Lu}[\p{Lu}\d_.]*(/[\p{Lu}\d]+[!?]?\s*([,;\t]|$)|[!?]\s*([,;\t]|$)|[,;\t]))");
    return line.startsWith(u"//") || (line.startsWith('#') && !line.contains(errorValue));
}

QStringList fieldsOf(QStringView line, std::optional<QChar> separator, qsizetype maxFields)
{
    QStringList fields;
    QString field;
    bool isQuoted = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        if (line[at] == '"' && isQuoted && line.mid(at + 1).startsWith('"'))
            field += line[at++];
        else if (line[at] == '"')
            isQuoted = !isQuoted;
        else if (line[at] == separator && !isQuoted)
            fields.append(std::exchange(field, {}).trimmed());
        else
            field += line[at];
        if (fields.size() > maxFields)
            throw Error(Tr::tr("it has more than %1 fields").arg(maxFields));
    }
    if (isQuoted)
        throw Error(Tr::tr("a quotation mark is never closed"));
    return fields << field.trimmed();
}

} // namespace

void readCsv(const QByteArray &bytes, qsizetype maxFields,
             const std::function<void(qsizetype, const QStringList &)> &visit)
{
    const QString text = decodeText(bytes).replace("\r\n", "\n").replace('\r', '\n');
    std::optional<QChar> separator;
    qsizetype number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        const QStringView bare = line.trimmed();
        if ((bare.isEmpty() && !line.contains('\t')) || isComment(bare))
            continue;
        // Excel names the separator in a line such as "sep=;".
        if (line.size() == 5 && line.startsWith(u"sep=", Qt::CaseInsensitive)) {
            separator = line.back();
            continue;
        }
        if (!separator)
            separator = separatorIn(line);
        withErrorContext(Tr::tr("line %1").arg(number),
                         [&] { visit(number, fieldsOf(line, separator, maxFields)); });
    }
}

} // namespace silt
