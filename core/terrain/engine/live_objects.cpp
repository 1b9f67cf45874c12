#include "core/terrain/engine/live_objects.h"

#include "core/terrain/engine/load.h"
#include "core/terrain/engine/swept_path.h"
#include "core/terrain/engine/tuning.h"

#include <glm/matrix.hpp>
#include <utility>

namespace silt::terrain {
namespace {

ColumnReader readerOf(const LiveState &live)
{
    return [&live](Point place) { return live.ground.at(place); };
}

/// Moves the loose matter within `heights` out of a column and into `ousted`.
void oust(Point place, Interval heights, ColumnBuilder &builder, const MaterialTable &materials,
          std::vector<DisplacedMatter> &ousted)
{
    const std::size_t first = ousted.size();
    for (const HeightSpan &span : builder.spans()) {
        const Interval shared{std::max(span.bottom, heights.bottom),
                              std::min(span.top, heights.top)};
        if (shared.length() > 0 && materials.isLoose(span.material))
            ousted.push_back({place, shared.bottom, shared.length(), span.material});
    }
    for (const DisplacedMatter &displaced : std::span(ousted).subspan(first))
        builder.remove({displaced.level, displaced.level + displaced.amount});
}

/// Removes the loose matter that a thin part of an object skipped over by moving down further than
/// its own thickness.
void oustSwept(Point place, const ColumnCast &before, const ColumnCast &after,
               ColumnBuilder &builder, const MaterialTable &materials,
               std::vector<DisplacedMatter> &ousted)
{
    for (const Interval &now : after.at(place)) {
        const std::span<const Interval> old = before.at(place);
        const auto above = std::ranges::upper_bound(old, now.bottom, {}, &Interval::top);
        if (above != old.end() && above->bottom > now.top && above->bottom - now.top <= shortDrop)
            oust(place, {now.top, above->bottom}, builder, materials, ousted);
    }
}

/// Moves the clods that an object has hit from the side into `ousted`. The others will land on it.
void oustClods(const ColumnCast &liveObject, const Motion &motion, std::vector<Clod> &clods,
               std::vector<DisplacedMatter> &ousted)
{
    std::erase_if(clods, [&](const Clod &clod) {
        if (std::ranges::none_of(liveObject.at(clod.column),
                                 [&](Interval own) { return own.contains(clod.bottom); }))
            return false;
        const glm::dvec3 move = glm::abs(motion.at(clod.column, clod.bottom));
        if (std::max(move.x, move.z) <= move.y)
            return false;
        ousted.push_back({clod.column, clod.bottom, clod.amount, clod.material});
        return true;
    });
}

/// Matter that an object came down on is compacted or squeezed out. The rest is pushed ahead.
void displace(LiveState &live, const ColumnCast &liveObject, const Motion &motion,
              std::span<const DisplacedMatter> ground, std::span<const DisplacedMatter> load)
{
    std::vector<DisplacedMatter> squeezed;
    const auto send = [&](DisplacedMatter displaced, bool isGround) {
        const glm::dvec3 move = motion.at(displaced.column, displaced.level);
        const double sideways = std::max(std::abs(move.x), std::abs(move.z));
        const double down = std::max(-move.y, 0.0);
        Height pressed = displaced.amount;
        if (sideways >= 1 && sideways > down / 4)
            pressed = isGround ? static_cast<Height>(std::min<double>(pressed, down)) : 0;
        displaced.amount -= pressed;
        const Height stopped =
            displaced.amount > 0 ? push(live, liveObject, displaced, {move.x, move.z}) : 0;
        const double share = isGround ? (*live.materials)[displaced.material].compaction : 0;
        const auto packed = static_cast<Height>(pressed * share);
        live.compacted[displaced.material] += packed;
        if (packed > 0)
            live.packedLately.push_back(
                {.column = displaced.column, .amount = packed, .material = displaced.material});
        displaced.amount = pressed - packed + stopped;
        if (displaced.amount > 0)
            squeezed.push_back(displaced);
    };
    for (const DisplacedMatter &displaced : ground)
        send(displaced, true);
    for (const DisplacedMatter &displaced : load)
        send(displaced, false);
    squeeze(live, liveObject, squeezed);
}

} // namespace

LiveObjects::LiveObjects(const WorldSetup &setup, std::span<const ObjectState> states)
{
    for (std::size_t index = 0; index < states.size(); ++index) {
        LiveObject &liveObject =
            m_liveObjects.emplace_back(LiveObject{setup.objects.list[index], states[index]});
        if (liveObject.state.isPlaced)
            liveObject.cast = liveObject.castAt(liveObject.state.pose, setup);
    }
}

std::vector<ObjectState> LiveObjects::states() const
{
    std::vector<ObjectState> result(m_liveObjects.size());
    std::ranges::transform(m_liveObjects, result.begin(), &LiveObject::state);
    return result;
}

void LiveObjects::moveTo(Tick tick, LiveState &live, const WorldSetup &setup, Delays &delays)
{
    for (LiveObject &liveObject : m_liveObjects) {
        if (const Pose &pose = liveObject.state.pose; !liveObject.state.isPlaced)
            step(liveObject, {pose, liveObject.castAt(pose, setup)}, live, setup);
    }
    // A step costs the number of columns under the object. Each object gets at least one step, so
    // that none stands still.
    std::int64_t columnsLeft = tuning::maxColumnsPerTick;
    for (LiveObject &liveObject : m_liveObjects) {
        ObjectState &state = liveObject.state;
        const Pose start = state.pose;
        const Pose target = state.aimAt(tick, liveObject.object, setup, readerOf(live));
        state.lastMove = {};
        if (target == start)
            continue;
        const SweptPath way(liveObject, target, setup.cell);
        const int last = way.steps();
        Obstacles obstacles(live, m_liveObjects, liveObject, setup);
        bool isHindered = false;
        for (int next = last > 1 && way.isClear(live, liveObject.cast) ? last : 1; next <= last;
             ++next) {
            // Once it has been turned aside, it goes on from where it is.
            const Pose wanted =
                isHindered ? state.pose + (way.after(next) - way.after(next - 1)) : way.after(next);
            std::optional<Obstacles::Step> allowed = obstacles.stepToward(wanted);
            isHindered = isHindered || !allowed || allowed->pose != wanted;
            if (!allowed)
                break;
            step(liveObject, std::move(*allowed), live, setup);
            if (columnsLeft -= liveObject.cast.area().size.area(); columnsLeft <= 0)
                break;
        }
        state.lastMove = state.pose.position - start.position;
        if (!isHindered && state.pose != target)
            delays.byWork = delays.byWork.value_or(tick);
        if (isHindered && glm::distance(state.pose.position, target.position) > 3 * setup.cell)
            delays.byObstacle = delays.byObstacle.value_or(tick);
    }
}

void LiveObjects::reconfigure(const WorldSetup &setup, Tick tick, LiveState &live)
{
    std::vector<LiveObject> earlier = std::exchange(m_liveObjects, {});
    // If the count is unchanged, each object is taken to be at its old index in the list.
    const bool isSameList = earlier.size() == setup.objects.active().size();
    std::vector<bool> isKept(earlier.size());
    for (const SceneObject &object : setup.objects.active()) {
        const auto same = std::ranges::find_if(earlier, [&](const LiveObject &liveObject) {
            const std::size_t index = &liveObject - earlier.data();
            return liveObject.state.isPlaced && !isKept[index]
                   && liveObject.object.shape == object.shape
                   && liveObject.object.scale == object.scale
                   && (isSameList ? index == m_liveObjects.size() : liveObject.object == object);
        });
        if (same == earlier.end()) {
            m_liveObjects.push_back({object, ObjectState::at(tick, object, setup, readerOf(live))});
        } else {
            m_liveObjects.push_back({object, same->state, std::move(same->cast), same->castShape});
            isKept[same - earlier.begin()] = true;
        }
    }
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        if (!isKept[index])
            standAside(earlier[index].cast.area(), live, [] {});
    }
}

