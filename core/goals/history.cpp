#include "core/goals/history.h"

#include <algorithm>

namespace silt {

History::History(Keep keep, std::size_t capacity)
    : m_keep(keep)
    , m_capacity(capacity)
{
}

void History::add(Sample sample)
{
    const auto place = std::ranges::lower_bound(m_samples, sample.tick, {}, &Sample::tick);
    if (place == m_samples.end()) {
        if (m_samples.size() >= 2 && m_samples.back().tick % m_spacing != 0)
            m_samples.pop_back();
        m_samples.push_back(std::move(sample));
    } else if (place->tick == sample.tick) {
        *place = std::move(sample);
    } else if (sample.tick % m_spacing == 0) {
        m_samples.insert(place, std::move(sample));
    }
    while (m_samples.size() > m_capacity)
        makeRoom();
}

void History::dropFrom(Tick tick)
{
    while (!m_samples.empty() && m_samples.back().tick >= tick)
        m_samples.pop_back();
    const Tick length = m_samples.empty() ? 0 : m_samples.back().tick - m_samples.front().tick;
    while (m_spacing > 1 && length / m_spacing < static_cast<Tick>(m_capacity / 4))
        m_spacing /= 2;
}

void History::makeRoom()
{
    if (m_keep == Keep::Latest) {
        m_samples.erase(m_samples.begin());
        return;
    }
    m_spacing *= 2;
    const Tick first = m_samples.front().tick;
    const Tick last = m_samples.back().tick;
    std::erase_if(m_samples, [&](const Sample &sample) {
        return sample.tick % m_spacing != 0 && sample.tick != first && sample.tick != last;
    });
}

} // namespace silt
