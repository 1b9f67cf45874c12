#include "core/run/study_text.h"

#include "core/io/tr.h"

#include <cmath>

namespace silt {
namespace {

QString limitsOf(const Goal &goal)
{
    const QString minimum = toText(goal.atLeast.value_or(0));
    const QString maximum = toText(goal.atMost.value_or(0));
    if (goal.atLeast && goal.atMost)
        return minimum == maximum ? minimum : Tr::tr("from %1 to %2").arg(minimum, maximum);
    return goal.atLeast ? Tr::tr("at least %1").arg(minimum) : Tr::tr("at most %1").arg(maximum);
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
    return QStringList{
        Tr::tr("Amount"), Tr::tr("Temperature"), Tr::tr("Level"),
        Tr::tr("Flow"),   Tr::tr("Passed"),      Tr::tr("Force")}[static_cast<int>(quantity)];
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
    case Quantity::Force:
        return Tr::tr("N", "newtons");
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
    const QString subject =
        goal.subject == Goal::Subject::Probe
            ? QString::fromStdString(study.probes[goal.probe].name)
            : Tr::tr("The amount of %1").arg(QString::fromStdString(goal.material));
    //: Such as "Basin is at least 500 by tick 900".
    return Tr::tr("%1 is %2 %3").arg(subject, limitsOf(goal), timeOf(goal));
}

QString titleOf(const Goal &goal, const Study &study)
{
    return goal.name.empty() ? termsOf(goal, study) : QString::fromStdString(goal.name);
}

QString toText(double reading)
{
    if (std::isnan(reading))
        return "–";
    return std::abs(reading) >= 1e4 ? QString::number(reading, 'f', 0)
                                    : QString::number(reading + 0.0, 'g', 5);
}

QString describe(const Verdict &verdict, const Goal &goal, const Space &space)
{
    if (verdict.outcome == Verdict::Outcome::Open)
        return goal.when == Goal::When::Always ? Tr::tr("holds so far") : Tr::tr("not yet decided");
    if (verdict.outcome == Verdict::Outcome::Met)
        return Tr::tr("met at tick %1").arg(verdict.tick);

    const QString tick = QString::number(verdict.tick);
    const QString place = space.describe(verdict.place.value_or(Place()));
    if (goal.subject == Goal::Subject::Rest)
        return Tr::tr("failed at tick %1: still moving at %2").arg(tick, place);
    if (std::isnan(verdict.value))
        return Tr::tr("failed at tick %1: there was nothing to measure at %2").arg(tick, place);
    return verdict.place ? Tr::tr("failed at tick %1: it was %2, at %3")
                               .arg(tick, toText(verdict.value), place)
                         : Tr::tr("failed at tick %1: it was %2").arg(tick, toText(verdict.value));
}

} // namespace silt
