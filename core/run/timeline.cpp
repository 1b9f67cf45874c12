#include "core/run/timeline.h"

#include "core/scene/kind.h"

namespace silt {
namespace {

std::optional<FlowTotals> flowIfNoLines(const Observer &observer)
{
    return observer.gauges().turnstiles().empty() ? std::optional(FlowTotals()) : std::nullopt;
}

} // namespace

Timeline::Timeline(Scene scene, const StepOptions &options, std::size_t keyframeBudget)
    : m_design(std::move(scene.design))
    , m_options(options)
    , m_engineRevision(m_design.kind->engineRevision())
    , m_keyframes(keyframeBudget)
    , m_watchedSetup(m_design.setup)
    , m_observer(std::make_shared<Study>(), *m_watchedSetup, 0)
{
    if (!scene.run)
        return;
    if (scene.run->firstSetup)
        m_design.setup = scene.run->firstSetup;
    m_take = TakeEditor(std::move(scene.run->take));
    m_savedState = scene.run->state;
    m_savedFlows = std::move(scene.run->flows);
    if (!m_savedState)
        return;
    m_tick = m_savedState->tick();
    m_take.extendTo(m_tick);
    for (const StampedEdit &stamped : m_take.take())
        m_take.extendTo(stamped.first);
    m_savedEdits = m_take.editsAt(m_tick).size();
    // A run that two revisions had a hand in can be repeated by neither.
    if (scene.run->engineRevision != m_engineRevision)
        m_engineRevision = Run::unrepeatable;
    if (m_engineRevision == Run::unrepeatable)
        startAtSavedState();
}

void Timeline::catchUp()
{
    if (m_head.isStale || (tickReached() > m_tick && !isPastInDoubt()))
        restoreHead();
    else if (!isCaughtUp())
        advance(m_head);
}

Chronicle Timeline::chronicle() const
{
    return {.amounts = m_amounts.samples(),
            .gauge = m_gauge.samples(),
            .edits = m_take.marks(),
            .study = m_observer.study(),
            .probes = m_observer.samples(),
            .verdicts = m_observer.verdicts(),
            .readings = m_head.flow
                            ? valuesOf(m_observer.gauges().read(*m_head.world, *m_head.flow))
                            : std::vector<double>(),
            .measuredTo = isSurveyed() ? std::nullopt : std::optional(m_observer.nextTick()),
            .keyframeCount = m_keyframes.count(),
            .keyframeBytes = m_keyframes.bytes()};
}

void Timeline::seek(Tick tick)
{
    hold(nullptr);
    m_tick = std::max(tick, m_start);
    if (m_head.isStale)
        return;
    const Tick now = m_head.world->tick();
    const bool skipsToSaved =
        m_savedState && now < m_savedState->tick() && m_savedState->tick() <= m_tick;
    m_head.isStale = now > m_tick || m_keyframes.nearest(m_tick) > now || skipsToSaved;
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
    m_head = {};
    m_keyframes.clear();
    m_amounts.dropFrom(0);
    m_gauge.dropFrom(0);
    observeAfresh(m_observer.study());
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
    if (!m_held.empty()) {
        branch();
        // Only the last entry of the take can be prolonged.
        if (std::exchange(m_isHeldInTake, m_held.size() == 1)) {
            m_take.prolong(m_tick + 1);
        } else {
            for (const EditPointer &edit : m_held)
                m_take.add(m_tick + 1, edit);
        }
    }
    m_take.extendTo(++m_tick);
    if (wasCaughtUp)
        advance(m_head);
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
    m_isHeldInTake = false;
    if (isCaughtUp()) {
        m_head.world->apply(*edit);
        noteAmounts(*m_head.world);
    }
}

void Timeline::hold(const EditPointer &edit)
{
    holdAll(edit ? std::vector{edit} : std::vector<EditPointer>());
}

void Timeline::holdAll(std::vector<EditPointer> edits)
{
    m_held = std::move(edits);
    m_isHeldInTake = false;
}

void Timeline::watch(const Design &design)
{
    if (design.study == m_observer.study())
        return;
    m_watchedSetup = design.setup;
    observeAfresh(design.study);
    if (!m_head.isStale && m_head.world->tick() == m_start)
        m_head.isStale = true;
}

bool Timeline::isSurveyed() const
{
    return m_observer.study()->isEmpty() || m_observer.nextTick() > m_take.end();
}

void Timeline::survey()
{
    const Tick target = m_observer.nextTick();
    const std::optional<Tick> keyframe = m_keyframes.nearestWithFlow(target);
    // A replay counts what crosses the lines exactly, so a saved state serves only as the start.
    const bool startsSaved =
        m_savedState && m_savedState->tick() == m_start && keyframe.value_or(m_start) == m_start;
    if (!m_surveyor.isStale && m_surveyor.world->tick() < target)
        advance(m_surveyor);
    else if (startsSaved)
        restoreSaved(m_surveyor);
    else
        restore(m_surveyor, keyframe);
    if (isSurveyed())
        m_surveyor = {};
}

Run Timeline::capture()
{
    SnapshotPointer state = world().snapshot();
    return {m_take.take(), std::move(state), m_engineRevision, m_design.setup,
            m_head.flow ? m_observer.gauges().save(*m_head.flow, m_tick)
                        : std::vector<SavedFlow>()};
}

Simulation &Timeline::world()
{
    while (!isCaughtUp())
        catchUp();
    return *m_head.world;
}

std::vector<Reading> Timeline::readings()
{
    Simulation &now = world();
    return m_head.flow ? m_observer.gauges().read(now, *m_head.flow) : std::vector<Reading>();
}

FlowTotals Timeline::flowAtStart() const
{
    return m_observer.gauges().flowAtStart(m_start, m_savedFlows);
}

void Timeline::restoreHead()
{
    const std::optional<Tick> keyframe = m_keyframes.nearest(m_tick);
    if (m_savedState && !isPastInDoubt() && keyframe.value_or(0) <= m_savedState->tick())
        restoreSaved(m_head);
    else
        restore(m_head, keyframe);
}

Simulation &Timeline::prepare(Head &head) const
{
    if (!head.world)
        head.world = m_design.setup->createSimulation(m_design.seed, m_options);
    head.isStale = false;
    return *head.world;
}

void Timeline::restoreSaved(Head &head)
{
    prepare(head).restore(*m_savedState);
    head.flow = m_savedState->tick() == m_start ? flowAtStart() : flowIfNoLines(m_observer);
    observe(head);
    applyEdits(head, m_savedEdits);
}

void Timeline::restore(Head &head, std::optional<Tick> keyframe)
{
    Keyframes::Keyframe kept =
        keyframe ? m_keyframes.at(*keyframe) : Keyframes::Keyframe{m_design.compose()};
    prepare(head).restore(*kept.world);
    head.flow = kept.world->tick() == m_start ? flowAtStart() : std::move(kept.flow);
    arrive(head);
}

void Timeline::advance(Head &head)
{
    Instruments instruments{head.flow ? m_observer.gauges().turnstiles()
                                      : std::vector<Turnstile>()};
    head.world->step(instruments);
    head.passTimes = instruments.passTimes;
    if (head.flow)
        head.flow->add(head.world->tick(), instruments.turnstiles);
    arrive(head);
}

/// For a world that has reached a tick, and has yet to have its edits.
void Timeline::arrive(Head &head)
{
    const Tick now = head.world->tick();
    m_take.extendTo(now);
    if (m_keyframes.isDue(now))
        m_keyframes.add({head.world->snapshot(), head.flow});
    observe(head);

    if (m_savedState && m_savedState->tick() == now)
        checkSavedState(head);
    else
        applyEdits(head);
}

void Timeline::observe(Head &head)
{
    if (!head.flow)
        return;
    const Tick now = head.world->tick();
    if (now == m_observer.nextTick())
        m_observer.observe(*head.world, *head.flow);
    m_keyframes.attachFlow(now, *head.flow);
    if (!m_head.isStale && !m_head.flow && m_head.world->tick() == now)
        m_head.flow = head.flow;
}

void Timeline::applyEdits(Head &head, std::size_t from)
{
    const std::vector<const Edit *> edits = m_take.editsAt(head.world->tick());
    for (const Edit *edit : std::span(edits).subspan(from))
        head.world->apply(*edit);
    noteAmounts(*head.world);
}

/// For a replay that has arrived at the tick of the saved state.
void Timeline::checkSavedState(Head &head)
{
    const std::vector<const Edit *> edits = m_take.editsAt(head.world->tick());
    for (const Edit *edit : std::span(edits).first(m_savedEdits))
        head.world->apply(*edit);
    if (head.world->snapshot()->hash() == m_savedState->hash()) {
        m_savedState.reset();
        applyEdits(head, m_savedEdits);
        return;
    }
    // The design is no longer the one that it came from, so this was not its past.
    m_engineRevision = Run::unrepeatable;
    startAtSavedState();
    restoreHead();
}

void Timeline::noteAmounts(const Simulation &world)
{
    m_amounts.add({world.tick(), world.amounts()});
    m_gauge.add({world.tick(), {world.gauge()}});
}

/// Gives up whatever future the present tick had.
void Timeline::branch()
{
    while (isPastInDoubt())
        catchUp();

    forgetAfter(m_tick);
    for (const EditPointer &change : m_take.endAt(m_tick)) {
        if (isCaughtUp())
            m_head.world->apply(*change);
    }
}

void Timeline::invalidateFrom(Tick tick)
{
    forgetAfter(std::max(tick, m_start));
    m_head.isStale = m_head.isStale || m_head.world->tick() >= tick;
}

void Timeline::forgetAfter(Tick tick)
{

    m_keyframes.dropAfter(tick);
    m_observer.forgetAfter(tick);
    m_amounts.dropFrom(tick + 1);
    m_gauge.dropFrom(tick + 1);
    m_surveyor.isStale = m_surveyor.isStale || m_surveyor.world->tick() >= tick;
}

void Timeline::observeAfresh(StudyPointer study)
{
    m_observer = Observer(std::move(study), *m_watchedSetup, m_start);
    m_head.flow = flowIfNoLines(m_observer);
    m_keyframes.resetFlows(m_head.flow);
    m_surveyor = {};
}

} // namespace silt
