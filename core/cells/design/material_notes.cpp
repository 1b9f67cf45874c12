#include "core/cells/design/material_notes.h"

#include "core/cells/design/cycles.h"
#include "core/io/tr.h"
#include "core/io/translation.h"

#include <QLocale>

namespace silt::cells {
namespace {

QString namesOf(const MaterialChange &change, MaterialId MaterialChange::Step::*side,
                const MaterialTable &table)
{
    QStringList names;
    for (const MaterialChange::Step &step : change.steps) {
        if (step.*side != MaterialId::Empty)
            names.append(materialText(table[step.*side].name));
    }
    return names.isEmpty() ? Tr::tr("Air") : names.join(" + ");
}

QString formulaOf(const MaterialChange &change, const MaterialTable &table)
{
    return namesOf(change, &MaterialChange::Step::from, table) + " → "
           + namesOf(change, &MaterialChange::Step::to, table);
}

QString noteOn(const MaterialChange &change, const MaterialTable &table)
{
    const QString products = namesOf(change, &MaterialChange::Step::to, table);
    const QString degrees = QLocale().toString(change.at);
    switch (change.cause) {
    case MaterialChange::Cause::Heat:
        return Tr::tr("Above %1 °C → %2").arg(degrees, products);
    case MaterialChange::Cause::Cold:
        return Tr::tr("Below %1 °C → %2").arg(degrees, products);
    case MaterialChange::Cause::Fire:
        return Tr::tr("Burnt → %1").arg(products);
    case MaterialChange::Cause::Age:
    case MaterialChange::Cause::Decay:
        return Tr::tr("In time → %1").arg(products);
    case MaterialChange::Cause::Breaking:
        return Tr::tr("Broken → %1").arg(products);
    case MaterialChange::Cause::Spark:
        return Tr::tr("Sparked → %1").arg(products);
    case MaterialChange::Cause::Dissolving:
    case MaterialChange::Cause::Contact:
        break;
    }
    return formulaOf(change, table);
}

} // namespace

QStringList notesOn(MaterialId id, const MaterialTable &table)
{
    std::vector<MaterialChange> changes = changesIn(table);
    std::ranges::stable_sort(changes, {}, &MaterialChange::cause);
    QStringList notes;
    for (const MaterialChange &change : changes) {
        if (change.uses(id))
            notes.append(noteOn(change, table));
    }
    notes.removeDuplicates();
    return notes;
}

QString imbalanceOf(MaterialId id, const MaterialTable &table)
{
    std::vector<Cycle> cycles = closedCyclesIn(table);
    std::erase_if(cycles, [=](const Cycle &cycle) {
        return cycle.isBalanced
               || std::ranges::none_of(
                   cycle.changes, [=](const MaterialChange &change) { return change.uses(id); });
    });
    if (id == MaterialId::Empty || cycles.empty())
        return {};
    QStringList lines{Tr::tr("This cycle ends with more or less than it began with:")};
    for (const MaterialChange &change : std::ranges::min(cycles, {}, [](const Cycle &cycle) {
                                            return cycle.changes.size();
                                        }).changes)
        lines.append(formulaOf(change, table));
    return lines.join('\n');
}

} // namespace silt::cells
