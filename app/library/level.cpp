#include "app/library/level.h"

#include "core/cells/engine/play/object_fields.h"
#include "core/cells/engine/play/play_numbers.h"
#include "core/cells/engine/play/progress.h"
#include "core/runtime/state_bytes.h"

using namespace silt;
using namespace silt::cells;

namespace {

/// What an event is a change of.
struct Condition
{
    std::vector<bool> signals;
    std::vector<Verdict::Outcome> goals;
    Ending::Result result{};
};

Condition conditionOf(const silt_level &level)
{
    Condition condition{.result = level.pack.world().ending().result};
    for (std::size_t object = 0; object < level.objects().size(); ++object)
        condition.signals.push_back(level.isOn(object));
    for (std::size_t goal = 0; goal < level.pack.study().goals.size(); ++goal)
        condition.goals.push_back(outcomeOf(goal, level.pack.study(), level.judged()));
    return condition;
}

void addEvents(const Condition &before, const Condition &after, std::vector<silt_event> &events)
{
    for (int index = 0; index < std::ssize(after.signals); ++index) {
        if (after.signals[index] != before.signals[index])
            events.push_back(
                {after.signals[index] ? SILT_EVENT_CAME_ON : SILT_EVENT_WENT_OFF, index});
    }
    for (int index = 0; index < std::ssize(after.goals); ++index) {
        if (after.goals[index] != before.goals[index])
            events.push_back({after.goals[index] == Verdict::Outcome::Met ? SILT_EVENT_GOAL_MET
                                                                          : SILT_EVENT_GOAL_FAILED,
                              index});
    }
    if (after.result != before.result)
        events.push_back(
            {after.result == Ending::Result::Won ? SILT_EVENT_WON : SILT_EVENT_LOST, -1});
}

library::Failure damagedState()
{
    return {SILT_ERROR_DAMAGED, "the saved state is damaged"};
}

Hash checksumOf(std::span<const std::byte> bytes)
{
    Hasher hasher;
    hasher.add(bytes);
    return hasher.result();
}

} // namespace

silt_level::silt_level(Pack packed, Hash packHash, int threads)
    : pack(std::move(packed), {.threads = threads})
    , m_packHash(packHash)
    , m_tracker(pack.sharedStudy(), *pack.setup().materials)
{
    // A list that is never null tells no events from a failure.
    events.reserve(1);
    readProbes();
    for (const SceneObject &object : objects())
        properties.push_back(propertiesForGame(object, pack.setup().settings.objects));
}

std::span<const SceneObject> silt_level::objects() const
{
    const ObjectLayer &layer = pack.setup().settings.objects;
    return std::span(layer.objects).first(layer.isVisible ? layer.objects.size() : 0);
}

const Actor *silt_level::actorOf(std::size_t object) const
{
    const std::span<const Actor> actors =
        live().play ? live().play->actors : std::span<const Actor>();
    const auto actor = std::ranges::find(actors, static_cast<int>(object), &Actor::object);
    return actor != actors.end() ? &*actor : nullptr;
}

bool silt_level::isOn(std::size_t object) const
{
    const std::optional<PlayState> &play = live().play;
    if (!play)
        return false;
    // The engine keeps no signal for a lamp.
    return object < play->outputs.size()
               ? play->outputs[object].isOn
               : !objects()[object].inputs.empty() && live().isPowered(object);
}

Box silt_level::boxOf(std::size_t object) const
{
    const Actor *actor = actorOf(object);
    return actor ? actor->boxIn(pack.setup().settings.objects) : objects()[object].box;
}

const PlayState &silt_level::judged() const
{
    return judgesItself() ? *live().play : m_judged;
}

void silt_level::step(const Input &input)
{
    const Condition before = conditionOf(*this);
    StepMetrics metrics;
    if (!judgesItself())
        metrics.flowCounters = m_tracker.flowCounters();
    if (live().tick == 0)
        observe(metrics.flowCounters);
    pack.worldToChange().hold(input);
    pack.worldToChange().step(metrics);
    observe(metrics.flowCounters);
    readProbes();
    events.clear();
    addEvents(before, conditionOf(*this), events);
}

const Bytes &silt_level::save()
{
    ByteWriter writer;
    writer.block(std::span(&m_packHash, 1));
    writeState(writer, pack.state(), pack.setup());
    transferJudged(writer, m_judged);
    const Hash checksum = checksumOf(writer.bytes());
    writer.block(std::span(&checksum, 1));
    return m_saved = writer.take();
}

void silt_level::restore(std::span<const std::byte> bytes)
{
    Hash checksum{};
    const std::span content = bytes.first(bytes.size() - std::min(bytes.size(), sizeof checksum));
    ByteReader(bytes.subspan(content.size())).block(std::span(&checksum, 1));
    if (checksum != checksumOf(content))
        throw damagedState();
    ByteReader reader(content);
    Hash packHash{};
    reader.block(std::span(&packHash, 1));
    if (packHash != m_packHash)
        throw library::Failure{SILT_ERROR_DAMAGED, "the state was saved from another pack"};
    const State state = readState(reader, pack.setup());
    PlayState judgedThen;
    transferJudged(reader, judgedThen);
    if (!reader.isSoundAndDone())
        throw damagedState();
    pack.worldToChange().restore(state);
    m_judged = std::move(judgedThen);
    events.clear();
    readProbes();
}

bool silt_level::judgesItself() const
{
    return readsStudy(pack.setup().settings);
}

void silt_level::observe(std::span<const FlowCounter> crossed)
{
    World &world = pack.worldToChange();
    if (!judgesItself() && !pack.study().isEmpty())
        m_tracker.observe(pack.setup(), world.captureCells(), world.counts(), crossed, m_judged);
}

void silt_level::readProbes()
{
    readings.clear();
    if (pack.study().probes.empty())
        return;
    const State cells = pack.worldToChange().captureCells();
    for (std::size_t probe = 0; probe < pack.study().probes.size(); ++probe)
        readings.push_back(readingOf(probe, pack.study(), pack.setup(), cells, judged()));
}
