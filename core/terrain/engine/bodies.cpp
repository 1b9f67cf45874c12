#include "core/terrain/engine/bodies.h"

#include "core/terrain/engine/load.h"
#include "core/terrain/engine/way.h"

#include <glm/matrix.hpp>
#include <utility>

namespace silt::terrain {
namespace {

/// Takes the loose matter out of some heights of a column.
void oust(Point place, Interval heights, Stack &stack, const MaterialTable &materials,
          std::vector<Parcel> &ousted)
{
    const std::size_t first = ousted.size();
    for (const HeightSpan &span : stack.spans()) {
        const Interval shared{std::max(span.bottom, heights.bottom),
                              std::min(span.top, heights.top)};
        if (shared.length() > 0 && materials.isLoose(span.material))
            ousted.push_back({place, shared.bottom, shared.length(), span.material});
    }
    for (const Parcel &parcel : std::span(ousted).subspan(first))
        stack.remove({parcel.level, parcel.level + parcel.amount});
}

/// Ousts what a plate has jumped over, that came down by more than its own thickness.
void oustSwept(Point place, const Cast &before, const Cast &after, Stack &stack,
               const MaterialTable &materials, std::vector<Parcel> &ousted)
{
    for (const Interval &now : after.at(place)) {
        const std::span<const Interval> old = before.at(place);
        const auto above = std::ranges::upper_bound(old, now.bottom, {}, &Interval::top);
        if (above != old.end() && above->bottom > now.top && above->bottom - now.top <= shortDrop)
            oust(place, {now.top, above->bottom}, stack, materials, ousted);
    }
}

/// Takes the clods that a body has run into from the side. The others are going to land on it.
void oustClods(const Cast &body, const Motion &motion, std::vector<Clod> &clods,
               std::vector<Parcel> &ousted)
{
    std::erase_if(clods, [&](const Clod &clod) {
        if (std::ranges::none_of(body.at(clod.column),
                                 [&](Interval own) { return own.contains(clod.bottom); }))
            return false;
        const glm::dvec3 move = glm::abs(motion.at(clod.column, clod.bottom));
        if (std::max(move.x, move.z) <= move.y)
            return false;
        ousted.push_back({clod.column, clod.bottom, clod.amount, clod.material});
        return true;
    });
}

/// What a body came down on is pressed, and packs in or is squeezed out. The rest is pushed ahead.
void displace(Field &field, const Cast &body, const Motion &motion, std::span<const Parcel> ground,
              std::span<const Parcel> load)
{
    std::vector<Parcel> squeezed;
    const auto send = [&](Parcel parcel, bool isGround) {
        const glm::dvec3 move = motion.at(parcel.column, parcel.level);
        const double sideways = std::max(std::abs(move.x), std::abs(move.z));
        const double down = std::max(-move.y, 0.0);
        Height pressed = parcel.amount;
        if (sideways >= 1 && sideways > down / 4)
            pressed = isGround ? static_cast<Height>(std::min<double>(pressed, down)) : 0;
        parcel.amount -= pressed;
        const Height stopped = parcel.amount > 0 ? push(field, body, parcel, {move.x, move.z}) : 0;
        const double share = isGround ? (*field.materials)[parcel.material].compaction : 0;
        const auto packed = static_cast<Height>(pressed * share);
        field.compacted[parcel.material] += packed;
        if (packed > 0)
            field.packedLately.push_back(
                {.column = parcel.column, .amount = packed, .material = parcel.material});
        parcel.amount = pressed - packed + stopped;
        if (parcel.amount > 0)
            squeezed.push_back(parcel);
    };
    for (const Parcel &parcel : ground)
        send(parcel, true);
    for (const Parcel &parcel : load)
        send(parcel, false);
    squeeze(field, body, squeezed);
}

} // namespace

Bodies::Bodies(const WorldSetup &setup, std::span<const BodyState> states)
{
    for (std::size_t index = 0; index < states.size(); ++index) {
        Body &body = m_bodies.emplace_back(Body{setup.objects.list[index], states[index]});
        if (body.state.isPlaced)
            body.recast(setup);
    }
}

std::vector<BodyState> Bodies::states() const
{
    std::vector<BodyState> result(m_bodies.size());
    std::ranges::transform(m_bodies, result.begin(), &Body::state);
    return result;
}

bool Bodies::moveTo(Tick tick, Field &field, const WorldSetup &setup)
{
    // A step costs the columns under the body. Each body gets one, so that none stands still.
    constexpr std::int64_t maxColumnsPerTick = 2'000'000;
    std::int64_t columnsLeft = maxColumnsPerTick;
    bool haveAllArrived = true;
    for (Body &body : m_bodies) {
        if (!body.state.isPlaced)
            step(body, body.state.pose, field, setup);
        const Pose target = body.object.poseAt(tick);
        if (target == body.state.pose)
            continue;
        const Way way(body, target, setup.cell);
        const int last = way.steps();
        for (int next = last > 1 && way.isClear(field, body.cast) ? last : 1; next <= last;
             ++next) {
            step(body, way.after(next), field, setup);
            if (columnsLeft -= body.cast.area().size.area(); columnsLeft <= 0)
                break;
        }
        haveAllArrived = haveAllArrived && body.state.pose == target;
    }
    return haveAllArrived;
}

void Bodies::adopt(const WorldSetup &setup, Tick tick, Field &field)
{
    std::vector<Body> earlier = std::exchange(m_bodies, {});
    // Either objects have come or gone, or each is still at its place in the list.
    const bool isSameList = earlier.size() == setup.objects.active().size();
    std::vector<bool> isKept(earlier.size());
    for (const SceneObject &object : setup.objects.active()) {
        const auto same = std::ranges::find_if(earlier, [&](const Body &body) {
            const std::size_t index = &body - earlier.data();
            return body.state.isPlaced && !isKept[index] && body.object.shape == object.shape
                   && body.object.scale == object.scale
                   && (isSameList ? index == m_bodies.size() : body.object == object);
        });
        if (same == earlier.end()) {
            m_bodies.push_back({object, {object.poseAt(tick)}});
        } else {
            m_bodies.push_back({object, same->state, std::move(same->cast), same->hull});
            isKept[same - earlier.begin()] = true;
        }
    }
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        if (!isKept[index])
            standAside(earlier[index].cast.area(), field, [] {});
    }
}

