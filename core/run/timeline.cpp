#include "core/run/timeline.h"

#include "core/scene/kind.h"

namespace silt {

Timeline::Timeline(Scene scene, const StepOptions &options, std::size_t keyframeBudget)
    : m_design(std::move(scene.design))
    , m_options(options)
    , m_engineRevision(m_design.kind->engineRevision)
    , m_keyframes(keyframeBudget)
    , m_measurements(*m_design.setup, scene.run ? scene.run->flows : std::vector<SavedFlow>())
{
    if (!scene.run)
        return;
    if (scene.run->firstSetup)
        m_design.setup = scene.run->firstSetup;
    m_take = TakeEditor(std::move(scene.run->take));
    m_savedState = scene.run->state;
    if (!m_savedState)
        return;
    m_tick = m_savedState->tick();
    m_take.extendTo(m_tick);
    for (const TimedEdit &timed : m_take.take())
        m_take.extendTo(timed.first);
    m_savedEdits = m_take.editsAt(m_tick).size();
    // A run that two engine revisions have played can be repeated by neither.
    if (scene.run->engineRevision != m_engineRevision)
        m_engineRevision = Run::unrepeatable;
    if (m_engineRevision == Run::unrepeatable)
        startAtSavedState();
}

void Timeline::catchUp()
{
    if (m_cursor.isStale || (tickReached() > m_tick && !isPastUnverified()))
        restoreCursor();
    else if (!isCaughtUp())
        advance(m_cursor);
}

RunSummary Timeline::summary() const
{
    RunSummary summary = m_measurements.summary();
    summary.edits = m_take.marks();
    if (m_cursor.flow)
        summary.readings =
            valuesOf(evaluator().probeReader().read(*m_cursor.world, *m_cursor.flow));
    if (!isPastMeasured())
        summary.measuredTo = evaluator().nextTick();
    summary.keyframeCount = m_keyframes.count();
    summary.keyframeBytes = m_keyframes.bytes();
    return summary;
}

void Timeline::seek(Tick tick)
{
    hold(nullptr);
    m_tick = std::max(tick, m_start);
    if (m_cursor.isStale)
        return;
    const Tick now = m_cursor.world->tick();
    const bool skipsToSaved =
        m_savedState && now < m_savedState->tick() && m_savedState->tick() <= m_tick;
    m_cursor.isStale = now > m_tick || m_keyframes.nearest(m_tick) > now || skipsToSaved;
}

void Timeline::undoStroke()
{
    const std::optional<TickRange> ticks = m_take.undoStroke();
    if (ticks)
        invalidateFrom(ticks->first);
    seek(ticks ? ticks->first : m_tick);
}

void Timeline::redoStroke()
{
    if (const std::optional<TickRange> ticks = m_take.redoStroke()) {
        invalidateFrom(ticks->first);
        seek(ticks->last);
    }
}

void Timeline::suspend()
{
    hold(nullptr);
    m_cursor = {};
    m_keyframes.clear();
    m_measurements.restart(m_start);
    forgetFlows();
}

void Timeline::startAtSavedState()
{
    if (!m_savedState)
        return;
    m_start = m_savedState->tick();
    m_tick = std::max(m_tick, m_start);
    suspend();
}

void Timeline::takeOver(const Timeline &other)
{
    m_take = TakeEditor(other.m_take.take());
    m_tick = other.m_tick;
    m_take.extendTo(other.m_take.end());
}

void Timeline::step()
{
    const bool wasCaughtUp = isCaughtUp();
    if (m_take.isHolding()) {
        branch();
        m_take.addHeld(m_tick + 1);
    }
    m_take.extendTo(++m_tick);
    if (wasCaughtUp)
        advance(m_cursor);
}

void Timeline::beginStroke()
{
    hold(nullptr);
    m_take.beginStroke();
}

void Timeline::apply(const EditPointer &edit)
{
    branch();
    m_take.add(m_tick, edit);
    if (isCaughtUp()) {
        m_cursor.world->apply(*edit);
        m_measurements.noteAmounts(*m_cursor.world);
    }
}

void Timeline::hold(const EditPointer &edit)
{
    holdAll(edit ? std::vector{edit} : std::vector<EditPointer>());
}

void Timeline::holdAll(std::vector<EditPointer> edits)
{
    m_take.hold(std::move(edits));
}

void Timeline::watch(const Design &design)
{
    if (design.study == evaluator().study())
        return;
    m_measurements.watch(design, m_start);
    forgetFlows();
    if (!m_cursor.isStale && m_cursor.world->tick() == m_start)
        m_cursor.isStale = true;
}

bool Timeline::isPastMeasured() const
{
    return evaluator().study()->isEmpty() || evaluator().nextTick() > m_take.end();
}

void Timeline::measurePast()
{
    const Tick target = evaluator().nextTick();
    const std::optional<Tick> keyframe = m_keyframes.nearestWithFlow(target);
    // A replay counts what crosses the lines exactly, so a saved state serves only as the start.
    const bool startsSaved =
        m_savedState && m_savedState->tick() == m_start && keyframe.value_or(m_start) == m_start;
    if (!m_measuringCursor.isStale && m_measuringCursor.world->tick() < target)
        advance(m_measuringCursor);
    else if (startsSaved)
        restoreSaved(m_measuringCursor);
    else
        restore(m_measuringCursor, keyframe);
    if (isPastMeasured())
        m_measuringCursor = {};
}

Run Timeline::capture()
{
    SnapshotPointer state = world().snapshot();
    return {m_take.take(), std::move(state), m_engineRevision, m_design.setup,
            m_cursor.flow ? m_measurements.saveFlow(*m_cursor.flow, m_tick)
                          : std::vector<SavedFlow>()};
}

Simulation &Timeline::world()
{
    while (!isCaughtUp())
        catchUp();
    return *m_cursor.world;
}

std::vector<Reading> Timeline::readings()
{
    Simulation &now = world();
    return m_cursor.flow ? evaluator().probeReader().read(now, *m_cursor.flow)
                         : std::vector<Reading>();
}

void Timeline::restoreCursor()
{
    const std::optional<Tick> keyframe = m_keyframes.nearest(m_tick);
    if (m_savedState && !isPastUnverified() && keyframe.value_or(0) <= m_savedState->tick())
        restoreSaved(m_cursor);
    else
        restore(m_cursor, keyframe);
}

Simulation &Timeline::prepare(Cursor &cursor) const
{
    if (!cursor.world) {
        cursor.world = m_design.setup->createSimulation(m_design.seed, m_options);
        cursor.world->setStudy(m_design.study);
    }
    cursor.isStale = false;
    return *cursor.world;
}

void Timeline::restoreSaved(Cursor &cursor)
{
    prepare(cursor).restore(*m_savedState);
    cursor.flow = m_savedState->tick() == m_start ? m_measurements.flowAtStart(m_start)
                                                  : m_measurements.flowIfNoLines();
    observe(cursor);
    applyEdits(cursor, m_savedEdits);
}

void Timeline::restore(Cursor &cursor, std::optional<Tick> keyframe)
{
    Keyframes::Keyframe kept =
        keyframe ? m_keyframes.at(*keyframe) : Keyframes::Keyframe{m_design.compose()};
    prepare(cursor).restore(*kept.world);
    cursor.flow =
        kept.world->tick() == m_start ? m_measurements.flowAtStart(m_start) : std::move(kept.flow);
    arrive(cursor);
}

void Timeline::advance(Cursor &cursor)
{
    StepMetrics metrics{cursor.flow ? evaluator().probeReader().flowCounters()
                                    : std::vector<FlowCounter>()};
    cursor.world->step(metrics);
    cursor.passTimes = metrics.passTimes;
    if (cursor.flow)
        cursor.flow->add(cursor.world->tick(), metrics.flowCounters);
    arrive(cursor);
}

/// Handles a world that has just reached a tick, before the edits of that tick are applied.
void Timeline::arrive(Cursor &cursor)
{
    const Tick now = cursor.world->tick();
    m_take.extendTo(now);
    if (m_keyframes.isDue(now))
        m_keyframes.add({cursor.world->snapshot(), cursor.flow});
    observe(cursor);

    if (m_savedState && m_savedState->tick() == now)
        checkSavedState(cursor);
    else
        applyEdits(cursor);
}

void Timeline::observe(Cursor &cursor)
{
    if (!cursor.flow)
        return;
    const Tick now = cursor.world->tick();
    if (now == evaluator().nextTick())
        m_measurements.evaluator().observe(*cursor.world, *cursor.flow);
    m_keyframes.attachFlow(now, *cursor.flow);
    if (!m_cursor.isStale && !m_cursor.flow && m_cursor.world->tick() == now)
        m_cursor.flow = cursor.flow;
}

void Timeline::applyEdits(Cursor &cursor, std::size_t from)
{
    const std::vector<const Edit *> edits = m_take.editsAt(cursor.world->tick());
    for (const Edit *edit : std::span(edits).subspan(from))
        cursor.world->apply(*edit);
    m_measurements.noteAmounts(*cursor.world);
}

/// Compares a replay that has reached the tick of the saved state with that state.
void Timeline::checkSavedState(Cursor &cursor)
{
    const std::vector<const Edit *> edits = m_take.editsAt(cursor.world->tick());
    for (const Edit *edit : std::span(edits).first(m_savedEdits))
        cursor.world->apply(*edit);
    if (cursor.world->snapshot()->hash() == m_savedState->hash()) {
        m_savedState.reset();
        applyEdits(cursor, m_savedEdits);
        return;
    }
    // The saved state came from a different design, so the run can only start at that state.
    m_engineRevision = Run::unrepeatable;
    startAtSavedState();
    restoreCursor();
}

/// Drops everything after the current tick, so that the run can continue differently.
void Timeline::branch()
{
    while (isPastUnverified())
        catchUp();

    forgetAfter(m_tick);
    for (const EditPointer &change : m_take.endAt(m_tick)) {
        if (isCaughtUp())
            m_cursor.world->apply(*change);
    }
}

void Timeline::invalidateFrom(Tick tick)
{
    forgetAfter(std::max(tick, m_start));
    m_cursor.isStale = m_cursor.isStale || m_cursor.world->tick() >= tick;
}

void Timeline::forgetAfter(Tick tick)
{

    m_keyframes.dropAfter(tick);
    m_measurements.forgetAfter(tick);
    m_measuringCursor.isStale =
        m_measuringCursor.isStale || m_measuringCursor.world->tick() >= tick;
}

void Timeline::forgetFlows()
{
    m_cursor.flow = m_measurements.flowIfNoLines();
    m_keyframes.resetFlows(m_cursor.flow);
    m_measuringCursor = {};
}

} // namespace silt
