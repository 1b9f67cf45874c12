#pragma once

#include "core/cells/engine/field.h"
#include "core/cells/engine/paint.h"
#include "core/cells/engine/state.h"

namespace silt::cells {

/// Goes up whenever a change to the engine gives other results for the same scene.
constexpr int engineRevision = 1;

enum class Pass { Slump, Pressure, Fall, Spread, Heat, Air, Drift, Rules, Flight, Objects };

/// A running cell simulation. Its next state depends on its setup, its seed and its present state,
/// and on nothing else. One thread at a time may use it.
class World
{
public:
    /// Starts empty, at tick 0.
    World(const WorldSetup &setup, Seed seed, const StepOptions &options = {});

    void step(Instruments &instruments);
    void step();
    void paint(const Paint &paint);
    /// The cell has to be one that this world's materials can have.
    void put(Point place, const Cell &cell) { m_field.put(place, cell); }
    /// For the shades of new cells.
    Dice paintDice() const { return m_field.dice.at(Roll::Paint, m_field.tick); }
    void tint(const Tinting &tinting);
    void warm(const Warming &warming);
    void blow(const Gust &gust);
    /// Goes on with other materials or settings. The ids of the materials have to stay as they are.
    void adopt(const WorldSetup &setup);

    /// Copies only the tiles that have changed since the last capture, and shares the rest.
    State capture();
    /// The state has to be of this world's size and materials.
    void restore(const State &state);
    /// The same, for a state from when the world had another setup.
    void restore(const State &state, const WorldSetup &setup);

    const WorldSetup &setup() const { return m_field.setup; }

    Tick tick() const { return m_field.tick; }
    /// Flyers included.
    Counts counts() const;
    /// The share of the world that the last tick had to step.
    double awakeShare() const { return m_field.activity.awakeShare(); }

private:
    void moveCells(Instruments &instruments);
    CellTiles::Pointer readTile(Point place) const;
    void writeTile(Point place, const CellTile &tile);

    Field m_field;
    CellTiles m_captured;
};

} // namespace silt::cells