void LiveObjects::standAside(const Box &area, LiveState &live,
                             const std::function<void()> &change) const
{
    area.forEach([&](Point place) {
        if (std::ranges::count(live.ground.at(place), MaterialId::Object, &HeightSpan::material)
            > 0)
            live.edit(place, [](ColumnBuilder &builder) { builder.removeAll(MaterialId::Object); });
    });
    change();
    for (const LiveObject &liveObject : m_liveObjects) {
        std::vector<DisplacedMatter> ousted;
        (area & liveObject.cast.area()).forEach([&](Point place) {
            live.edit(place, [&](ColumnBuilder &builder) {
                stamp(place, builder, *live.materials, ousted);
            });
        });
        squeeze(live, liveObject.cast, ousted);
    }
}

void LiveObjects::step(LiveObject &liveObject, Obstacles::Step to, LiveState &live,
                       const WorldSetup &setup)
{
    const Load load(live, liveObject.cast);
    const ColumnCast before = std::move(liveObject.cast);
    const glm::dmat4 from = liveObject.toGrid(setup.cell);
    liveObject.state.pose = to.pose;
    liveObject.state.isPlaced = true;
    liveObject.cast = std::move(to.cast);
    const Motion motion{liveObject.toGrid(setup.cell) * glm::inverse(from)};

    std::vector<DisplacedMatter> ousted;
    (before.area() | liveObject.cast.area()).forEach([&](Point place) {
        if (std::ranges::equal(before.at(place), liveObject.cast.at(place)))
            return;
        live.edit(place, [&](ColumnBuilder &builder) {
            oustSwept(place, before, liveObject.cast, builder, *live.materials, ousted);
            stamp(place, builder, *live.materials, ousted);
        });
    });
    std::vector<DisplacedMatter> loose = load.setDown(live, liveObject, motion);
    oustClods(liveObject.cast, motion, live.clods, loose);
    displace(live, liveObject.cast, motion, ousted, loose);
}

/// Rewrites a column's object spans to match the objects' casts.
void LiveObjects::stamp(Point place, ColumnBuilder &builder, const MaterialTable &materials,
                        std::vector<DisplacedMatter> &ousted) const
{
    builder.removeAll(MaterialId::Object);
    for (const LiveObject &liveObject : m_liveObjects) {
        for (const Interval &own : liveObject.cast.at(place)) {
            oust(place, own, builder, materials, ousted);
            builder.fill({own.bottom, own.top, MaterialId::Object});
        }
    }
}

} // namespace silt::terrain
