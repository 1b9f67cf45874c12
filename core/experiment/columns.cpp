#include "core/experiment/columns.h"

#include "core/io/naming.h"
#include "core/run/timeline.h"

namespace silt {

Columns::Columns(const Design &design, First first)
    : m_first(first)
{
    for (std::size_t index = 0; const Substance &substance : design.setup->substances()) {
        if (!substance.isVoid) {
            m_substances.push_back(index);
            m_names.append(substance.id);
        }
        ++index;
    }
    QStringList probes;
    for (const Probe &probe : design.study->probes)
        probes.append(QString::fromStdString(probe.name));
    m_names = first == First::Probes ? probes + m_names : m_names + probes;
}

QByteArray Columns::headings(const QStringList &before, const QStringList &after) const
{
    QStringList taken;
    CsvRow row;
    for (const QString &name : before + m_names + after) {
        const QString unique =
            unusedName(name, [&](const QString &each) { return taken.contains(each); });
        taken.append(unique);
        row.addText(unique);
    }
    return row.bytes();
}

void Columns::addValues(CsvRow &row, Timeline &timeline) const
{
    std::vector<double> values = valuesOf(timeline.readings());
    const Amounts amounts = timeline.world().amounts();
    std::ranges::transform(
        m_substances,
        std::inserter(values, m_first == First::Probes ? values.end() : values.begin()),
        [&](std::size_t substance) { return amountOf(amounts, substance); });
    for (const double value : values)
        row.addNumber(value);
}

} // namespace silt
