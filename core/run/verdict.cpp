#include "core/run/verdict.h"

#include "core/scene/study_text.h"
#include "core/scene/tr.h"

#include <cmath>

namespace silt {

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
