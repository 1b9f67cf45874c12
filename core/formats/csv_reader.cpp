#include "core/formats/csv_reader.h"

#include "core/scene/error.h"
#include "core/scene/text.h"

#include <QRegularExpression>

namespace silt {
namespace {

/// Nothing if the line has only one field.
std::optional<QChar> separatorIn(QStringView line)
{
    for (const QChar separator : {u';', u',', u'\t'}) {
        if (line.contains(separator))
            return separator;
    }
    return std::nullopt;
}

/// A spreadsheet writes a failed formula as #N/A, #REF! or #NV, by its language. That is a field.
bool isComment(QStringView line)
{
    static const QRegularExpression errorValue(
        R"(^#[¡¿]?\p{Lu}[\p{Lu}\d_.]*(/[\p{Lu}\d]+[!?]?\s*([,;\t]|$)|[!?]\s*([,;\t]|$)|[,;\t]))");
    return line.startsWith(u"//") || (line.startsWith('#') && !line.contains(errorValue));
}

QStringList fieldsOf(QStringView line, std::optional<QChar> separator, qsizetype mostFields)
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
        if (fields.size() > mostFields)
            throw Error(Tr::tr("it has more than %1 fields").arg(mostFields));
    }
    if (isQuoted)
        throw Error(Tr::tr("a quotation mark is never closed"));
    return fields << field.trimmed();
}

} // namespace

void readCsv(const QByteArray &bytes, qsizetype mostFields,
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
        // Excel's own way to name the separator.
        if (line.size() == 5 && line.startsWith(u"sep=", Qt::CaseInsensitive)) {
            separator = line.back();
            continue;
        }
        if (!separator)
            separator = separatorIn(line);
        blaming(Tr::tr("line %1").arg(number),
                [&] { visit(number, fieldsOf(line, separator, mostFields)); });
    }
}

} // namespace silt
