#include "core/cells/engine/liquid/flow_domain.h"

#include "core/cells/engine/state/live_state.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {

FlowDomain::FlowDomain(Size blocks)
    : m_width(blocks.width)
    , m_roundRead(blocks.area())
    , m_body(blocks.area(), noBody)
    , m_pool(blocks.area())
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

/// Floods out from a block, through all the liquid that it finds before each ring of air. Liquid
/// that lies within the rings joins the body, so that no two bodies claim the same air next to
/// liquid.
class FlowDomain::Search
{
public:
    Search(FlowDomain &domain, const LiveState &live, int first)
        : m_domain(domain)
        , m_live(live)
        , m_index(static_cast<int>(domain.m_bodies.size()))
        , m_body(domain.m_bodies.emplace_back())
    {
        enter({first}, 0, 0);
    }

    void run()
    {
        while (m_ring <= FlowBlock::lastRing) {
            std::vector<Visit> &pending = m_pending[m_ring];
            if (pending.empty()) {
                ++m_ring;
                continue;
            }
            const Visit visit = pending.back();
            pending.pop_back();
            if (m_ring == 0)
                m_domain.forEachStep([&](int step) { leaveLiquid(visit.block, step); });
            else
                leaveAir(visit);
        }
    }

private:
    /// How the way through the air has led from the liquid.
    enum class Way { Direct, Risen, RisenAndSunk };

    struct Visit
    {
        int block = 0;
        Way way = Way::Direct;
    };

    /// Returns the ring that a step reaches, if it leads to a new block or to a known one sooner.
    std::optional<int> ringAfter(int block, int step, int outer)
    {
        const int next = block + step;
        if (m_domain.contains(next)
            && (m_domain.m_ring[next] <= outer || m_domain.m_body[next] != m_index))
            return std::nullopt;
        m_domain.read(m_live, next);
        const int ring = m_domain[next].isLiquid() ? 0 : outer;
        return ring <= FlowBlock::lastRing && m_domain.isOpenTo(block, step) ? std::optional(ring)
                                                                             : std::nullopt;
    }

    void leaveLiquid(int block, int step)
    {
        if (const std::optional<int> ring = ringAfter(block, step, 1))
            enter({block + step, step < -1 ? Way::Risen : Way::Direct}, *ring,
                  m_domain.m_pool[block]);
    }

    void leaveAir(Visit from)
    {
        const int own = m_ring;
        m_domain.forEachStep([&](int step) {
            // Liquid that has been found is flooded first, or two steps might divide it between
            // pools.
            const std::optional<int> ring =
                m_ring == own ? ringAfter(from.block, step, m_domain.m_ring[from.block] + 1)
                              : std::nullopt;
            if (!ring)
                return;
            const Way way = from.way == Way::Direct ? (step < -1 ? Way::Risen : Way::Direct)
                                                    : (step > 1 ? Way::RisenAndSunk : from.way);
            const bool isNewPool =
                *ring == 0 && way == Way::RisenAndSunk && m_body.pools < UINT16_MAX;
            if (*ring == 0)
                m_pending[own].push_back(from);
            enter({from.block + step, way}, *ring,
                  isNewPool ? m_body.pools++ : m_domain.m_pool[from.block]);
        });
    }

    void enter(Visit visit, int ring, int pool)
    {
        if (!m_domain.contains(visit.block))
            m_body.blocks.push_back(visit.block);
        m_domain.m_body[visit.block] = m_index;
        m_domain.m_pool[visit.block] = static_cast<std::uint16_t>(pool);
        m_domain.m_ring[visit.block] = static_cast<std::int16_t>(ring);
        m_pending[ring].push_back(visit);
        m_ring = std::min(m_ring, ring);
    }

    FlowDomain &m_domain;
    const LiveState &m_live;
    int m_index;
    FlowBody &m_body;
    std::array<std::vector<Visit>, FlowBlock::lastRing + 1> m_pending;
    int m_ring = 0; ///< no lower ring has anything pending
};

void FlowDomain::grow(const LiveState &live, int first)
{
    Search(*this, live, first).run();
    FlowBody &body = m_bodies.back();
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
