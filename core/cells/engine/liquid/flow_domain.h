#pragma once

#include "core/cells/engine/liquid/block_cells.h"
#include "core/cells/engine/liquid/block_runs.h"

namespace silt::cells {

struct LiveState;

/// What the flow knows of a block in one round.
struct FlowBlock
{
    /// The rings of air around a body reach as far as its surface can move in a round.
    static constexpr int lastRing = 3;
    /// A block counts as liquid from this fill on.
    static constexpr float liquidFill = 0.5F;

    /// The cells that liquid can pass through. Where a wall divides the block, it is only the part
    /// with the most liquid, so that nothing is felt through the wall.
    CellSet open = 0;
    CellSet wet = 0;     ///< the open cells that hold liquid
    int ring = 0;        ///< its distance in blocks from the body's liquid
    int band = 0;        ///< its distance in blocks from those that the surface passes through
    float fill = 0;      ///< how far up it the liquid stands, from 0 to 1
    bool isDeep = false; ///< it is all liquid, and all far from the surface

    bool isLiquid() const { return fill >= liquidFill; }
    /// Whether a drain takes its liquid, so that it counts as air.
    bool isDrained() const { return fill == 0 && wet != 0; }
    bool isInterior() const { return ring == 0 && band > 0; }
    /// Returns the cells that follow the surface. The others are bubbles and drops, which move
    /// alone.
    CellSet carried() const { return isInterior() ? wet : (ring > 1 ? open & ~wet : open); }
};

/// Reads a block from its cells. Its ring and its band are left at zero.
FlowBlock readBlock(const LiveState &live, int block);

/// Returns how many blocks at the start of a run are deep, which is quicker than to read them.
int countDeepBlocks(const LiveState &live, BlockRun run);

/// Liquid that is joined through open faces, with the air around it. Each of its pools keeps its
/// number of cells.
struct FlowBody
{
    std::vector<int> blocks;    ///< in reading order
    std::vector<BlockRun> runs; ///< the same blocks
    int liquidBlocks = 0;
    /// Liquid that is joined to the rest only over the top of a wall is a pool of its own.
    int pools = 1;
    float agitation = 0;
    bool isUnbalanced = false; ///< it was found this round to be far from rest
    bool isMixed = false;      ///< its cells differ in material, tint or warmth
    bool isUnevenlyWarm = false;
    float maxViscosity = 0;
};

/// Finds the bodies of liquid that flow in a round. It reads only their own blocks.
class FlowDomain
{
public:
    explicit FlowDomain(Size blocks);

    /// `unbalanced` has blocks at which liquid may have to start flowing, and `flowing` those that
    /// flowed in the last round.
    void find(const LiveState &live, std::span<const int> unbalanced, BlockRuns flowing);

    std::span<FlowBody> bodies() { return m_bodies; }
    FlowBlock operator[](int block) const
    {
        const Depth depth = m_depth[block];
        return {m_open[block], m_wet[block],  depth.ring,
                depth.band,    m_fill[block], depth.isDeep != 0};
    }
    bool contains(int block) const { return m_body[block] != noBody; }

    int poolOf(int block) const { return m_pool[block]; }

    // The vector kernels read whole planes.
    const int *bodyPlane() const { return m_body.data(); }
    const CellSet *openPlane() const { return m_open.data(); }
    const float *fillPlane() const { return m_fill.data(); }

    /// Whether liquid can pass from a block of a body to the next one, some steps away.
    bool leadsOn(int block, int step) const
    {
        return m_body[block + step] == m_body[block] && isOpenTo(block, step);
    }

private:
    static constexpr int noBody = -1;

    /// These are not bytes, since a compiler assumes that a store to a byte may change anything.
    struct Depth
    {
        std::uint16_t ring : 2 = 0;
        std::uint16_t band : 2 = 0;
        std::uint16_t isDeep : 1 = 0;
    };

    void read(const LiveState &live, int block)
    {
        if (m_roundRead[block] != m_round)
            readAfresh(live, block);
    }
    void readAfresh(const LiveState &live, int block);
    void readRun(const LiveState &live, BlockRun run);
    bool isOpenTo(int block, int step) const
    {
        const CellSet first = m_open[block + std::min(step, 0)];
        const CellSet second = m_open[block + std::max(step, 0)];
        return (std::abs(step) == 1 ? block_cells::pairsAcross(first, second)
                                    : block_cells::pairsDown(first, second))
               != 0;
    }
    bool isKnownToBeOpenLiquid(int block) const
    {
        return m_roundRead[block] == m_round && m_open[block] == block_cells::all
               && m_fill[block] >= FlowBlock::liquidFill;
    }
    class Search;
    void grow(const LiveState &live, int first);
    void release(FlowBody &body);
    void sortBlocks(FlowBody &body) const;
    void measureBands(const FlowBody &body);

    /// Calls `visit(step)` for each side. A search takes the last step first, and so runs along
    /// rows, as memory does.
    template<typename Visit>
    void forEachStep(const Visit &visit) const
    {
        visit(-m_width);
        visit(m_width);
        visit(-1);
        visit(1);
    }

    int m_width;
    std::uint16_t m_round = 0;
    std::vector<std::uint16_t> m_roundRead;
    std::vector<int> m_body; ///< a position in `m_bodies` as it was when they grew, or `noBody`
    std::vector<std::uint16_t> m_pool;
    std::vector<CellSet> m_open;
    std::vector<CellSet> m_wet;
    std::vector<Depth> m_depth;
    std::vector<float> m_fill;
    std::vector<FlowBody> m_bodies;
};

} // namespace silt::cells
