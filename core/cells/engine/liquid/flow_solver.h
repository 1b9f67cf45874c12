#pragma once

#include "core/cells/engine/liquid/flow_domain.h"

namespace silt::cells {

/// The flow of a live world's liquids, and the working arrays of its steps. A world gets one when
/// its liquid first moves.
struct FlowSolver
{
    explicit FlowSolver(Size cells);

    /// Null stands for liquid at rest.
    void restore(const LiquidFlow *saved);
    /// Widens `rows` to take in some blocks.
    void include(BlockRun run);
    /// Returns the blocks that flow, in reading order.
    std::vector<BlockRun> flowingRuns() const;
    bool isAtRest() const { return rows.empty(); }

    /// Returns the velocity in the middle of a block.
    std::pair<float, float> velocityIn(int block) const
    {
        return {(flow.across[block] + flow.across[block + 1]) / 2,
                (flow.down[block] + flow.down[block + flow.blocks.width]) / 2};
    }

    /// Returns the cells of liquid that enter a block of air in a round.
    float inflowOf(int block) const;
    /// Returns how many of them a drain takes at once, as the block has no room for them.
    float overflowOf(int block) const;

    /// One of the two sets of faces: those on the left of each block, or those on top.
    struct Faces
    {
        std::vector<float> aperture; ///< the open share
        /// For the block behind each face, how wide its liquid is across this flow, in blocks. That
        /// takes in the liquid in the air on either side, which has no flow of its own.
        std::vector<float> section;
        /// What a difference in pressure adds to the velocity. It is zero unless liquid is beside
        /// it.
        std::vector<float> gain;
        std::vector<float> next; ///< a new velocity, while the old ones are still being read
    };

    LiquidFlow flow;
    FlowDomain domain;
    /// For each row from the first that flows to the last, the span of its blocks that may.
    std::vector<Span> rows;
    int mixedBlocks = 0;    ///< the blocks of liquid in all the bodies whose cells differ
    bool hasDrains = false; ///< if false, no block need be searched for one
    Faces left;
    Faces top;
    std::vector<float> density;   ///< relative to that of water
    std::vector<float> viscosity; ///< in blocks² a round
    std::vector<float> stiffness; ///< what an inflow adds to the pressure
    std::vector<float> thrust;    ///< the pressure, a little ahead of time
};

// The steps of a round, in their order.

/// Reads each block's density and viscosity from its cells.
void weighBlocks(LiveState &live, FlowBody &body);
/// Leaves in `Faces::next` the velocity that the flow brings to each face.
void advectVelocity(LiveState &live, const FlowBody &body);
/// Gives a block the mean of its own momentum and that of the cells that other passes have put in
/// it.
void absorbNewCells(LiveState &live, const FlowBody &body);
/// Gives the blocks that begin to flow the pressure of liquid at rest, and the speed of their
/// cells.
void startBlocks(LiveState &live, const FlowBody &body);
/// Sets the apertures of a body's faces. Every body needs them before any goes on, since the faces
/// on its right and lower borders belong to its neighbours.
void openFaces(LiveState &live, const FlowBody &body);
/// Sets the coefficients of a body's faces and blocks, and takes up its new velocities.
void prepareFaces(LiveState &live, const FlowBody &body);
void applyViscosity(LiveState &live, const FlowBody &body);
/// Adds gravity, and the pressure that keeps the liquid from being squeezed.
void solvePressure(LiveState &live);
/// Spreads the velocity into the rings of air, where the surface is about to move.
void extendVelocity(FlowSolver &solver, const FlowBody &body);
/// Brings the distances in line with the cells, which other passes may have changed.
void rebuildSurface(FlowSolver &solver, const FlowBody &body);

/// The places that a pool takes over in a round, and as many that it leaves. A place that already
/// has liquid stands for a cell that runs into a drain there.
struct SurfaceMoves
{
    std::vector<Point> gained;
    std::vector<Point> left;
    int surfaceCells = 0;
};

/// Carries the distances along with the flow, and finds the cells that have to follow, pool by
/// pool.
std::vector<SurfaceMoves> moveSurface(LiveState &live, const FlowBody &body);
/// Moves those cells, and shifts the ones between them along the flow where they differ.
void carryCells(LiveState &live, const FlowBody &body, const SurfaceMoves &moves);
/// Shifts cells along the streamlines that close on themselves.
void turnEddies(LiveState &live, const FlowBody &body);
/// Carries off the grains under fast liquid.
void erodeBed(LiveState &live, const FlowBody &body);

} // namespace silt::cells
