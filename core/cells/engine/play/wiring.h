#pragma once

#include "core/cells/engine/play/objects.h"

namespace silt::cells {

/// The links between a scene's objects, by their positions.
class Wiring
{
public:
    /// A link that carries nothing, since no single object with a signal has the name.
    struct BrokenLink
    {
        std::size_t target = 0;
        std::string source;
        bool isAmbiguous = false;
    };

    explicit Wiring(const ObjectLayer &layer);

    std::span<const std::size_t> sourcesOf(std::size_t target) const { return m_sources[target]; }
    /// Each object comes after its sources, except where that would close a cycle. Such a link
    /// carries the signal of the tick before, so every object is worked out once in a tick.
    std::span<const std::size_t> order() const { return m_order; }
    std::span<const BrokenLink> brokenLinks() const { return m_brokenLinks; }

private:
    void place(std::size_t object, std::vector<bool> &isMet);

    std::vector<std::vector<std::size_t>> m_sources;
    std::vector<std::size_t> m_order;
    std::vector<BrokenLink> m_brokenLinks;
};

} // namespace silt::cells
