#include "core/io/csv.h"

#include <QRegularExpression>
#include <cmath>

namespace silt {

CsvRow &CsvRow::addText(const QString &text)
{
    static const QRegularExpression formula("^(\\s*[-=+@]|[\\t\\r\\n])");
    // Where a spreadsheet splits at semicolons or tabs, a formula could also begin after one.
    static const QRegularExpression laterFormula("([;\\t\\r\\n])(?=[\\s\"]*[-=+@])");
    static const QRegularExpression special("[,;\"\\t\\r\\n]|^\\s|\\s$");
    QString field = formula.match(text).hasMatch() ? '\'' + text : text;
    field.replace(laterFormula, "\\1'");
    if (special.match(field).hasMatch())
        field = '"' + field.replace('"', "\"\"") + '"';
    m_fields += ',' + field.toUtf8();
    return *this;
}

CsvRow &CsvRow::addNumber(double number)
{
    constexpr int exactDigits = 15;
    m_fields += ',';
    if (std::isfinite(number))
        m_fields += QByteArray::number(number + 0.0, 'g', exactDigits);
    return *this;
}

} // namespace silt
