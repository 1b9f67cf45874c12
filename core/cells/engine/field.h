#pragma once

#include "core/base/tick.h"
#include "core/base/workers.h"
#include "core/cells/engine/activity.h"
#include "core/cells/engine/air.h"
#include "core/cells/engine/flyer.h"
#include "core/cells/engine/grid.h"
#include "core/cells/engine/liquid_bodies.h"
#include "core/cells/engine/traffic.h"
#include "core/cells/engine/world_setup.h"

#include <utility>

namespace silt::cells {

/// Keeps the uses of the dice independent of each other. Renumbering changes every result.
enum class Roll {
    Design,
    Slump,
    Fall,
    Spread,
    Choice,
    Ground,
    Gust,
    Ageing,
    Rule,
    Event,
    Order,
    Flight,
    Paint,
    Grip,
    Pressure,
    HeatAcross,
    HeatDown,
    Drift,
    Adoption,
    Emitter,
};

/// The working state that the passes of a tick share.
struct Field
{
    Field(WorldSetup worldSetup, Seed seed, const StepOptions &options);

    const MaterialTable &materials() const { return *setup.materials; }
    const Material &materialAt(Point place) const { return materials()[grid.materialAt(place)]; }
    const Settings &settings() const { return setup.settings; }
    Dice diceFor(Roll roll) const { return dice.at(roll, tick, beat); }

    /// The rows of a band, as [first, end).
    std::pair<int, int> rowsOf(int band) const;

    /// Wakes patches for the next pass, and tells whether there are any.
    bool beginPass();
    /// Runs a loop of the current pass, on several threads if enough is awake to repay them.
    void forEach(int count, const std::function<void(int)> &body) const;
    /// Calls `body(first column, end column)` for strips of patches, one for each thread.
    void forEachStrip(const std::function<void(int, int)> &body) const;
    int threadCount() const;

    /// Calls `visit(span)` for the awake parts of a band's rows, in reading order.
    template<typename Visit>
    void forEachAwakeSpan(int band, const Visit &visit) const
    {
        const PatchFlags &awake = activity.awake();
        const auto [top, bottom] = rowsOf(band);
        bool isAnyAwake = true;
        for (int y = top; y < bottom && std::exchange(isAnyAwake, false); ++y) {
            forEachRun(awake.band(band), 0, awake.columns(), [&](int first, int end) {
                isAnyAwake = true;
                visit(Span{y, first * tileSide, end * tileSide});
            });
        }
    }

    /// Replaces a cell, keeping the counts and waking its patch. For one thread at a time.
    void put(Point place, const Cell &cell);
    /// Trades two cells, and wakes both their patches.
    void exchange(Point first, Point second);

    bool canLaunch() const { return flyers.size() < Flyer::mostAtOnce; }
    /// Adds a flyer, unless the air is full of them already.
    void launch(const Cell &cell, Point from, Point velocity);
    /// Takes a cell out of the grid, to fly on from a place.
    void hurl(Point cell, Point from, Point velocity);

    WorldSetup setup;
    Dice dice;
    Simd simd;
    Workers workers;
    Lookup lookup;
    Grid grid;
    Activity activity;
    Air air;
    Traffic traffic{grid};
    std::vector<Flyer> flyers;
    Counts counts{}; ///< of the grid alone
    Tick tick = 0;
    /// Counts the rounds of movement, of which gravity makes more or fewer than one a tick.
    std::int64_t beat = 0;
    int awakePatches = 0;
    std::int64_t rayStepsLeft = 0; ///< what the blasts of this tick may still take
    std::optional<Tick> firstTickOverBlastLimit;
    bool isQuencherAbout = false; ///< otherwise no fire need look for one
    LiquidBodies liquids;
    std::vector<Point> corks;             ///< see `pressLiquids()`
    std::vector<std::uint8_t> bandFloors; ///< scratch space of `spread()`
};

} // namespace silt::cells
