#include "core/experiment/columns.h"

#include "core/run/timeline.h"

namespace silt {

Columns::Columns(const Design &design)
{
    for (std::size_t index = 0; const Substance &substance : design.setup->substances()) {
        if (!substance.isVoid) {
            m_substances.push_back(index);
            m_names.append(substance.id);
        }
        ++index;
    }
    for (const Probe &probe : design.study->probes)
        m_names.append(probe.name);
}

QByteArray Columns::headings(const QStringList &before, const QStringList &after) const
{
    QStringList taken;
    CsvRow row;
    for (const QString &name : before + m_names + after) {
        QString unique = name;
        for (int number = 2; taken.contains(unique); ++number)
            unique = QString("%1 %2").arg(name, QString::number(number));
        taken.append(unique);
        row.addText(unique);
    }
    return row.bytes();
}

void Columns::addValues(CsvRow &row, Timeline &timeline) const
{
    const Amounts amounts = timeline.world().amounts();
    for (const std::size_t substance : m_substances)
        row.addNumber(amountOf(amounts, substance));
    for (const Reading &reading : timeline.readings())
        row.addNumber(reading.value);
}

} // namespace silt
