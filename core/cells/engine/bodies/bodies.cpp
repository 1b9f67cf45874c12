#include "core/cells/engine/bodies/bodies.h"

#include "core/cells/engine/bodies/body_tuning.h"

#include <utility>

namespace silt::cells {

std::vector<BodyId> Bodies::ids() const
{
    std::vector<BodyId> ids;
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (list[index].shape)
            ids.push_back(static_cast<BodyId>(index + 1));
    }
    return ids;
}

BodyId Bodies::add(RigidBody body)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(list, nullptr, &RigidBody::shape)
                                                - list.begin());
    if (index == maxCount)
        return BodyId::None;
    (index < list.size() ? list[index] : list.emplace_back()) = std::move(body);
    return static_cast<BodyId>(index + 1);
}

void Bodies::remove(BodyId id)
{
    (*this)[id] = {};
    while (!list.empty() && !list.back().shape)
        list.pop_back();
    std::erase_if(contacts,
                  [=](const Contact &each) { return each.first == id || each.second == id; });
    for (Joint &joint : joints) {
        if (joint.ends[0].body == id || joint.ends[1].body == id)
            joint.snap();
    }
    if (grip && grip->end.body == id)
        grip.reset();
}

std::vector<BodyId> Bodies::within(const Box &box) const
{
    std::vector<BodyId> found = ids();
    std::erase_if(found, [&](BodyId id) {
        const RigidBody &body = (*this)[id];
        const CellMap map(body.placement);
        bool isFound = false;
        (box & body.bounds()).forEach([&](Point place) {
            isFound = isFound || body.shape->has(map.toOwn(place));
        });
        return !isFound;
    });
    return found;
}

void Bodies::grab(Point from, Point to)
{
    if (grip && grip->from != from)
        grip.reset();
    // A body that moves is hard to hit exactly.
    for (int reach = 0; !grip && reach <= tuning::grabReach; ++reach) {
        if (const std::vector<BodyId> near = within(Box{from, {1, 1}}.shrunk(-reach));
            !near.empty())
            grip = {from, attachmentAt(near.front(), toVector(from))};
    }
    if (grip) {
        grip->target = toVector(to);
        grip->isRenewed = true;
    }
}

void Bodies::ageGrip()
{
    if (grip && !std::exchange(grip->isRenewed, false))
        grip.reset();
}

} // namespace silt::cells
