#pragma once

#include <QByteArray>
#include <QString>

namespace silt {

/// A line of a CSV file, the same under every locale.
class CsvRow
{
public:
    /// It stays text in a spreadsheet: what could pass for a formula gets an apostrophe in front.
    CsvRow &addText(const QString &text);
    /// What is not a number leaves its field empty.
    CsvRow &addNumber(double number);

    /// With its line break.
    QByteArray bytes() const { return m_fields.mid(1) + '\n'; }

private:
    QByteArray m_fields; ///< each after a comma
};

} // namespace silt
