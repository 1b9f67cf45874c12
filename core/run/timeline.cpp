#include "core/run/timeline.h"

#include "core/scene/kind.h"

namespace silt {

Timeline::Timeline(Scene scene, const StepOptions &options, std::size_t keyframeBudget)
    : m_design(std::move(scene.design))
    , m_options(options)
    , m_engineRevision(m_design.kind->engineRevision())
    , m_keyframes(keyframeBudget)
{
    if (!scene.run)
        return;
    if (scene.run->firstSetup)
        m_design.setup = scene.run->firstSetup;
    for (const StampedEdit &edit : scene.run->take)
        record(edit);
    m_savedState = scene.run->state;
    if (m_savedState) {
        m_savedEdits = m_take.size();
        m_tick = m_savedState->tick();
        // A run that two revisions had a hand in can be repeated by neither.
        if (scene.run->engineRevision != m_engineRevision)
            m_engineRevision = Run::unrepeatable;
    }
}

void Timeline::catchUp()
{
    if (!m_world || m_isStale)
        restart();
    else if (m_world->tick() < m_tick)
        stepWorld();
}

Frame Timeline::frame()
{
    return {.world = m_world->snapshot(),
            .amounts = m_amounts.samples(),
            .gauge = m_gauge.samples(),
            .seekingTo = isCaughtUp() ? std::nullopt : std::optional(m_tick)};
}

void Timeline::seek(Tick tick)
{
    hold(nullptr);
    m_tick = std::max(tick, m_savedState ? m_savedState->tick() : 0);
    if (!m_world)
        return;
    const SnapshotPointer keyframe = m_keyframes.nearest(m_tick);
    if (m_world->tick() > m_tick || (keyframe && keyframe->tick() > m_world->tick()))
        m_isStale = true;
}

void Timeline::undoStroke()
{
    const auto start = m_take.begin() + static_cast<std::ptrdiff_t>(m_strokeStarts.back());
    const Take &stroke = m_undoneStrokes.emplace_back(start, m_take.end());
    m_take.erase(start, m_take.end());
    m_strokeStarts.pop_back();
    if (!stroke.empty())
        invalidateFrom(stroke.front().first);
    seek(stroke.empty() ? m_tick : stroke.front().first);
}

void Timeline::redoStroke()
{
    const Take stroke = std::move(m_undoneStrokes.back());
    m_undoneStrokes.pop_back();
    m_strokeStarts.push_back(m_take.size());
    for (const StampedEdit &edit : stroke)
        record(edit);
    if (stroke.empty())
        return;
    invalidateFrom(stroke.front().first);
    seek(std::ranges::max(stroke, {}, &StampedEdit::last).last);
}

void Timeline::suspend()
{
    hold(nullptr);
    m_world.reset();
    m_keyframes.clear();
    m_amounts.dropFrom(0);
    m_gauge.dropFrom(0);
}

void Timeline::step()
{
    const bool wasCaughtUp = isCaughtUp();
    ++m_tick;
    if (m_held) {
        if (!m_heldEntry) {
            m_heldEntry = m_take.size();
            record({m_tick, m_tick, m_held});
        }
        m_take[*m_heldEntry].last = m_tick;
        m_lastEditedTick = std::max(m_lastEditedTick, m_tick);
        m_keyframes.dropAfter(m_tick);
    }
    if (wasCaughtUp)
        stepWorld();
}

void Timeline::beginStroke()
{
    hold(nullptr);
    m_strokeStarts.push_back(m_take.size());
    m_undoneStrokes.clear();
}

void Timeline::apply(const EditPointer &edit)
{
    if (isCaughtUp()) {
        m_world->apply(*edit);
        noteReadings();
    }
    record({m_tick, m_tick, edit});
    m_keyframes.dropAfter(m_tick);
}

void Timeline::hold(EditPointer edit)
{
    m_held = std::move(edit);
    m_heldEntry.reset();
}

Run Timeline::capture()
{
    return {m_take, world().snapshot(), m_engineRevision, m_design.setup};
}

Simulation &Timeline::world()
{
    while (!isCaughtUp())
        catchUp();
    return *m_world;
}

void Timeline::restart()
{
    if (!m_world)
        m_world = m_design.setup->createSimulation(m_design.seed, m_options);
    if (const SnapshotPointer keyframe = m_keyframes.nearest(m_tick)) {
        m_world->restore(*keyframe);
        applyEdits(0);
    } else {
        m_world->restore(*(m_savedState ? m_savedState : m_design.compose()));
        applyEdits(m_savedEdits);
    }
    m_isStale = false;
}

void Timeline::stepWorld()
{
    m_world->step();
    if (m_keyframes.isDue(m_world->tick()))
        m_keyframes.add(m_world->snapshot());
    applyEdits(0);
}

void Timeline::applyEdits(std::size_t from)
{
    const Tick now = m_world->tick();
    if (now <= m_lastEditedTick) {
        for (const StampedEdit &stamped : std::span(m_take).subspan(from)) {
            if (stamped.first <= now && now <= stamped.last)
                m_world->apply(*stamped.edit);
        }
    }
    noteReadings();
}

void Timeline::noteReadings()
{
    m_amounts.add({m_world->tick(), m_world->amounts()});
    m_gauge.add({m_world->tick(), {m_world->gauge()}});
}

void Timeline::record(const StampedEdit &edit)
{
    m_take.push_back(edit);
    m_lastEditedTick = std::max(m_lastEditedTick, edit.last);
}

void Timeline::invalidateFrom(Tick tick)
{
    m_keyframes.dropAfter(tick);
    if (m_world && m_world->tick() >= tick)
        m_isStale = true;
}

} // namespace silt
