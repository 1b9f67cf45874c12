#pragma once

#include "core/runtime/loaded_pack.h"

namespace silt::cells {

/// Plays a pack, and keeps the take, so that time can run backward and the play can be saved.
class RecordedPlay
{
public:
    struct HeldInput
    {
        Tick first = 0;
        Tick last = 0;
        Input input;
    };

    /// One piece of a stroke.
    struct Dab
    {
        Tick tick = 0;
        int stroke = 0;
        std::variant<Move, Paint> action;
    };

    explicit RecordedPlay(Pack pack);

    LoadedPack &pack() { return m_pack; }
    Tick tick() const { return m_tick; }
    const State &state();
    /// Both lists are in the order of their ticks.
    const std::vector<HeldInput> &inputs() const { return m_inputs; }
    const std::vector<Dab> &dabs() const { return m_dabs; }
    /// Counts those since the last restart, with those that were rewound.
    int deaths() const { return m_deaths; }
    /// Returns the tick to go on from after a loss.
    Tick retryTick();

    void step(const Input &input);
    void beginStroke() { ++m_stroke; }
    void dab(std::variant<Move, Paint> action);

    void restart();
    /// Goes back to a tick, and drops what came later. The strokes of that tick stay.
    void rewindTo(Tick tick);
    /// Does the same, but may go a few ticks further, which is quick enough for every frame.
    void rewindToAbout(Tick tick);
    /// Takes back the last stroke, and the time since.
    void undo();

private:
    void cutTake(Tick end);
    void catchUp();
    void advance(const Input &input);
    void apply(const Dab &dab);
    void addKeyframe();

    LoadedPack m_pack;
    std::vector<HeldInput> m_inputs;
    std::vector<Dab> m_dabs;
    int m_stroke = 0;
    int m_deaths = 0;
    std::vector<Tick> m_safeTicks;
    /// Each is from before the strokes of its tick. They lie further apart the older they are.
    std::vector<State> m_keyframes;
    Tick m_tick = 0;
    /// Whether the world has yet to be brought to `m_tick`, from the last keyframe.
    bool m_isStale = false;
};

} // namespace silt::cells
