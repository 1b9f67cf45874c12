#include "core/cells/engine/liquid/flow_domain.h"

#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {

FlowDomain::FlowDomain(Size blocks)
    : m_width(blocks.width)
    , m_roundRead(blocks.area())
    , m_body(blocks.area(), noBody)
    , m_open(blocks.area())
    , m_wet(blocks.area())
    , m_ring(blocks.area())
    , m_band(blocks.area())
    , m_fill(blocks.area())
{
}

void FlowDomain::find(const LiveState &live, std::span<const int> unbalanced,
                      std::span<const int> flowing)
{
    ++m_round;
    for (FlowBody &body : std::exchange(m_bodies, {}))
        release(body);
    for (const std::span<const int> seeds : {flowing, unbalanced}) {
        for (const int seed : seeds) {
            read(live, seed);
            if (!contains(seed) && (*this)[seed].isLiquid())
                grow(live, seed);
        }
    }
    for (const int seed : unbalanced) {
        if ((*this)[seed].isLiquid())
            m_bodies[m_body[seed]].isUnbalanced = true;
    }
    for (FlowBody &body : m_bodies) {
        const bool isNew = body.agitation == 0;
        const bool flows = body.liquidBlocks >= tuning::minFlowingBlocks
                           && (body.isUnbalanced || body.agitation > tuning::restingAgitation);
        body.agitation = isNew ? tuning::startingAgitation
                               : std::max(body.agitation, tuning::restingAgitation / 2);
        if (flows) {
            sortBlocks(body);
            measureBands(body);
        } else {
            release(body);
        }
    }
    std::erase_if(m_bodies, [](const FlowBody &body) { return body.blocks.empty(); });
}

void FlowDomain::readAfresh(const LiveState &live, int block)
{
    const FlowBlock found = readBlock(live, block);
    m_roundRead[block] = m_round;
    m_open[block] = found.open;
    m_wet[block] = found.wet;
    m_ring[block] = m_band[block] = 0;
    m_fill[block] = found.fill;
}

/// Liquid that lies within the rings of a body joins it, so that no two bodies claim the same air
/// next to liquid.
void FlowDomain::grow(const LiveState &live, int first)
{
    const int index = static_cast<int>(m_bodies.size());
    FlowBody &body = m_bodies.emplace_back(FlowBody{.blocks = {first}});
    m_body[first] = index;
    std::array<std::vector<int>, FlowBlock::lastRing + 1> pending{{{first}}};
    for (int ring = 0; ring <= FlowBlock::lastRing;) {
        if (pending[ring].empty()) {
            ++ring;
            continue;
        }
        const int block = pending[ring].back();
        pending[ring].pop_back();
        const int outer = m_ring[block] + 1;
        forEachStep([&](int step) {
            const int next = block + step;
            const bool isNew = !contains(next);
            if (!isNew && (m_ring[next] <= outer || m_body[next] != index))
                return;
            read(live, next);
            const int nextRing = (*this)[next].isLiquid() ? 0 : outer;
            if (nextRing > FlowBlock::lastRing || !isOpenTo(block, step))
                return;
            if (isNew)
                body.blocks.push_back(next);
            m_body[next] = index;
            m_ring[next] = static_cast<std::int16_t>(nextRing);
            pending[nextRing].push_back(next);
            ring = std::min(ring, nextRing);
        });
    }
    for (const int block : body.blocks) {
        if (m_ring[block] == 0) {
            ++body.liquidBlocks;
            body.agitation = std::max(body.agitation, live.liquidFlow().agitation[block]);
        }
    }
}

void FlowDomain::release(FlowBody &body)
{
    for (const int block : std::exchange(body.blocks, {}))
        m_body[block] = noBody;
}

/// No body reaches the outer margin, so every run ends within its row.
void FlowDomain::sortBlocks(FlowBody &body) const
{
    for (const int block : body.blocks) {
        if (m_body[block - 1] != m_body[block])
            body.runs.push_back({block, block});
    }
    std::ranges::sort(body.runs, {}, &BlockRun::first);
    auto next = body.blocks.begin();
    for (auto &[first, end] : body.runs) {
        while (m_body[end] == m_body[first])
            *next++ = end++;
    }
}

void FlowDomain::measureBands(const FlowBody &body)
{
    std::vector<int> front;
    for (const int block : body.blocks) {
        const int ring = m_ring[block];
        m_band[block] = static_cast<std::int16_t>(ring == 0 ? FlowBlock::lastRing : ring - 1);
        if (ring == 1)
            front.push_back(block);
    }
    for (std::int16_t band = 0; band < FlowBlock::lastRing; ++band) {
        for (const int block : std::exchange(front, {})) {
            forEachStep([&](int step) {
                const int next = block + step;
                if (m_ring[next] == 0 && m_band[next] > band && leadsOn(block, step)) {
                    m_band[next] = band;
                    front.push_back(next);
                }
            });
        }
    }
}

} // namespace silt::cells
