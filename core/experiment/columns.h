#pragma once

#include "core/io/csv.h"
#include "core/scene/scene.h"

namespace silt {

class Timeline;

/// The columns that every table of a run has: the amount of each substance, and each probe.
class Columns
{
public:
    enum class First { Materials, Probes };

    Columns(const Design &design, First first);

    /// Returns the table's first line. A repeated name gets a number.
    QByteArray headings(const QStringList &before, const QStringList &after = {}) const;
    /// The timeline has to be watching the design.
    void addValues(CsvRow &row, Timeline &timeline) const;

private:
    First m_first;
    std::vector<std::size_t> m_substances;
    QStringList m_names;
};

} // namespace silt
