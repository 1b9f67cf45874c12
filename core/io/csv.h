#pragma once

#include <QByteArray>
#include <QString>

namespace silt {

/// A line of a CSV file. Its format does not depend on the locale.
class CsvRow
{
public:
    /// Puts an apostrophe before text that a spreadsheet could take for a formula.
    CsvRow &addText(const QString &text);
    /// NaN and infinity leave the field empty.
    CsvRow &addNumber(double number);

    /// The result includes the line break.
    QByteArray bytes() const { return m_fields.mid(1) + '\n'; }

private:
    QByteArray m_fields; ///< with a comma before each field
};

} // namespace silt
