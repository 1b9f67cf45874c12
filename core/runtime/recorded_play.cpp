#include "core/runtime/recorded_play.h"

#include "core/cells/engine/play/progress.h"

namespace silt::cells {
namespace {

constexpr Tick keyframeInterval = 4;

/// A keyframe of a busy world takes some five bytes a cell, and a phone has little to spare.
std::size_t maxKeyframesFor(Size size)
{
    constexpr std::int64_t budget = 128 << 20;
    return std::clamp<std::int64_t>(budget / (5 * size.area()), 4, 128);
}

} // namespace

RecordedPlay::RecordedPlay(Pack pack)
    : m_pack(std::move(pack), {.threads = 1})
    , m_keyframes{m_pack.start()}
{
}

const State &RecordedPlay::state()
{
    const bool hasStrokes = !m_dabs.empty() && m_dabs.back().tick == m_tick;
    if (m_isStale && m_keyframes.back().tick == m_tick && !hasStrokes)
        return m_keyframes.back();
    catchUp();
    return m_pack.state();
}

Tick RecordedPlay::retryTick()
{
    const Tick loss = state().play ? state().play->ending.tick : m_tick;
    const auto later = std::ranges::lower_bound(m_safeTicks, loss);
    return retryTickOf(m_pack.setup().settings, loss,
                       later != m_safeTicks.begin() ? std::optional(later[-1]) : std::nullopt);
}

void RecordedPlay::step(const Input &input)
{
    catchUp();
    const std::optional<PlayState> &play = m_pack.world().live().play;
    if (!m_inputs.empty() && m_inputs.back().last == m_tick - 1 && m_inputs.back().input == input)
        ++m_inputs.back().last;
    else if (play && input != Input())
        m_inputs.push_back({m_tick, m_tick, input});
    const int deaths = play ? play->deaths : 0;
    advance(input);
    ++m_tick;
    const ObjectLayer &layer = m_pack.setup().settings.objects;
    if (const Actor *player = play ? play->player(layer) : nullptr) {
        m_deaths += play->deaths - deaths;
        if (standsSafely(*player, layer))
            m_safeTicks.push_back(m_tick);
    }
}

void RecordedPlay::dab(std::variant<Move, Paint> action)
{
    catchUp();
    m_dabs.push_back({m_tick, m_stroke, std::move(action)});
    apply(m_dabs.back());
}

void RecordedPlay::restart()
{
    m_dabs.clear();
    m_deaths = 0;
    cutTake(0);
}

void RecordedPlay::rewindTo(Tick tick)
{
    if (tick < m_tick)
        cutTake(std::max<Tick>(tick, 0));
}

void RecordedPlay::rewindToAbout(Tick tick)
{
    if (tick < m_tick)
        rewindTo(tick / keyframeInterval * keyframeInterval);
}

void RecordedPlay::undo()
{
    if (m_dabs.empty())
        return;
    const auto first = std::ranges::find(m_dabs, m_dabs.back().stroke, &Dab::stroke);
    const Tick tick = first->tick;
    m_dabs.erase(first, m_dabs.end());
    cutTake(tick);
}

void RecordedPlay::cutTake(Tick end)
{
    std::erase_if(m_inputs, [=](const HeldInput &held) { return held.first >= end; });
    if (!m_inputs.empty())
        m_inputs.back().last = std::min(m_inputs.back().last, end - 1);
    std::erase_if(m_dabs, [=](const Dab &dab) { return dab.tick > end; });
    std::erase_if(m_keyframes, [=](const State &keyframe) { return keyframe.tick > end; });
    m_safeTicks.erase(std::ranges::upper_bound(m_safeTicks, end), m_safeTicks.end());
    m_tick = end;
    m_isStale = true;
}

void RecordedPlay::catchUp()
{
    if (!std::exchange(m_isStale, false))
        return;
    m_pack.worldToChange().restore(m_keyframes.back());
    for (Tick now = m_keyframes.back().tick;; ++now) {
        for (const Dab &dab : std::ranges::equal_range(m_dabs, now, {}, &Dab::tick))
            apply(dab);
        if (now == m_tick)
            return;
        const auto held = std::ranges::lower_bound(m_inputs, now, {}, &HeldInput::last);
        advance(held != m_inputs.end() && held->first <= now ? held->input : Input());
    }
}

void RecordedPlay::advance(const Input &input)
{
    World &world = m_pack.worldToChange();
    world.hold(input);
    world.step();
    if (world.tick() % keyframeInterval == 0)
        addKeyframe();
}

void RecordedPlay::apply(const Dab &dab)
{
    World &world = m_pack.worldToChange();
    if (const Move *move = std::get_if<Move>(&dab.action)) {
        world.makeMove(*move);
    } else if (const Paint *paint = std::get_if<Paint>(&dab.action)) {
        world.paint(*paint);
        world.noteAssistance();
    }
}

void RecordedPlay::addKeyframe()
{
    m_keyframes.push_back(m_pack.state());
    if (m_keyframes.size() <= maxKeyframesFor(m_pack.setup().size))
        return;
    // The one goes that leaves the smallest gap for its age.
    const auto lossOf = [this](std::vector<State>::const_iterator keyframe) {
        return static_cast<double>(keyframe[1].tick - keyframe[-1].tick)
               / static_cast<double>(m_keyframes.back().tick - keyframe->tick);
    };
    auto least = m_keyframes.cbegin() + 1;
    for (auto keyframe = least; keyframe + 1 != m_keyframes.cend(); ++keyframe)
        least = lossOf(keyframe) < lossOf(least) ? keyframe : least;
    m_keyframes.erase(least);
}

} // namespace silt::cells
