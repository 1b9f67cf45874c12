#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace silt {

/// Union-find over the numbers below a count.
class DisjointSets
{
public:
    explicit DisjointSets(std::size_t count)
        : m_parents(count)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    std::uint32_t rootOf(std::uint32_t member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    void join(std::uint32_t first, std::uint32_t second)
    {
        const std::uint32_t root = rootOf(second);
        m_parents[rootOf(first)] = root;
    }

private:
    std::vector<std::uint32_t> m_parents;
};

} // namespace silt
