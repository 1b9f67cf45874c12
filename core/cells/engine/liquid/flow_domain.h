#pragma once

#include "core/cells/engine/liquid/block_cells.h"

#include <span>

namespace silt::cells {

struct LiveState;

/// What the flow knows of a block in one round.
struct FlowBlock
{
    /// The rings of air around a body reach as far as its surface can move in a round.
    static constexpr int lastRing = 3;
    static constexpr int noBody = -1;

    std::int64_t round = -1; ///< the round in which it was read
    int body = noBody;
    /// The cells that liquid can pass through. Where a wall divides the block, it is only the part
    /// with the most liquid, so that nothing is felt through the wall.
    CellSet open = 0;
    CellSet wet = 0;       ///< the open cells that hold liquid
    std::uint8_t ring = 0; ///< its distance in blocks from the body's liquid
    std::uint8_t band = 0; ///< its distance in blocks from those that the surface passes through
    float fill = 0;        ///< how far up it the liquid stands, from 0 to 1

    bool isLiquid() const { return fill >= 0.5F; }
    bool isInterior() const { return ring == 0 && band > 0; }
    /// Returns the cells that follow the surface. The others are bubbles and drops, which move
    /// alone.
    CellSet carried() const { return isInterior() ? wet : (ring > 1 ? open & ~wet : open); }
};

/// Liquid that is joined through open faces, with the air around it. It keeps its number of cells.
struct FlowBody
{
    std::vector<int> blocks;
    int liquidBlocks = 0;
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
    void find(const LiveState &live, std::span<const int> unbalanced, std::span<const int> flowing);

    std::span<FlowBody> bodies() { return m_bodies; }
    const FlowBlock &operator[](int block) const { return m_blocks[block]; }
    bool contains(int block) const
    {
        return m_blocks[block].round == m_round && m_blocks[block].body != FlowBlock::noBody;
    }

    // Each returns the share of a face that is open between two blocks of one body.
    float leftAperture(int block) const { return apertureTo(block, -1); }
    float topAperture(int block) const { return apertureTo(block, -m_width); }

    /// Returns the cells of a block that hold liquid, whether or not it flows.
    CellSet wetCellsOf(const LiveState &live, int block) { return read(live, block).wet; }

private:
    FlowBlock &read(const LiveState &live, int block)
    {
        if (m_blocks[block].round != m_round)
            readAfresh(live, block);
        return m_blocks[block];
    }
    void readAfresh(const LiveState &live, int block);
    int openPairs(int block, int step) const
    {
        const CellSet first = m_blocks[block + std::min(step, 0)].open;
        const CellSet second = m_blocks[block + std::max(step, 0)].open;
        if ((first & second) == block_cells::all)
            return LiquidFlow::blockSide;
        return block_cells::sizeOf(std::abs(step) == 1
                                       ? first >> 3 & second & block_cells::leftColumn
                                       : first >> 12 & second);
    }
    float apertureTo(int block, int step) const
    {
        const FlowBlock &other = m_blocks[block + step];
        return other.round == m_round && other.body == m_blocks[block].body
                   ? static_cast<float>(openPairs(block, step)) / LiquidFlow::blockSide
                   : 0;
    }
    void grow(const LiveState &live, int first);
    void measureBands(const FlowBody &body);
    /// A search takes the last step first, and so runs along rows, as memory does.
    std::array<int, 4> steps() const { return {-m_width, m_width, -1, 1}; }

    int m_width;
    std::int64_t m_round = 0;
    std::vector<FlowBlock> m_blocks;
    std::vector<FlowBody> m_bodies;
};

} // namespace silt::cells