void Bodies::standAside(const Box &area, Field &field, const std::function<void()> &change) const
{
    area.forEach([&](Point place) {
        if (std::ranges::count(field.ground.at(place), MaterialId::Body, &HeightSpan::material) > 0)
            field.edit(place, [](Stack &stack) { stack.removeAll(MaterialId::Body); });
    });
    change();
    for (const Body &body : m_bodies) {
        std::vector<Parcel> ousted;
        (area & body.cast.area()).forEach([&](Point place) {
            field.edit(place, [&](Stack &stack) { stamp(place, stack, *field.materials, ousted); });
        });
        squeeze(field, body.cast, ousted);
    }
}

void Bodies::step(Body &body, const Pose &pose, Field &field, const WorldSetup &setup)
{
    const Load load(field, body.cast);
    const Cast before = std::move(body.cast);
    const glm::dmat4 from = body.toGrid(setup.cell);
    body.state.pose = pose;
    body.state.isPlaced = true;
    body.recast(setup);
    const Motion motion{body.toGrid(setup.cell) * glm::inverse(from)};

    std::vector<Parcel> ousted;
    (before.area() | body.cast.area()).forEach([&](Point place) {
        if (std::ranges::equal(before.at(place), body.cast.at(place)))
            return;
        field.edit(place, [&](Stack &stack) {
            oustSwept(place, before, body.cast, stack, *field.materials, ousted);
            stamp(place, stack, *field.materials, ousted);
        });
    });
    std::vector<Parcel> loose = load.setDown(field, body, motion);
    oustClods(body.cast, motion, field.clods, loose);
    displace(field, body.cast, motion, ousted, loose);
}

/// Makes a column's spans of bodies what the casts say.
void Bodies::stamp(Point place, Stack &stack, const MaterialTable &materials,
                   std::vector<Parcel> &ousted) const
{
    stack.removeAll(MaterialId::Body);
    for (const Body &body : m_bodies) {
        for (const Interval &own : body.cast.at(place)) {
            oust(place, own, stack, materials, ousted);
            stack.fill({own.bottom, own.top, MaterialId::Body});
        }
    }
}

} // namespace silt::terrain
