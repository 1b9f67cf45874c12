#pragma once

#include "core/base/tick.h"
#include "core/base/workers.h"
#include "core/cells/engine/air/air.h"
#include "core/cells/engine/bodies/body_tracker.h"
#include "core/cells/engine/field/force_field.h"
#include "core/cells/engine/flight/flyer.h"
#include "core/cells/engine/grains/throats.h"
#include "core/cells/engine/liquid/flow_solver.h"
#include "core/cells/engine/liquid/liquid_regions.h"
#include "core/cells/engine/play/flow_tracker.h"
#include "core/cells/engine/play/goal_tracker.h"
#include "core/cells/engine/rooms/room_tracker.h"
#include "core/cells/engine/state/activity.h"
#include "core/cells/engine/state/grid.h"
#include "core/cells/engine/state/overruns.h"
#include "core/cells/engine/world_setup.h"

#include <utility>

namespace silt::cells {

/// Keeps the different uses of random numbers independent of each other. Renumbering these changes
/// every result.
enum class RandomStream {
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
    Reconfigure,
    Emitter,
    Surface,
    Spray,
    Throat,
    Plunge,
    Seep,
    Erosion,
    Eddy,
    RoomHeat,
    Burst,
    Displacement,
    Crack,
    Actor,
    PlayerTool,
    Ray,
    Field,
    Conveyance,
    Piston,
};

/// The working state that the passes of a tick share.
struct LiveState
{
    LiveState(WorldSetup worldSetup, Seed seed, const StepOptions &options);

    const MaterialTable &materials() const { return *setup.materials; }
    const Material &materialAt(Point place) const { return materials()[grid.materialAt(place)]; }
    const Settings &settings() const { return setup.settings; }
    Rooms &rooms() { return roomTracker.rooms; }
    const Rooms &rooms() const { return roomTracker.rooms; }
    Bodies &bodies() { return bodyTracker.bodies; }
    const Bodies &bodies() const { return bodyTracker.bodies; }
    MaterialId materialOf(const SceneObject &object) const
    {
        return materials().find(object.material).value_or(MaterialId::Empty);
    }
    /// Whether an object has no inputs, or one of them is on.
    bool isPowered(std::size_t object) const
    {
        return !play || play->isPowered(settings().objects, wiring, object);
    }
    /// Brings all that is worked out from the setup in line with it.
    void setSetup(const WorldSetup &worldSetup);
    /// Whether a cell works: it needs no power, or sparks are reaching it.
    bool isPoweredAt(Point place) const;
    /// Returns the materials that the grid has cells of, and for which a member is set.
    template<typename Member>
    std::vector<MaterialId> presentWith(Member Material::*member) const
    {
        std::vector<MaterialId> ids;
        for (std::size_t index = 1; const Material &material : materials().materials()) {
            if (counts[index] > 0 && material.*member)
                ids.push_back(static_cast<MaterialId>(index));
            ++index;
        }
        return ids;
    }
    /// Returns the cells of a material in reading order, whether they are awake or not.
    std::vector<Point> placesOf(MaterialId id) const;
    /// Whether the grid has any cell of a phase.
    bool has(Phase phase) const;
    Random randomFor(RandomStream stream) const { return random.at(stream, tick, moveRound); }

    /// The rows of a band, as [first, end).
    std::pair<int, int> rowsOf(int band) const;

    /// Wakes patches for the next pass, and tells whether there are any.
    bool beginPass();
    /// Whether a pass that runs once in some ticks has to run now. Such a pass looks at the whole
    /// world, so it is skipped only if nothing has been awake since its last turn.
    bool isDue(int period) const { return tick % period == 0 && tick - lastAwakeTick <= period; }
    /// Runs a loop of the current pass, on several threads if enough is awake to make that
    /// worthwhile.
    void forEach(int count, const std::function<void(int)> &work) const;
    /// Calls `work(first column, end column)` for strips of patches, one for each thread.
    void forEachStrip(const std::function<void(int, int)> &work) const;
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

    /// Replaces a cell, keeping the counts and waking its patch. Only one thread at a time may call
    /// this.
    void put(Point place, const Cell &cell);
    /// Does the same for a cell that has only been moved, so that no room gains or loses gas.
    void replace(Point place, const Cell &cell);
    /// Swaps two cells, and wakes both their patches.
    void exchange(Point first, Point second);

    FlowSolver &ensureFlowSolver();
    /// There has to be a `flowSolver`.
    const LiquidFlow &liquidFlow() const { return flowSolver->flow; }
    std::uint8_t *carriedRow(int y) { return &carried[y / LiquidFlow::blockSide * grid.stride()]; }

    bool canLaunch() const { return flyers.size() < Flyer::maxCount; }
    /// Adds a flyer, unless there are `Flyer::maxCount` already. A ray takes only the direction of
    /// the velocity, or a random one if that is zero.
    void launch(const Cell &cell, Point from, Point velocity);
    /// Takes a cell out of the grid and launches it as a flyer at `from`.
    void throwCell(Point cell, Point from, Point velocity);

    WorldSetup setup;
    Random random;
    Simd simd;
    Workers workers;
    MaterialLookup lookup;
    Grid grid;
    Activity activity;
    Air air;
    RoomTracker roomTracker;
    FlowTracker flowTracker{grid};
    BodyTracker bodyTracker{grid};
    std::vector<Flyer> flyers;
    std::optional<PlayState> play = startPlay(setup);
    Wiring wiring{setup.settings.objects};
    GoalTracker goalTracker{std::make_shared<Study>(), *setup.materials};
    std::vector<std::pair<Point, Blast>>
        blasts;      ///< those of this tick, if there are actors to feel them
    Counts counts{}; ///< the cells of the grid, without the flyers
    Residues residues{};
    ForceField field; ///< worked out from the grid at the start of each tick
    Tick tick = 0;
    /// Counts the rounds of movement. Depending on gravity, a tick may have more or fewer than one.
    std::int64_t moveRound = 0;
    int awakePatches = 0;
    Tick lastAwakeTick = 0;
    std::int64_t rayStepsLeft = 0; ///< how many more cells this tick's blast rays may cross
    Overruns overruns;
    bool isQuencherAbout = false; ///< if false, fires need not look for a quencher
    bool isWickFuelAbout = false; ///< if false, fires need not look for a fuel that feeds a wick
    bool isAnyRoomSpent = false;  ///< if false, fires need not look for oxygen
    Throats throats;
    LiquidRegions liquids;
    std::unique_ptr<FlowSolver> flowSolver; ///< null until liquid first moves
    /// A mask of the cells that the flow carries, with one row for each row of blocks.
    std::vector<std::uint8_t> carried;
    std::vector<std::uint8_t> bandFloors; ///< scratch space of `spread()`
};

} // namespace silt::cells
