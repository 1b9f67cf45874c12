#pragma once

#include "core/base/hasher.h"
#include "core/terrain/engine/ground.h"

namespace silt::terrain {

/// Samples every `stride`th column of an area, as well as its first and last. Sample N is column N
/// × `stride`.
struct Lattice
{
    Box area;
    int stride = 1;

    Box samples() const;
    Point columnOf(Point sample) const
    {
        return {std::clamp(sample.x * stride, area.corner.x, area.end().x - 1),
                std::clamp(sample.y * stride, area.corner.y, area.end().y - 1)};
    }
};

/// Part of a lattice's samples as they are drawn, without objects or spans too thin to see.
class Chunk
{
public:
    /// The width of the border of extra samples, on which the chunk's shape and lighting depend.
    static constexpr int apron = 3;

    /// Each column stands on a plinth of `plinthDepth`, unless that is 0. Columns outside the world
    /// are air.
    Chunk(const ColumnTiles &tiles, const Lattice &lattice, const Box &own, Height plinthDepth);

    const Lattice &lattice() const { return m_lattice; }
    const Box &own() const { return m_own; }
    /// Returns the chunk's own samples and its apron, clipped to the lattice.
    const Box &samples() const { return m_samples; }

    Column at(Point sample) const
    {
        const std::size_t index = m_samples.indexOf(sample);
        return std::span(m_spans).subspan(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }

    /// Returns the point at `height` on the centre line of a sample's column.
    glm::vec3 positionOf(Point sample, Height height) const;

    Hash hash() const;

private:
    void add(const HeightSpan &span);

    Lattice m_lattice;
    Box m_own;
    Box m_samples;
    std::vector<std::uint32_t> m_starts;
    std::vector<HeightSpan> m_spans;
};

} // namespace silt::terrain
