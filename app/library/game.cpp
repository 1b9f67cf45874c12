// The level, its objects, its probes and its goals.

#include "app/library/level.h"
#include "core/cells/engine/play/progress.h"
#include "core/cells/engine/properties/object_types.h"

using namespace silt;
using namespace silt::cells;
using namespace silt::library;

namespace {

std::int32_t countOf(const auto &list)
{
    return static_cast<std::int32_t>(list.size());
}

} // namespace

bool silt_get_info(const silt_level *level, silt_info *info, silt_error *error)
{
    return guarded(error, [&] {
        const LiveState &live = given(level).live();
        const Actor *player = live.play ? live.play->player(live.settings().objects) : nullptr;
        const Ending::Result result = level->pack.world().ending().result;
        given(info) = {live.setup.size.width,
                       live.setup.size.height,
                       countOf(live.materials().materials()) + 1,
                       countOf(level->objects()),
                       countOf(level->pack.study().probes),
                       countOf(level->pack.study().goals),
                       player ? player->object : -1,
                       live.settings().level.view,
                       live.settings().level.title.c_str(),
                       live.settings().level.hint.c_str(),
                       live.tick,
                       result == Ending::Result::Won,
                       result == Ending::Result::Lost};
    });
}

bool silt_get_object(const silt_level *level, int32_t index, silt_object *object, silt_error *error)
{
    return guarded(error, [&] {
        const SceneObject &known = itemOf(given(level).objects(), index, "object");
        const std::optional<PlayState> &play = level->live().play;
        const Actor *actor = level->actorOf(index);
        const auto [corner, size] = level->boxOf(index);
        const bool isShown =
            known.type == SceneObject::Type::Text && play->outputs[index].count > 0;
        given(object) = {known.userType.empty()
                             ? objectTypeNames[static_cast<std::size_t>(known.type)]
                             : known.userType.c_str(),
                         known.name.c_str(),
                         {corner.x, corner.y, size.width, size.height},
                         level->isOn(index),
                         actor ? actor->facing : 0,
                         actor ? actor->health : 0,
                         isShown ? known.text.c_str() : "",
                         countOf(level->properties[index])};
    });
}

bool silt_get_property(const silt_level *level, int32_t object, int32_t index,
                       silt_property *property, silt_error *error)
{
    return guarded(error, [&] {
        const auto &[name, value] =
            itemOf(itemOf(given(level).properties, object, "object"), index, "property");
        given(property) = {name.c_str(), value.c_str()};
    });
}

bool silt_get_probe(const silt_level *level, int32_t index, silt_probe *probe, silt_error *error)
{
    return guarded(error, [&] {
        const Probe &known = itemOf(given(level).pack.study().probes, index, "probe");
        given(probe) = {known.name.c_str(), level->readings[index]};
    });
}

bool silt_get_goal(const silt_level *level, int32_t index, silt_goal *goal, silt_error *error)
{
    return guarded(error, [&] {
        static_assert(SILT_GOAL_MET == static_cast<int>(Verdict::Outcome::Met));
        const Study &study = given(level).pack.study();
        const Goal &known = itemOf(study.goals, index, "goal");
        given(goal) = {known.name.c_str(),
                       static_cast<silt_goal_outcome>(outcomeOf(index, study, level->judged()))};
    });
}
