#pragma once

#include "core/cells/engine/paint.h"
#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/state/state.h"

namespace silt::cells {

/// Raise this whenever a change to the engine gives other results for the same scene.
constexpr int engineRevision = 2;

enum class Pass {
    Slump,
    Pressure,
    Fall,
    Spread,
    Heat,
    Air,
    Drift,
    Rules,
    Flight,
    Objects,
    Bodies,
    Machines
};

/// A running cell simulation. Its next state depends on its setup, its seed and its present state,
/// and on nothing else. One thread at a time may use it.
class World
{
public:
    /// A new world starts empty, at tick 0.
    World(const WorldSetup &setup, Seed seed, const StepOptions &options = {});

    void step(StepMetrics &metrics);
    void step();
    void paint(const Paint &paint);
    /// Each cell has to be one that this world's materials can have.
    void put(std::span<const std::pair<Point, Cell>> cells);
    /// Returns the random numbers that choose the shades of newly painted cells.
    Random paintRandom() const { return m_live.random.at(RandomStream::Paint, m_live.tick); }
    void tint(const Tinting &tinting);
    void warm(const Warming &warming);
    void blow(const Gust &gust);
    void grab(const Grab &grab) { m_live.bodies().grab(grab.from, grab.to); }
    /// Gives a body an impulse at a place, in cells of water times cells a tick.
    void push(BodyId id, Vector place, Vector impulse);
    /// Adds to what the player holds down during the next step.
    void hold(const Input &input);
    void makeMove(const Move &move);
    /// Records that the world is being edited in a way that no player could.
    void noteAssistance();
    /// Gives a level the probes and goals that its logic and its ending go by.
    void setStudy(StudyPointer study);
    Ending ending() const { return m_live.play ? m_live.play->ending : Ending(); }
    /// Switches to other materials or settings. The ids of the materials have to stay as they are.
    void reconfigure(const WorldSetup &setup);

    /// Copies only the tiles that have changed since the last capture, and shares the rest.
    State capture();
    /// Captures the tick, the tiles and the flyers alone.
    State captureCells();
    /// The state has to be of this world's size and materials.
    void restore(const State &state);
    /// Restores a state from when the world had another setup, together with that setup.
    void restore(const State &state, const WorldSetup &setup);

    const WorldSetup &setup() const { return m_live.setup; }
    /// For a few questions between steps, this is cheaper than a capture.
    const LiveState &live() const { return m_live; }

    Tick tick() const { return m_live.tick; }
    /// The counts include the flyers, and the hidden cells of bodies.
    Counts counts() const;
    /// The share of the world that the last tick had to step.
    double awakeShare() const { return m_live.activity.awakeShare(); }

private:
    void runPass(StepMetrics &metrics, Pass pass, void (*run)(LiveState &));
    void moveCells(StepMetrics &metrics);
    CellTiles::Pointer readTile(Point place) const;
    void writeTile(Point place, const CellTile &tile);

    LiveState m_live;
    CellTiles m_captured;
};

} // namespace silt::cells
