#include "core/cells/engine/liquid/flow_domain.h"

#include "core/cells/engine/state/live_state.h"

namespace silt::cells {

FlowDomain::FlowDomain(Size blocks)
    : m_width(blocks.width)
    , m_roundRead(blocks.area())
    , m_body(blocks.area(), noBody)
    , m_pool(blocks.area())
    , m_open(blocks.area())
    , m_wet(blocks.area())
    , m_depth(blocks.area())
    , m_fill(blocks.area())
{
}

void FlowDomain::find(const LiveState &live, std::span<const int> unbalanced, BlockRuns flowing)
{
    if (++m_round == 0) {
        std::ranges::fill(m_roundRead, 0);
        ++m_round;
    }
    for (const FlowBody &body : std::exchange(m_bodies, {})) {
        for (const auto [first, end] : body.runs)
            std::fill(&m_body[first], &m_body[end], noBody);
    }
    shareRuns(live, flowing, [&](int, BlockRuns runs) {
        for (const BlockRun run : runs)
            readRun(live, run);
    });
    const auto growFrom = [&](int seed) {
        if (!contains(seed) && (*this)[seed].isLiquid())
            grow(live, seed);
    };
    for (const auto [first, end] : flowing) {
        for (int seed = first; seed < end; ++seed)
            growFrom(seed);
    }
    for (const int seed : unbalanced) {
        read(live, seed);
        growFrom(seed);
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
        if (flows)
            measureBands(body);
        else
            release(body);
    }
    std::erase_if(m_bodies, [](const FlowBody &body) { return body.blocks.empty(); });
}

void FlowDomain::readAfresh(const LiveState &live, int block)
{
    const FlowBlock found = readBlock(live, block);
    m_roundRead[block] = m_round;
    m_open[block] = found.open;
    m_wet[block] = found.wet;
    m_depth[block] = {.isDeep = found.isDeep};
    m_fill[block] = found.fill;
}

void FlowDomain::readRun(const LiveState &live, BlockRun run)
{
    for (int block = run.first; block < run.end; ++block) {
        readAfresh(live, block);
        if (m_depth[block].isDeep == 0)
            continue;
        const int count = countDeepBlocks(live, {block + 1, run.end});
        const auto repeat = [=](auto &...planes) {
            (std::fill_n(&planes[block + 1], count, planes[block]), ...);
        };
        repeat(m_roundRead, m_open, m_wet, m_depth, m_fill);
        block += count;
    }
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
            if (m_ring == 0)
                floodLiquid();
            if (std::vector<Visit> &pending = m_air[m_ring]; pending.empty()) {
                ++m_ring;
            } else {
                const Visit visit = pending.back();
                pending.pop_back();
                leaveAir(visit);
            }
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
            && (m_domain.m_depth[next].ring <= outer || m_domain.m_body[next] != m_index))
            return std::nullopt;
        m_domain.read(m_live, next);
        const int ring = m_domain[next].isLiquid() ? 0 : outer;
        return ring <= FlowBlock::lastRing && m_domain.isOpenTo(block, step) ? std::optional(ring)
                                                                             : std::nullopt;
    }

    void floodLiquid()
    {
        while (!m_liquid.empty()) {
            const int block = m_liquid.back();
            m_liquid.pop_back();
            const int pool = m_domain.m_pool[block];
            const bool isOpen = m_domain.m_open[block] == block_cells::all;
            m_domain.forEachStep([&](int step) __attribute__((always_inline)) {
                const int next = block + step;
                if (m_domain.contains(next)) {
                    if (m_domain.m_depth[next].ring <= 1)
                        return;
                } else if (isOpen && m_domain.isKnownToBeOpenLiquid(next)) {
                    join(next, pool);
                    m_liquid.push_back(next);
                    return;
                }
                leaveLiquid(block, step);
            });
        }
    }

    [[gnu::noinline]] void leaveLiquid(int block, int step)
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
                m_ring == own ? ringAfter(from.block, step, m_domain.m_depth[from.block].ring + 1)
                              : std::nullopt;
            if (!ring)
                return;
            const Way way = from.way == Way::Direct ? (step < -1 ? Way::Risen : Way::Direct)
                                                    : (step > 1 ? Way::RisenAndSunk : from.way);
            const bool isNewPool =
                *ring == 0 && way == Way::RisenAndSunk && m_body.pools < UINT16_MAX;
            if (*ring == 0)
                m_air[own].push_back(from);
            enter({from.block + step, way}, *ring,
                  isNewPool ? m_body.pools++ : m_domain.m_pool[from.block]);
        });
    }

    void join(int block, int pool)
    {
        if (!m_domain.contains(block))
            m_body.blocks.push_back(block);
        m_domain.m_body[block] = m_index;
        m_domain.m_pool[block] = static_cast<std::uint16_t>(pool);
    }

    void enter(Visit visit, int ring, int pool)
    {
        join(visit.block, pool);
        m_domain.m_depth[visit.block].ring = ring;
        if (ring == 0)
            m_liquid.push_back(visit.block);
        else
            m_air[ring].push_back(visit);
        m_ring = std::min(m_ring, ring);
    }

    FlowDomain &m_domain;
    const LiveState &m_live;
    int m_index;
    FlowBody &m_body;
    // These hold the blocks whose neighbours are still to be tried. The air's are by ring.
    std::vector<int> m_liquid;
    std::array<std::vector<Visit>, FlowBlock::lastRing + 1> m_air;
    int m_ring = 0; ///< no lower ring has anything pending
};

void FlowDomain::grow(const LiveState &live, int first)
{
    Search(*this, live, first).run();
    FlowBody &body = m_bodies.back();
    sortBlocks(body);
    const std::vector<float> &agitations = live.liquidFlow().agitation;
    int liquidBlocks = 0;
    float agitation = 0;
    for (const int block : body.blocks) {
        if (m_depth[block].ring == 0) {
            ++liquidBlocks;
            if (agitations[block] > agitation) [[unlikely]]
                agitation = agitations[block];
        }
    }
    body.liquidBlocks = liquidBlocks;
    body.agitation = agitation;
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
        const int own = m_body[first];
        int block = first;
        while (m_body[block] == own)
            *next++ = block++;
        end = block;
    }
}

void FlowDomain::measureBands(const FlowBody &body)
{
    std::vector<int> front;
    for (const int block : body.blocks) {
        const int ring = m_depth[block].ring;
        m_depth[block].band = ring == 0 ? FlowBlock::lastRing : ring - 1;
        if (ring == 1)
            front.push_back(block);
    }
    for (int band = 0; band < FlowBlock::lastRing; ++band) {
        for (const int block : std::exchange(front, {})) {
            forEachStep([&](int step) {
                const int next = block + step;
                if (m_depth[next].ring == 0 && m_depth[next].band > band && leadsOn(block, step)) {
                    m_depth[next].band = band;
                    front.push_back(next);
                }
            });
        }
    }
}

} // namespace silt::cells
