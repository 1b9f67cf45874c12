#include "core/scene/study_text.h"

#include "core/scene/tr.h"

#include <cmath>

namespace silt {
namespace {

QString limitsOf(const Goal &goal)
{
    const QString least = toText(goal.atLeast.value_or(0));
    const QString most = toText(goal.atMost.value_or(0));
    if (goal.atLeast && goal.atMost)
        return least == most ? least : Tr::tr("from %1 to %2").arg(least, most);
    return goal.atLeast ? Tr::tr("at least %1").arg(least) : Tr::tr("at most %1").arg(most);
}

QString timeOf(const Goal &goal)
{
    if (!goal.last)
        return goal.first > 0 ? Tr::tr("from tick %1 on").arg(goal.first) : Tr::tr("at all times");
    if (goal.when == Goal::When::At)
        return Tr::tr("at tick %1").arg(*goal.last);
    if (goal.when == Goal::When::Always)
        return Tr::tr("from tick %1 to %2").arg(goal.first).arg(*goal.last);
    return goal.first > 0
               ? Tr::tr("at some time between ticks %1 and %2").arg(goal.first).arg(*goal.last)
               : Tr::tr("by tick %1").arg(*goal.last);
}

} // namespace

QString nameOf(Quantity quantity)
{
    return QStringList{Tr::tr("Amount"), Tr::tr("Temperature"), Tr::tr("Level"), Tr::tr("Flow"),
                       Tr::tr("Passed")}[static_cast<int>(quantity)];
}

QString unitOf(Quantity quantity, const Space &space)
{
    switch (quantity) {
    case Quantity::Temperature:
        return Tr::tr("°C");
    case Quantity::Level:
        return space.lengthUnit();
    case Quantity::Flow:
        return Tr::tr("%1/s").arg(space.amountUnit);
    case Quantity::Amount:
    case Quantity::Passed:
        break;
    }
    return space.amountUnit;
}

QString termsOf(const Goal &goal, const Study &study)
{
    if (goal.subject == Goal::Subject::Rest)
        return Tr::tr("At rest by tick %1").arg(goal.last.value_or(0));
    const QString subject = goal.subject == Goal::Subject::Probe
                                ? study.probes[goal.probe].name
                                : Tr::tr("The amount of %1").arg(goal.material);
    //: Such as "Basin is at least 500 by tick 900".
    return Tr::tr("%1 is %2 %3").arg(subject, limitsOf(goal), timeOf(goal));
}

QString titleOf(const Goal &goal, const Study &study)
{
    return goal.name.isEmpty() ? termsOf(goal, study) : goal.name;
}

QString toText(double reading)
{
    if (std::isnan(reading))
        return "–";
    return std::abs(reading) >= 1e4 ? QString::number(reading, 'f', 0)
                                    : QString::number(reading + 0.0, 'g', 5);
}

} // namespace silt
