#include "core/scene/space.h"

#include "core/io/tr.h"

#include <QStringList>
#include <cmath>

namespace silt {

std::vector<Axis> Space::axes() const
{
    if (form == Form::Room)
        return {allAxes.begin(), allAxes.end()};
    return {Axis::X, form == Form::Flat ? Axis::Y : Axis::Z};
}

QString Space::lengthUnit() const
{
    return form == Form::Flat ? Tr::tr("cells") : Tr::tr("m");
}

Zone Space::zoneBetween(const Place &first, const Place &second) const
{
    const Zone given = Zone::spanning(first, second);
    Zone zone = bounds;
    for (const Axis axis : axes()) {
        // On a map a line runs from edge to edge, because the engine works out what has crossed it
        // from the amounts on either side.
        if (form == Form::Map && given.isFlatAlong(axis == Axis::X ? Axis::Z : Axis::X)
            && !given.isFlatAlong(axis))
            continue;
        zone.low[axis] = given.low[axis];
        zone.high[axis] = given.high[axis];
    }
    return zone;
}

QString Space::describe(const Place &place) const
{
    QStringList numbers;
    for (const Axis axis : axes())
        numbers.append(form == Form::Flat ? QString::number(std::floor(place[axis]))
                                          : QString::number(place[axis], 'f', 2));
    return numbers.join(", ");
}

} // namespace silt
